- question: Can I have treatments while pregnant or breastfeeding?
  answer: >-
    Most medical aesthetic treatments should wait, because they have not been studied well enough in
    pregnancy or nursing. That includes Botox and other toxins, fillers, threads, laser,
    microchanneling, Glo2Facial, regenerative therapies and wellness injections, and GLP-1
    weight-loss medicines should not be used in pregnancy. Waxing or a gentle facial without vitamin
    A or strong acids may be an option if your obstetrician or midwife agrees. Tell us before any
    visit if you are pregnant, could be, or are nursing. If you had a treatment before you knew, let
    your prenatal provider know what it was and when.
  category: Safety
  link: { label: Check a product for use in pregnancy, url: /product-search }
  keywords: [pregnancy, expecting, nursing, lactation, postpartum, pumping, trimester]
  alsoAsked:
    - is Botox okay while breastfeeding
    - I am pregnant so what can I get done
    - can I get filler while nursing
    - is a facial safe in pregnancy
    - can I get waxed while expecting
    - I had Botox before I knew I was pregnant
    - do I need to pump and dump
    - how soon after giving birth can I be treated
    - laser in the second trimester
    - I am 20 weeks along
    - can Botox pass into breast milk
    - could a treatment harm my unborn baby
    - I am still lactating and want my usual treatments
    - which pampering is okay for a mum-to-be
    - bikini wax close to my due date
    - must I wean before injections
    - does my midwife need to approve a facial
    - is Botox safe during pregnancy
    - which treatments are safe for pregnant women
    - can nursing mothers have dermal fillers
    - is microneedling safe during pregnancy
    - do you offer prenatal facials
    - is it safe to have a Brazilian wax in the third trimester
    - can you take Ozempic while pregnant
    - why are cosmetic injections not recommended in pregnancy
    - when can Botox be resumed after breastfeeding
    - can a thread lift be done while nursing
    - is a Glo2Facial suitable for expectant mothers
    - are B12 or NAD shots allowed when pregnant
    - can I get my lips done with a baby on the way
    - will Dysport hurt my baby if I'm still feeding
    - I only nurse at bedtime, can I have Xeomin
    - do I really have to go nine months without tox
    - I'm exclusively pumping, is filler off limits
    - should I tell you if I'm only six weeks pregnant
    - can I have PRP for my hair while breastfeeding
    - I'm eight weeks postpartum, what am I allowed to have
    - do I need my OB's okay for a leg wax
    - can I just throw out my milk after the injections
    - is an exosome facial all right in the first trimester
    - is there anything I can have done before my baby shower
    - I got lip filler last week and just had a positive pregnancy test
    - I am expecting and already have an appointment booked
    - breastfeeding mom desperate to get her forehead done
    - I can't see past my bump to shave and want a wax
    - panicking because I was unknowingly pregnant at my last injections
    - my newborn is breastfed and I miss my treatments
    - I am due in March and would love a gentle facial
    - there is a chance I am pregnant right now
    - pregnancy facial
    - Botox and breastfeeding
    - fillers while pregnant
    - maternity waxing
  popular: 8
  confirm:
    - who: clinician
      text: You postpone the treatments named here during pregnancy and nursing, and offer waxing and a gentle facial with the prenatal provider's agreement.

- question: What should I know about treatments if I am trying to conceive?
  answer: >-
    Tell us before any treatment, since injections and laser are usually postponed whenever you
    could be pregnant. Cosmetic Botox and filler are not known to affect fertility, but this has
    barely been studied in people. GLP-1 medicines need planning, as the label for semaglutide
    (Wegovy, Ozempic) calls for stopping at least {{glp1.beforePregnancy}} before a planned
    pregnancy. Work out the timing with your prescriber, especially if you take it for diabetes, and
    call them right away if you become pregnant. Ask your doctor to review your supplements and any
    retinoid or acne medicine too.
  category: Safety
  link: { label: Read about GLP-1 medicines, url: /rejuvenate/services/glp1 }
  keywords: [TTC, fertility, IVF, getting pregnant, planning a baby, conception, tirzepatide]
  alsoAsked:
    - we are trying for a baby
    - can I get Botox while trying to get pregnant
    - I am going through IVF
    - should I stop treatments before conceiving
    - filler during fertility treatment
    - I plan to get pregnant soon
    - I am freezing my eggs
    - I might be pregnant next month
    - can Botox make me infertile
    - do injectables lower my chances of conceiving
    - Botox before an embryo transfer
    - injections during the two-week wait
    - does Botox affect fertility
    - is filler safe when trying to conceive
    - how long before pregnancy should Botox be stopped
    - which treatments should be paused when planning a family
    - can cosmetic injections interfere with IVF
    - what should I review with my doctor before trying for a baby
    - are injectables safe around ovulation
    - is microneedling okay while TTC
    - can I squeeze in one last round of Dysport before we start trying
    - I have an IUI next week, should I skip my lip appointment
    - could years of wrinkle injections be why I can't get pregnant
    - can I have Xeomin while on Clomid
    - do I need to come off my supplements and injections before conceiving
    - is tox all right before my egg retrieval
    - we're not preventing, so is filler a bad idea
    - will Juvederm harm my eggs
    - I just had my IUD out and hope to fall pregnant
    - we want to start a family this year
    - I am seeing a fertility specialist and due for a top-up
    - hoping for baby number two and unsure what to give up
    - I am preparing to be a surrogate and get regular injectables
    - TTC Botox
    - preconception treatments
    - fertility and fillers

- question: Can I use retinol or a vitamin A serum while pregnant or nursing?
  answer: >-
    The usual advice is to leave out retinol and other retinoids, including the Osmosis vitamin A
    serums, while you are pregnant or trying to conceive. Little is absorbed through the skin, so
    this is a precaution, but tell your obstetrician if you used one before you knew. While nursing,
    hold off unless your doctor agrees. Isotretinoin (Accutane), which is swallowed, can cause
    severe birth defects and must never be taken in pregnancy. If you use any prescription retinoid
    and might be pregnant, call your prescriber right away, before your next dose.
  category: Safety
  link: { label: Check a product for use in pregnancy, url: /product-search }
  keywords:
    [pregnancy skincare, breastfeeding, tretinoin, Retin-A, adapalene, Differin, retinaldehyde]
  alsoAsked:
    - is retinol safe in pregnancy
    - can I use tretinoin while breastfeeding
    - I used retinol before I knew I was pregnant
    - which skincare should I stop while expecting
    - vitamin A serum while nursing
    - retinoids when trying for a baby
    - pregnancy-safe skincare
    - Differin while pregnant
    - can retinoid cream cause birth defects
    - tazarotene or Epiduo when expecting
    - when can I restart retinol after the baby
    - why should retinoids be avoided during pregnancy
    - is it safe to use retinol while breastfeeding
    - are Osmosis vitamin A serums safe for pregnant women
    - does topical vitamin A reach the baby
    - should retinol be stopped before trying to conceive
    - can Accutane cause birth defects
    - is retinaldehyde or retinyl palmitate okay in pregnancy
    - how much retinol is absorbed through the skin when pregnant
    - do I have to ditch my tret now that I'm expecting
    - have I hurt my baby by using Retin-A in the first trimester
    - can I keep my retinol eye cream while nursing
    - is adapalene gel all right if I'm breastfeeding
    - can I finish my bottle of Renew while pregnant
    - should I tell my OB I was using a retinoid
    - is a low-strength retinol fine in the third trimester
    - do I need to wean before going back on vitamin A serum
    - I just noticed my night cream has retinol and I am 12 weeks pregnant
    - my period is late and I use prescription tretinoin
    - I miss my retinol but am still feeding my baby
    - newly pregnant and unsure about my anti-aging serum
    - my midwife told me to avoid vitamin A creams
    - retinol and pregnancy
    - tretinoin while nursing
    - retinoid birth defects

- question: Can I have injections if I take a blood thinner?
  answer: >-
    Sometimes, but tell us before you book, because blood thinners make bruising and bleeding more
    likely. They may rule out threads, microchanneling, dermaplaning or platelet-rich plasma (PRP),
    while toxin and filler are decided case by case. Mention aspirin, ibuprofen, fish oil and any
    bleeding disorder too. Never stop or skip a prescribed blood thinner, including daily aspirin,
    for a cosmetic treatment unless your prescriber tells you to.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [anticoagulant, warfarin, Coumadin, Eliquis, Xarelto, Plavix, NSAIDs]
  alsoAsked:
    - I am on Eliquis
    - can I get Botox on warfarin
    - I take a daily baby aspirin
    - should I stop my anticoagulant first
    - filler on Xarelto
    - I have a bleeding or clotting disorder
    - do fish oil and ibuprofen matter
    - microneedling on blood thinners
    - lip injections on apixaban or rivaroxaban
    - I take clopidogrel or Pradaxa
    - I have hemophilia or von Willebrand disease
    - is naproxen or Aleve a problem
    - threads or PRP while on heparin
    - is Botox safe for people on anticoagulants
    - can you have dermal fillers while taking blood thinners
    - do I need to stop aspirin before injections
    - which treatments are ruled out by blood-thinning medication
    - is dermaplaning safe on Coumadin
    - can PRP be done on antiplatelet drugs
    - does a bleeding disorder prevent cosmetic injections
    - are PDO threads possible while taking Plavix
    - can I skip my Eliquis for a day to get my lips done
    - will I bleed a lot from microchanneling on Xarelto
    - I'm on Lovenox shots, can I still have Dysport
    - does low-dose aspirin count as a blood thinner
    - does my INR need to be a certain level for filler
    - should I mention my omega-3 capsules along with my warfarin
    - can I get cheek filler with low platelets
    - who decides whether I pause my Brilinta
    - I take thinners for life after a DVT
    - my blood does not clot properly and I want injectables
    - I had a pulmonary embolism and am still anticoagulated
    - worried about black and blue marks because I am on edoxaban
    - my doctor has me on 81 mg aspirin and I want Botox
    - anticoagulants and filler
    - warfarin Botox
    - blood thinners

- question: Can I have treatments during or after Accutane (isotretinoin)?
  answer: >-
    Isotretinoin makes skin fragile and can slow its healing. Waxing, dermaplaning, microchanneling
    and laser are commonly postponed while you take it and for about
    {{microchanneling.isotretinoinWait}} afterward, and exfoliating facials may need to wait too.
    Tell us the date of your last dose, and ask your dermatologist what your skin is ready for. Do
    not add vitamin A serums or supplements while you take it, or cut your course short for a
    treatment, without your prescriber's advice.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [Absorica, Claravis, Roaccutane, oral retinoid, acne medication, waiting period]
  alsoAsked:
    - I am on Accutane
    - how long after isotretinoin can I get laser
    - can I get waxed on Accutane
    - I finished Accutane three months ago
    - microneedling after Accutane
    - facials while on isotretinoin
    - can I get filler or Botox on Accutane
    - waiting period after Accutane
    - just came off Roaccutane
    - does low-dose isotretinoin count
    - eyebrow wax while taking Claravis
    - how many months since my last Accutane pill
    - dermaplaning after Absorica
    - how long after Accutane can you have microneedling
    - why is waxing not allowed on isotretinoin
    - is laser hair removal safe during Accutane
    - which treatments should be avoided on isotretinoin
    - is the six-month wait after Accutane still necessary
    - can you have an exfoliating facial on Roaccutane
    - does isotretinoin slow skin healing
    - can vitamin A serum be used during Accutane
    - will wax rip my skin off if I'm on Accutane
    - can I pause my isotretinoin for a week to get lasered
    - when can I start on my scars now that Accutane is done
    - I only take 10 mg of Accutane, can I dermaplane
    - is a Glo2Facial too harsh while I'm on Amnesteem
    - could I get my lips done mid-course of isotretinoin
    - do I need my dermatologist's go-ahead after Zenatane
    - I took Accutane years ago, does that still matter
    - I start Accutane next month and have laser sessions left
    - my last dose of isotretinoin was in January
    - my skin is paper thin from Roaccutane and I need a Brazilian
    - my son is on Myorisan and wants a facial
    - thinking of ending Accutane early so I can be treated sooner
    - post-Accutane laser
    - isotretinoin waxing
    - Accutane wait time

- question: Do antibiotics or other medicines affect my treatment?
  answer: >-
    They can, so bring a full list, including supplements. Doxycycline and some other medicines make
    skin more sensitive to light, which matters for laser. Muscle relaxants and aminoglycoside
    antibiotics, such as gentamicin, can strengthen the effect of Botox and other toxins. If you are
    being treated for an infection, it is usually best to reschedule until you are well. Keep taking
    your medicine as prescribed, and call us to ask about timing.
  category: Safety
  link: { label: Contact us before your visit, url: "/rejuvenate/contact" }
  keywords: [medications, prescriptions, drug interactions, minocycline, amoxicillin, photosensitivity]
  alsoAsked:
    - I am on antibiotics
    - can I get laser on doxycycline
    - will my medications interfere
    - Botox while taking amoxicillin
    - I take antidepressants
    - do I need to stop any of my meds
    - which drugs interact with treatments
    - my pills make me sensitive to the sun
    - I take blood pressure or thyroid medicine
    - should I finish my Z-Pak before injections
    - Botox with muscle relaxers like Flexeril
    - which tablets do not mix with Dysport
    - I am taking something for a UTI
    - does Zoloft, Adderall or gabapentin matter
    - is gentamicin a problem with toxin
    - do herbal remedies like St John's wort count
    - can you get Botox while on antibiotics
    - which medications interact with Botox
    - what medicines cause light sensitivity with laser
    - how long after antibiotics can I have laser hair removal
    - should I bring a list of my prescriptions
    - is it safe to get filler during a course of antibiotics
    - do muscle relaxants make Botox stronger
    - which antibiotics are unsafe with neurotoxin injections
    - can I be waxed while taking medication
    - do I need to disclose over-the-counter drugs and vitamins
    - are there any drug contraindications for cosmetic treatments
    - should prescriptions be taken as usual on treatment day
    - I'm on minocycline, is laser out
    - can I have Xeomin if I take baclofen
    - is Lexapro okay with wrinkle injections
    - should I skip my doxy for a few days before my session
    - does being on the pill affect any of this
    - can I do microneedling on day three of Augmentin
    - will my water pill make me burn under the laser
    - is it fine to get my lips done on Keflex
    - do my anxiety meds mix with Botox
    - does spironolactone get in the way of a facial
    - can I still be lasered on Bactrim or Cipro
    - will penicillin stop my Botox from working
    - my doctor just put me on antibiotics and I am booked on Friday
    - I take a lot of different tablets and worry about a clash
    - my prescription label says to avoid sunlight
    - I have two days of metronidazole left before my filler
    - I started a new medicine since my last visit
    - I use tizanidine for back spasms and want my forehead done
    - I was given tobramycin recently and am due for Dysport
    - I am on lymecycline and about to start laser
    - drug interactions
    - photosensitizing medications
    - antibiotics and Botox
    - doxycycline laser

- question: What if I have allergies?
  answer: >-
    Tell us about every allergy before treatment, and especially about any past anaphylaxis, which
    can rule out filler. Many fillers and numbing creams contain lidocaine, the toxin brand Dysport
    may contain traces of cow's milk protein, and serums with salmon-derived PDRN, such as Vamp, are
    not for people with a fish allergy. Mention medicines, vaccines, preservatives, nickel, latex,
    cobalt, adhesives and wax resins as well, and ask to see the ingredient list. Call 911 for
    trouble breathing or swelling of the tongue or throat.
  category: Safety
  link: { label: Contact us about an allergy, url: "/rejuvenate/contact" }
  keywords: [allergic reaction, hives, seafood, shellfish, dairy, patch test, EpiPen]
  alsoAsked:
    - I am allergic to lidocaine
    - I have a latex allergy
    - could I be allergic to Botox or filler
    - I have a shellfish allergy
    - does a milk or egg allergy matter
    - can you do an allergy test first
    - I carry an EpiPen
    - I react to nickel and adhesives
    - I have a nut allergy
    - I am sensitive to preservatives
    - I have a history of severe allergies to bee stings
    - dental numbing gives me a reaction
    - can I read the ingredients for allergens
    - should I mention drug allergies
    - which allergies should I report before treatment
    - can people with a history of anaphylaxis have filler
    - is Dysport safe with a dairy allergy
    - does the numbing cream contain lidocaine
    - do you use latex-free gloves
    - can I have treatments with a penicillin allergy
    - does a nickel allergy matter for microneedling
    - can I be waxed if I am allergic to pine resin
    - I'm allergic to loads of things, is there anything I can have
    - which treatments should I skip if I can't eat fish
    - does my sulfa allergy rule out injections
    - is a cobalt allergy an issue for any of your shots
    - Novocaine gives me hives, what about your anesthetic
    - does hay fever matter for getting injectables
    - can I see what's in the product first in case I react
    - I'm allergic to peanuts, are your facials okay
    - I once had a bad allergic reaction to a vaccine
    - plasters and medical tape bring me out in welts
    - I have multiple food and drug allergies
    - I am highly allergic and nervous about trying anything new
    - cow's milk protein makes me swell up
    - lidocaine allergy
    - allergy precautions
    - seafood allergy

- question: Can I have a treatment if I get cold sores?
  answer: >-
    Often you can, but not while you have a sore or feel the tingle of one starting. Lip filler,
    laser, microchanneling, dermaplaning and waxing near the mouth can set off an outbreak or spread
    one. Tell us when you book, even if your last was years ago, and ask a prescriber whether you
    should take an antiviral beforehand. Call us right away about blisters after filler, and get
    emergency care if they come with severe pain or a change in skin color, because a blocked blood
    vessel can look like a cold sore.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [herpes, HSV, fever blister, Valtrex, valacyclovir, acyclovir, shingles]
  alsoAsked:
    - I have a cold sore right now
    - will lip filler trigger herpes
    - should I take Valtrex first
    - I get fever blisters
    - can I come in with a sore on my lip
    - microneedling with a history of HSV
    - do I need an antiviral
    - I feel an outbreak coming on
    - I am prone to coldsores
    - lip wax with a scabbed fever blister
    - could laser reactivate the herpes virus
    - can you get lip filler if you have a history of cold sores
    - should antiviral medication be taken before microneedling
    - how long after a cold sore can I be treated
    - can dermaplaning spread a cold sore
    - does upper lip laser cause herpes outbreaks
    - can I have a facial with an active fever blister
    - how can cold sores be prevented after lip injections
    - do I need to disclose oral herpes
    - my lip is tingling, should I cancel tomorrow
    - I haven't had a cold sore in ten years, do I still need to say
    - where do I get acyclovir before my lip appointment
    - can you just work around my cold sore
    - will waxing my mustache bring on a fever blister
    - is it okay to get Botox with a cold sore
    - it's crusted over, am I good to come in
    - how do I tell a cold sore from a filler complication
    - I have HSV-1 and want my lips done
    - I woke up with a cold sore on the day of my appointment
    - last time I had Juvederm it set off my herpes
    - I get cold sores every winter and am booked for microchanneling
    - I keep valacyclovir at home for outbreaks
    - cold sores filler
    - herpes simplex
    - antiviral before laser

- question: Can I be treated if I have an autoimmune disease or another health condition?
  answer: >-
    It depends on the condition, how well it is controlled and what you take for it, so ask your own
    specialist first. Fillers, threads and microchanneling are usually postponed during a flare, and
    medicines that suppress the immune system raise the risk of infection. Research on whether Botox
    or filler can set off a flare is limited, so the risk cannot be ruled out. Toxin injections
    carry a higher risk of serious side effects with myasthenia gravis, ALS or Lambert-Eaton
    syndrome. Tell us about diabetes, seizures, keloid scars, a pacemaker or metal implants too.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [lupus, Hashimoto's, rheumatoid arthritis, medical history]
  alsoAsked:
    - I have lupus
    - is filler safe with Hashimoto's
    - treatments with rheumatoid arthritis
    - I have a chronic illness
    - I have epilepsy
    - does my medical history matter
    - could filler trigger an autoimmune flare
    - I have Crohn's or ulcerative colitis
    - injectables with Sjogren's or scleroderma
    - I have Graves' disease or celiac
    - does fibromyalgia or asthma rule me out
    - should my rheumatologist sign off
    - I have an ongoing kidney or liver problem
    - is Botox safe for people with autoimmune disease
    - can you have dermal fillers with lupus
    - which medical conditions should I disclose before treatment
    - is microneedling suitable with an autoimmune disorder
    - should treatment be postponed during a flare
    - do I need a doctor's clearance for a pre-existing condition
    - can cosmetic injections worsen an autoimmune condition
    - are threads safe with rheumatoid arthritis
    - will my immune system attack the filler
    - can I get my lips done with an underactive thyroid
    - my colitis is in remission, is Juvederm okay
    - I have seizures now and then, can I still be treated
    - do metal plates or screws in my body matter
    - is Dysport a bad idea with ankylosing spondylitis
    - can I have injectables with ME or long COVID
    - would sarcoidosis stop me having Restylane
    - I have several health problems and don't know what is safe
    - scared Botox will wake up my Hashimoto's
    - my RA is acting up and I have filler booked
    - I live with POTS and would like some cosmetic work
    - my specialist is unsure about me having injectables
    - autoimmune and fillers
    - underlying health conditions
    - lupus Botox

- question: Are laser and other treatments safe for darker skin tones?
  answer: >-
    Many treatments can be used on deep skin tones, but heat and irritation are more likely to leave
    dark or light marks, so the settings matter. Our Candela laser has two wavelengths, and the
    longer one ({{candela-laser.ndYag}}) carries less risk for brown and Black skin because surface
    pigment absorbs less of it. Burns and color changes are still possible, and microchanneling can
    cause darkening too. Tell us about any recent tan, melasma or keloids, and ask about a test spot
    first.
  category: Safety
  link: { label: Read about the Candela laser, url: /rejuvenate/services/candela-laser }
  keywords:
    [
      dark skin,
      skin of color,
      melanin,
      Fitzpatrick,
      olive skin,
      Asian skin,
      African American,
      Latina,
    ]
  alsoAsked:
    - do you treat Black skin
    - I have a deep skin tone and worry about dark marks
    - is microneedling safe for brown skin
    - do you have experience with skin of color
    - which treatments suit melanin-rich skin
    - I am South Asian and pigment easily
    - will treatments discolor darker skin
    - I am Latina so what is safe for me
    - treatments for Middle Eastern or Filipino complexions
    - I am mixed race and mark easily
    - are procedures riskier for Fitzpatrick 5 or 6
    - which cosmetic treatments are safe for African American skin
    - can microneedling cause hyperpigmentation on dark skin
    - do you treat all skin tones
    - what precautions do you take for deeper complexions
    - is darker skin more likely to be left with marks
    - are your treatments suitable for Asian skin
    - how are settings adjusted for skin of color
    - is microchanneling safe for olive skin
    - I'm a Black woman, which of your services should I avoid
    - will I end up with light patches on my brown skin
    - can you do a test spot since I'm dark-skinned
    - is any of this made for people who aren't white
    - does having lots of melanin limit my options
    - I'm Indian, will needling make my face darker
    - are facials and lasers okay on Afro-Caribbean skin
    - what can I safely have as a Hispanic man with tan skin
    - every little irritation leaves a dark mark on my brown skin
    - I want a clinic that understands melanated skin
    - another spa left my deep complexion patchy
    - I am Pakistani and wary of post-treatment darkening
    - nervous about heat-based treatments as a person of color
    - ethnic skin treatments
    - dark skin safety
    - Fitzpatrick type 4

- question: Can I have treatments or use your products during cancer care?
  answer: >-
    Ask your oncology team first, even for a facial or a new serum. Chemotherapy, radiation and
    immunotherapy can make skin fragile and infections more dangerous, so injections, laser,
    microchanneling and waxing usually wait. Supplements, NAD+ and B-12 shots also need your team's
    approval, as some products can interfere with cancer treatment. Tell us about any past cancer
    too, including skin cancer or lymph node removal. Our Product Safety Checker can help you gather
    questions, but your team has the last word.
  category: Safety
  link: { label: Open the Product Safety Checker, url: /product-search }
  keywords: [chemo, oncologist, oncology-safe, survivor, remission, tamoxifen, breast cancer]
  alsoAsked:
    - I am going through chemo
    - can I get a facial during radiation
    - I am a breast cancer survivor
    - is Botox okay in remission
    - which skincare is safe during cancer treatment
    - I take tamoxifen
    - do I need my oncologist's approval
    - I had lymph nodes removed
    - I had skin cancer
    - do I have to disclose a new cancer diagnosis
    - filler after a mastectomy or lumpectomy
    - injectables on letrozole or Herceptin
    - how long after radiotherapy can I be treated
    - I have lymphoma or leukemia
    - cosmetic work while on Keytruda immunotherapy
    - is Botox safe during chemotherapy
    - can cancer patients have facials
    - how long after chemo can I have dermal fillers
    - do you offer oncology-safe skincare
    - can cosmetic treatments be done after breast cancer
    - are NAD+ or B12 shots safe during cancer treatment
    - is waxing allowed after lymph node removal
    - should a past melanoma be disclosed before treatment
    - can I get Dysport between infusions for my cancer
    - I'm five years cancer free, do you still need to know
    - could your supplements interfere with my chemo
    - is microneedling okay on anastrozole
    - can I laser an area that was radiated
    - do I need a note from oncology for a new serum
    - can I book something gentle for my mom who has cancer
    - is underarm waxing risky with lymphedema after my cancer surgery
    - chemo aged me and I want to feel like myself again
    - I was recently told I have a tumor and have filler booked
    - I just finished treatment for ovarian cancer
    - I start radiation next month and want my lips done first
    - I am on hormone blockers for prostate cancer
    - chemo and Botox
    - oncology facial
    - cancer survivor fillers

- question: Which symptoms after a treatment are an emergency?
  answer: >-
    Call 911 for trouble breathing, swallowing or speaking, swelling of the tongue or throat, chest
    pain, fainting or spreading muscle weakness, which after Botox can begin hours to weeks later.
    Call 911 too for any vision change, a sudden severe headache or signs of a stroke, such as a
    drooping face or a weak arm. After filler, severe pain or skin that turns white, gray, blue or
    blotchy can mean a blocked blood vessel, so get emergency care at once and call us at
    {{clinic.phone}} on the way. Severe or lasting belly pain on a GLP-1 medicine also needs
    emergency care, as does a hot, swollen joint or fever after a joint injection, or fever, shaking
    chills or repeated vomiting after an NAD+ shot. For an overdose, call Poison Control at
    1-800-222-1222, and for thoughts of harming yourself, call or text 988. Do not wait for a reply
    to a text or email.
  category: Safety
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords:
    [
      warning signs,
      ER,
      can't breathe,
      hard to swallow,
      vascular occlusion,
      anaphylaxis,
      blurry vision,
      urgent,
    ]
  alsoAsked:
    - when should I go to the ER
    - what are the warning signs
    - when do I need emergency care
    - which symptoms are serious
    - red flags after injections
    - how do I know if it is an emergency
    - what signs should I watch for after filler
    - when is it urgent
    - danger signs after Botox
    - what would mean calling an ambulance
    - which reactions need A&E or hospital
    - how would I recognize a vascular occlusion
    - what symptoms after a cosmetic treatment require immediate medical attention
    - when should I call 911 after an injection
    - what are the signs of a blocked blood vessel from filler
    - how can you tell if Botox has spread dangerously
    - what are the signs of anaphylaxis after a treatment
    - which GLP-1 symptoms need the emergency room
    - how long after Botox can dangerous symptoms appear
    - what are the early signs of filler necrosis
    - what should I never ignore after getting my lips done
    - how would I know it's more than a bruise
    - if something serious happened, should I text you or go straight to hospital
    - what kind of stomach pain on Wegovy would be an emergency
    - what should my partner look out for in case I need urgent help
    - which signs after a knee injection would mean the ER
    - who would I ring about an accidental overdose
    - what reaction to an NAD shot would count as life-threatening
    - I want to know the danger signs before my first filler
    - I would like a list of symptoms that cannot wait
    - I live alone and want to know when to get emergency help
    - I worry I would miss the signs of an occlusion
    - just in case, I want to know what a stroke after filler looks like
    - emergency warning signs
    - vascular occlusion symptoms
    - Poison Control number

- question: When should I call the clinic after a treatment?
  answer: >-
    Mild redness, tenderness, swelling or bruising is common and should ease a little each day. Call
    {{clinic.phone}} the same day for spreading redness, warmth, pus, fever, blisters, one drooping
    eyelid, a thread poking through or anything that is getting worse. If you cannot reach us, see
    your doctor or go to urgent care. Some signs need emergency care instead: severe pain or a
    change in skin color after filler, fever after a joint injection or an NAD+ shot, or fever with
    fast-spreading redness. Call 911 for trouble breathing, swallowing, speaking or seeing.
  category: Safety
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords:
    [is this normal, infection, complication, lump, burn, rash, after hours, something went wrong, getting worse, red and warm]
  alsoAsked:
    - is this normal after my treatment
    - I think it is infected
    - the redness is spreading
    - it is getting worse instead of better
    - who do I call if something goes wrong
    - there is pus at the injection site
    - should I be worried about this swelling
    - I have a problem after hours
    - it is warm and tender days later
    - I have a rash since my appointment
    - how much tenderness is expected while healing
    - which side effects should I report
    - where do I go if the clinic is closed
    - when should I contact you about a side effect
    - what is normal in the days after a treatment
    - what are the signs of infection after injections
    - who should I contact with concerns after my appointment
    - when is urgent care the right choice after a procedure
    - should soreness improve each day
    - how do I report a reaction
    - can someone check on my healing the same day
    - it's day four and still puffy, should I ring you
    - should I call about a small blister after my session
    - what if it's the weekend and nobody picks up
    - do I wait it out or get it looked at
    - is a bit of oozing worth phoning about
    - can I talk to someone about how my skin is healing
    - am I overreacting about this sore spot where I was injected
    - how long do I give the redness before calling
    - something doesn't look right since my visit
    - the treated area is more tender today than yesterday
    - I don't want to bother you over minor swelling
    - I left a message about my side effects and haven't heard back
    - my skin isn't settling down after microneedling
    - post-treatment concerns
    - infection signs
    - follow-up call

- question: Can I be treated if I take steroids or have a weakened immune system?
  answer: >-
    Sometimes, with the agreement of the doctor who manages your condition. Prednisone,
    methotrexate, azathioprine, biologics and transplant medicines can raise the risk of infection
    or slow healing, which matters most for filler, threads, microchanneling and joint injections,
    and long-term steroids can leave skin too thin to wax. Well-controlled HIV does not by itself
    rule out Botox or filler. Bring your medicine list, and never skip or lower a dose for a
    cosmetic treatment.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [immunosuppressants, immunocompromised, corticosteroids, prednisolone, biologics, HIV, transplant]
  alsoAsked:
    - I am on prednisone
    - I am immunocompromised
    - filler while taking methotrexate
    - Botox on Humira or Enbrel
    - I had a kidney transplant and take tacrolimus
    - I am HIV positive and undetectable
    - injectables on Imuran or CellCept
    - do immune-suppressing drugs rule out Juvederm
    - microneedling with a low white cell count
    - treatments between Remicade or rituximab infusions
    - steroid tablets and cosmetic injections
    - I take antiretrovirals
    - can immunosuppressed patients have cosmetic injections
    - is Botox safe for people living with HIV
    - do steroids affect healing after a treatment
    - can you have dermal filler while on biologics
    - is waxing safe with long-term corticosteroid use
    - are transplant recipients able to have aesthetic treatments
    - does a weak immune system raise the risk of infection from microneedling
    - is Restylane safe with azathioprine and prednisolone
    - should I skip my methotrexate the week of my threads
    - I'm on a Medrol dose pack, can I still get my lips done
    - can I have Dysport while taking Skyrizi or Stelara
    - does Biktarvy stop me from getting cheek filler
    - is a joint injection risky on immunosuppressants
    - do I need my doctor's permission since I'm on Rinvoq
    - should I lower my steroid dose before coming in
    - can I get microchanneling on cyclosporine
    - I take anti-rejection drugs after a liver transplant
    - years of prednisone have thinned my skin
    - I catch every infection going because my immunity is low
    - I have an immune deficiency and would like Botox
    - I inject Cosentyx monthly and am considering filler
    - immunosuppressants and filler
    - prednisone Botox
    - HIV injectables

- question: Can I be treated if I have a heart condition or high blood pressure?
  answer: >-
    It may be possible when your condition is stable, but ask your own doctor or cardiologist first,
    and wait after a recent heart attack or stroke. Toxin labels advise caution with heart disease,
    because irregular heartbeats and heart attacks have been reported after treatment. Tell us about
    a pacemaker or defibrillator, which may rule out the ultrasound step of a Glo2Facial, and about
    any blood thinner. Keep taking all of your medicines as prescribed.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [cardiac, heart disease, hypertension, pacemaker, AFib, stent, cardiologist]
  alsoAsked:
    - I have a heart condition
    - I have high blood pressure
    - I have a pacemaker
    - Botox with atrial fibrillation
    - filler with a stent or replacement valve
    - cosmetic treatment after bypass surgery
    - does a murmur or arrhythmia matter
    - is Dysport risky with cardiovascular disease
    - do I need cardiac clearance
    - I have an implanted defibrillator
    - I take beta blockers for my heart
    - does angina rule out injectables
    - is Botox safe for people with heart disease
    - can you have fillers with hypertension
    - which treatments should be avoided with a pacemaker
    - how long after a heart attack can cosmetic treatment be done
    - can Botox cause an irregular heartbeat
    - should my cardiologist approve my treatment
    - is a Glo2Facial safe with an ICD
    - can cardiac patients have a thread lift
    - my blood pressure is controlled with lisinopril, am I okay for injections
    - will wrinkle injections mess with my heart
    - I have AFib, can I get my lips done
    - do I take my heart pills on the morning of my appointment
    - is Xeomin all right with mitral valve prolapse
    - can I have microneedling with a dodgy ticker
    - does heart failure rule me out
    - is laser okay if my BP runs high
    - I had two stents put in last year
    - I get palpitations and am nervous about Botox
    - my mother has coronary artery disease and wants filler
    - I had open heart surgery and want to freshen up my face
    - I was born with a heart defect
    - hypertension and Botox
    - pacemaker facial
    - heart problems

- question: Can I have treatments if I have diabetes?
  answer: >-
    Often you can, if your blood sugar is well controlled and your doctor agrees. Diabetes can slow
    healing and raise the risk of infection, so waxing, dermaplaning, laser and anything with
    needles should wait while it runs high. Skin with numbness, poor circulation or a sore,
    especially on the lower legs, should not be waxed or lasered. Tell us about insulin, a pump or a
    glucose sensor, and call us the same day about any spot that is not healing.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [diabetic, blood sugar, type 1, type 2, A1C, insulin, metformin]
  alsoAsked:
    - I am diabetic
    - can diabetics get Botox or filler
    - leg wax with diabetes
    - laser hair removal with type 1
    - microneedling with a high A1C
    - does metformin rule out facials or injectables
    - I wear a Dexcom or insulin pump
    - will high glucose slow my healing
    - diabetic neuropathy and hair removal
    - does prediabetes affect skin treatments
    - is a Brazilian okay for a diabetic
    - is waxing safe for people with diabetes
    - can type 2 diabetics have laser hair removal
    - does diabetes raise the risk of infection after filler
    - is microneedling safe for diabetics
    - how well controlled must blood sugar be before treatment
    - is dermaplaning suitable for someone with diabetes
    - do diabetic clients need a doctor's approval
    - should legs with poor circulation be waxed
    - I'm on insulin, can I get my lips done
    - do I need to take off my Libre sensor for laser
    - my sugars have been all over the place, should I postpone
    - can I have a thread lift as a type 1
    - will I heal okay from needling with sugar diabetes
    - is Dysport all right if my A1C is under 7
    - can you wax around my Omnipod
    - what if a nick doesn't heal because I'm diabetic
    - I have type 2 managed by diet and want a chest wax
    - my feet and shins are numb from diabetes
    - I was just diagnosed diabetic and get regular Botox
    - my diabetic dad wants his back waxed
    - my glucose has been running high this month
    - diabetes and waxing
    - diabetic Botox
    - blood sugar healing

- question: Can I be treated if I form keloids, heal slowly or have a connective tissue disorder?
  answer: >-
    Some treatments may be possible, but check with your own doctor first, because research is thin.
    If you form keloids or thick scars, microchanneling and threads are usually avoided, and filler
    and laser call for caution. Ehlers-Danlos syndrome and similar conditions can mean fragile skin,
    more bruising and slower healing, and little is known about cosmetic Botox or filler in people
    who have them. Tell us how your skin has healed from cuts, piercings or surgery.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [keloid-prone, hypertrophic scarring, Ehlers-Danlos, EDS, hypermobility, Marfan, fragile skin]
  alsoAsked:
    - I scar badly from small cuts
    - could injections give me a keloid
    - filler with hypermobile EDS
    - my wounds take ages to close
    - is Botox okay with hypermobility
    - threads with Marfan syndrome
    - my skin tears very easily
    - I got a keloid from an ear piercing
    - treatments with a genetic collagen disorder
    - I am a poor healer
    - hEDS and cosmetic procedures
    - is microneedling safe for keloid-prone skin
    - can people with Ehlers-Danlos syndrome have Botox
    - does a history of hypertrophic scarring rule out threads
    - are fillers safe with a connective tissue disorder
    - will laser leave raised scars if I keloid
    - I'm hypermobile, will I bruise and heal worse
    - can I get my lips done if keloids run in my family
    - does slow wound healing mean I can't be treated
    - my surgical scar healed thick and ropey so I am wary of needles
    - I have EDS and stretchy fragile skin
    - even a scratch takes weeks to mend on me
    - keloid tendency

- question: Can I be treated if I have eczema, psoriasis, vitiligo or a skin infection?
  answer: >-
    Not on skin that is flaring, broken or infected, since treatment can irritate it or spread the
    infection. Calm skin can often be treated, but waxing, dermaplaning, needling and laser can
    bring out new patches of psoriasis or vitiligo where the skin is injured. Ask your dermatologist
    first, and tell us about any steroid cream or light therapy that you use.
  category: Safety
  link: { label: Contact us before you book, url: "/rejuvenate/contact" }
  keywords: [dermatitis, skin condition, plaques, ringworm, impetigo, folliculitis, open wound]
  alsoAsked:
    - can I be waxed with psoriasis
    - facial during an eczema flare
    - could microneedling spread vitiligo
    - injections near a patch of dermatitis
    - I have ringworm where I want treated
    - should I come in with impetigo or staph
    - can you work around a cut or scab
    - I use hydrocortisone cream on my face
    - filler with perioral dermatitis
    - will a treatment aggravate my skin condition
    - I have seborrheic dermatitis
    - can you have a facial if you have eczema
    - is microneedling safe with psoriasis
    - can waxing trigger new psoriasis patches
    - can treatments be done on broken or infected skin
    - is dermaplaning suitable for atopic dermatitis
    - does topical steroid cream affect treatment
    - can Botox be injected where there is a rash
    - what is the Koebner risk with cosmetic treatments
    - my eczema is calm right now, am I okay to book
    - will a brow wax make my vitiligo worse
    - can I get my legs waxed with a fungal infection
    - I have plaques on my hairline, can I still have Dysport
    - do I need to tell you I'm having UVB light therapy
    - should I wait for my folliculitis to clear first
    - is a Glo2Facial okay with contact dermatitis
    - do I need my dermatologist's okay because of my psoriasis
    - my eczema flared up right before my appointment
    - I have an open sore near the area being treated
    - I put clobetasol on the spot I want waxed
    - I have a boil on my bikini line and a wax booked
    - afraid needling will set off my psoriasis
    - eczema and waxing
    - psoriasis facial
    - active skin infection
