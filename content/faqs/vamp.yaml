- question: What is the Vamp treatment?
  answer: >-
    Vamp is a topical serum treatment featuring PDRN, which is made of purified fragments of salmon
    DNA, along with hyaluronic acid and peptides. It is used for dull or dehydrated skin and is
    often paired with microneedling. An appointment takes {{vamp.visit}}.
  category: Vamp
  service: vamp
  keywords: [salmon sperm facial, polynucleotides, ingredients, skin booster, how it works]
  alsoAsked:
    - what is the salmon DNA facial
    - what is PDRN
    - how does Vamp work
    - what is in Vamp
    - tell me about Vamp
    - what is Vamp good for
    - do you do the salmon sperm facial
    - Vamp benefits
    - is it really made from fish sperm
    - what is the trout DNA or polynucleotide facial
    - does Vamp contain hyaluronic acid and peptides
    - what is a salmon sperm facial
    - what does PDRN do for the skin
    - what does PDRN stand for
    - what skin concerns does Vamp treat
    - how long does a Vamp appointment take
    - is Vamp combined with microneedling
    - what happens during a salmon DNA treatment
    - what are polynucleotides in skincare
    - what's the fish DNA thing everyone is putting on their face
    - can I get that Korean salmon facial here
    - would Vamp suit my dull thirsty skin
    - what on earth is Vamp
    - where does the DNA in the serum come from
    - do you have a PDRN treatment I can book
    - is this the salmon facial Jennifer Aniston had
    - how do you put the salmon serum on
    - saw Vamp on your menu and have no idea what it is
    - I'm curious about the salmon semen skin treatment
    - looking for a PDRN add-on to my microneedling
    - my friend came back from Seoul raving about salmon DNA
    - I'd like the salmon facial explained simply
    - Vamp serum
    - PDRN facial
    - salmon sperm facial
  confirm:
    - who: clinician
      text: Confirm that Vamp is a topical salmon-derived PDRN serum. All the Vamp answers depend on it.

- question: Is Vamp the same as a vampire facial?
  answer: >-
    No, the names are just similar. A "vampire facial" combines microneedling with platelet-rich
    plasma (PRP) spun from your own blood, and leaves the face red, often with pinpoint bleeding. It
    depends on strict sterile handling, and the CDC has linked HIV infections to one unlicensed spa
    that offered it. Vamp is a ready-made serum, so there is no blood draw.
  category: Vamp
  service: vamp
  keywords: [prp facial, blood facial, platelet rich plasma, prf facial]
  alsoAsked:
    - do you do vampire facials
    - does Vamp use my blood
    - is Vamp PRP
    - the facial with your own blood
    - do you offer PRP with microneedling
    - Vamp vs vampire facial
    - is there a blood draw for Vamp
    - PRP for the face
    - what is a Dracula facial
    - explain the Kardashian blood facial
    - does a PRP facial leave blood on your face
    - is plasma needling messy or gory
    - can you catch HIV from a vampire facial
    - what is a vampire facial
    - how does a vampire facial work
    - what is the difference between PRP and PDRN facials
    - are vampire facials safe
    - is Vamp short for vampire
    - what is microneedling with platelet-rich plasma
    - how red is your face after a vampire facial
    - can a blood facial transmit infections
    - do they really smear your own blood on your face
    - will you need to take blood from my arm for Vamp
    - can I get the Kim K bloody facial with you
    - which is the one where they spin your blood and needle it in
    - should I go for salmon DNA or my own plasma
    - why is it called Vamp if there's no blood
    - how bloody does a platelet facial get
    - what happened at that spa where clients got HIV
    - I assumed Vamp was the blood one
    - I'm squeamish about blood and the name Vamp puts me off
    - looking to book a PRP facial
    - the CDC story about vampire facials scared me
    - I want to try the plasma facial celebrities post selfies of
    - vampire facial
    - PRP microneedling
    - blood facial

- question: Does Vamp hurt?
  answer: >-
    On its own, the serum causes little more than a mild sting. Paired with microneedling, you will
    feel prickling during the visit and warmth afterward. Ask which method is planned and what can
    be done for comfort.
  category: Vamp
  service: vamp
  keywords: [painful, feel like, numbing, uncomfortable]
  alsoAsked:
    - is Vamp painful
    - what does Vamp feel like
    - does the salmon facial sting
    - do you numb for Vamp
    - does PDRN hurt
    - how bad is Vamp
    - is Vamp uncomfortable
    - pain level of the salmon DNA facial
    - does Vamp prickle when needled in
    - will my face feel warm from Vamp
    - how painful is the salmon sperm facial
    - is a PDRN treatment comfortable
    - what is done to ease discomfort during Vamp
    - does Vamp hurt more with microneedling
    - will the salmon serum burn going on
    - can I have numbing cream for the salmon DNA facial
    - I'm a wuss, can I handle Vamp
    - will I feel anything with just the PDRN serum
    - nervous the polynucleotide facial will be sore
    - I have a low pain threshold and I'm booked for Vamp
    - Vamp pain
    - PDRN stinging

- question: Is there downtime with Vamp?
  answer: >-
    That depends on whether needling is part of your visit. Serum on intact skin needs little or no
    recovery. With microchanneling, count on {{microchanneling.downtime}} of looking sunburned.
  category: Vamp
  service: vamp
  keywords: [recovery, healing time, back to work, redness]
  alsoAsked:
    - Vamp recovery time
    - will I be red after Vamp
    - can I work after the salmon facial
    - how long to heal from Vamp
    - time off for PDRN
    - can I go out after Vamp
    - will I peel after Vamp
    - how will I look the day after Vamp
    - will the salmon sperm facial leave me looking sunburned
    - Vamp recovery with and without needling
    - what is the recovery like after a salmon DNA facial
    - how long does redness last after PDRN microneedling
    - does Vamp without needling have any downtime
    - how many days of healing does a polynucleotide facial need
    - can I get Vamp on my lunch hour
    - will I look like a tomato after the salmon facial
    - should I book Vamp on a Friday so I can hide all weekend
    - when will I be presentable after PDRN
    - I have a meeting the morning after my Vamp
    - still pink a day after salmon DNA with microchanneling
    - PDRN downtime
    - salmon facial recovery

- question: How long does Vamp last?
  answer: >-
    Results may last {{vamp.lasts}}, though independent research on the serum is lacking and your
    experience may differ. The effect tapers off gradually. See how your own skin responds before
    committing to repeat visits.
  category: Vamp
  service: vamp
  keywords: [wear off, duration, how often, maintenance, permanent]
  alsoAsked:
    - when does Vamp wear off
    - how often should I get Vamp
    - how many Vamp sessions
    - is Vamp permanent
    - how long does the salmon facial last
    - PDRN maintenance
    - when to repeat Vamp
    - how many months does PDRN last
    - does salmon DNA fade gradually
    - do I need a course of polynucleotides
    - how long do salmon DNA facial results last
    - how frequently should PDRN be repeated
    - are the effects of a polynucleotide facial temporary
    - how many salmon sperm facials are recommended
    - is one Vamp enough or do I keep coming back
    - how long will I keep the glow from the salmon facial
    - will I get six months out of Vamp
    - should I commit to a series of PDRN up front
    - my Vamp results seem to be fading after three months
    - trying to plan how many salmon facials I'd need a year
    - Vamp longevity
    - PDRN frequency

- question: When will I see results from Vamp?
  answer: >-
    Vamp's results are {{vamp.onset}}, so do not judge them on the drive home. Skin may feel more
    hydrated early on, while any change in texture comes later. Photos taken in the same light are
    the fairest way to compare.
  category: Vamp
  service: vamp
  keywords: [how soon, timeline, start working, glow]
  alsoAsked:
    - how soon does Vamp work
    - Vamp results
    - will I glow right after Vamp
    - when does PDRN kick in
    - no change after Vamp
    - is Vamp instant
    - timeline for salmon DNA results
    - how do I tell whether Vamp worked
    - when does hydration improve after PDRN
    - how long does the salmon DNA facial take to work
    - are PDRN results immediate
    - when does skin texture improve after Vamp
    - how soon is a difference visible after a polynucleotide facial
    - will I walk out glowing from the salmon sperm facial
    - it's been a week since Vamp, when should I notice something
    - should I take photos to track my PDRN progress
    - when will my skin look its best after Vamp
    - had the salmon facial yesterday and look no different
    - still waiting for my Vamp to do something
    - PDRN results timeline
    - Vamp peak results

- question: Is the salmon DNA facial worth it, and does it work on mature skin?
  answer: >-
    It may leave dull, dry skin looking better hydrated at any age, but there is little proof of
    more than that. Most research on PDRN involves injections, wounds or laboratory work, and we
    have not seen independent trials of Vamp. It will not lift sagging skin or fill deep wrinkles.
    If your budget is limited, daily sunscreen, a retinoid and microneedling itself all have
    stronger evidence.
  category: Vamp
  service: vamp
  keywords: [salmon sperm facial, PDRN, evidence, hype, anti-aging, older skin, value]
  alsoAsked:
    - does the salmon facial really work
    - is salmon sperm skincare just a TikTok trend
    - is Vamp worth the money
    - is there research behind PDRN serum
    - PDRN for menopausal skin
    - will Vamp help in my sixties
    - does salmon DNA reduce wrinkles
    - can polynucleotides tighten sagging skin
    - am I too old to benefit from Vamp
    - is PDRN better than retinol
    - is the celebrity salmon facial overhyped
    - is PDRN effective
    - does the salmon sperm facial work on older skin
    - what does the science say about salmon DNA for skin
    - are there clinical trials of Vamp
    - is PDRN good for anti-aging
    - do polynucleotide facials live up to the hype
    - does PDRN add anything to microneedling alone
    - can Vamp fill deep wrinkles
    - is the fish sperm facial a gimmick
    - I'm 58, would salmon DNA do anything for me
    - should I splurge on Vamp or stick with tretinoin
    - will the salmon facial lift my jowls
    - am I throwing money away on PDRN
    - is Vamp legit or snake oil
    - would a woman in her seventies see any benefit from the salmon facial
    - do dermatologists rate salmon sperm
    - I'm skeptical about this salmon DNA craze
    - on a tight budget and unsure Vamp deserves it
    - my skin is dry and lined since menopause and I'm eyeing PDRN
    - I want proof before paying for polynucleotides
    - over fifty and tempted by the salmon facial
    - PDRN evidence
    - Vamp effectiveness
    - salmon facial hype

- question: How do I get ready for a Vamp appointment?
  answer: >-
    Tell us first about any fish or seafood allergy. If the visit includes needling, leave off
    retinol for {{microchanneling.pauseRetinoids}} and mention cold sores and blood thinners. Any
    change to a prescription should come from your prescriber.
  category: Vamp
  service: vamp
  keywords: [prepare, prep, before appointment, preparation]
  alsoAsked:
    - what to do before Vamp
    - Vamp prep
    - do I stop retinol before Vamp
    - what to avoid ahead of the salmon facial
    - how do I prepare for PDRN
    - instructions before Vamp
    - what should I tell you before Vamp
    - can I exfoliate before Vamp
    - pause tretinoin for the salmon sperm facial
    - should I mention cold sores before Vamp
    - how should I prepare for a salmon DNA facial
    - what are the pre-treatment steps for PDRN microneedling
    - how many days before Vamp should retinoids be stopped
    - what should be disclosed before a polynucleotide facial
    - anything I need to do the week before Vamp
    - can I use my vitamin A serum the night before the salmon facial
    - do I mention my blood thinner ahead of Vamp
    - should I change my skincare leading up to PDRN
    - my first salmon sperm facial is on Thursday and I want to be ready
    - used retinol last night and Vamp is tomorrow
    - PDRN pre-care
    - salmon facial preparation

- question: How do I care for my skin after Vamp?
  answer: >-
    Stick to gentle washing, moisturizer and sun protection. After a needled visit, skip makeup and
    workouts for {{microchanneling.bareSkin}} and strong skincare for
    {{microchanneling.resumeActives}}. If a product stings, it is too soon for it.
  category: Vamp
  service: vamp
  keywords: [aftercare, post care, wear makeup, exercise, what to avoid]
  alsoAsked:
    - Vamp aftercare
    - makeup after Vamp
    - can I work out after the salmon facial
    - what not to do after PDRN
    - when can I wash my face after Vamp
    - sun after Vamp
    - retinol after Vamp
    - skincare following Vamp
    - my moisturizer stings after Vamp
    - gym or sweating after polynucleotides
    - what is the aftercare for a salmon DNA facial
    - how long after PDRN microneedling can makeup be worn
    - what should be avoided after Vamp
    - when can acids and vitamin C be restarted after Vamp
    - what do I put on my face the night of the salmon facial
    - can I go to spin class the day after Vamp
    - do I need SPF after PDRN
    - which cleanser should I use following the salmon sperm facial
    - just had Vamp and forgot the instructions
    - my usual serum burns since the salmon facial
    - PDRN aftercare
    - post Vamp routine

- question: Does Vamp have side effects?
  answer: >-
    It can cause redness, stinging or an allergic reaction. Needling adds swelling and a small risk
    of infection, dark patches or persistent bumps. Call 911 for wheezing or a swollen throat, and
    {{clinic.phone}} for anything else that is getting worse.
  category: Vamp
  service: vamp
  keywords: [risks, is it safe, reaction, complications]
  alsoAsked:
    - is Vamp safe
    - risks of PDRN
    - can I react to the salmon facial
    - bumps after Vamp
    - what can go wrong with Vamp
    - swelling from Vamp
    - is salmon DNA dangerous
    - rash after Vamp
    - downsides of the salmon sperm facial
    - dark patches or lumps from polynucleotides
    - what are the side effects of a salmon DNA facial
    - is the salmon sperm facial safe
    - can PDRN cause an allergic reaction
    - are there complications from polynucleotide microneedling
    - could I get an infection from Vamp
    - is it normal that I'm puffy and itchy after the salmon facial
    - can PDRN give me hyperpigmentation
    - could putting fish DNA on my face harm me
    - I have tiny bumps that won't go since my salmon facial
    - worried about a bad reaction to Vamp
    - PDRN side effects
    - Vamp risks

- question: Who should avoid Vamp?
  answer: >-
    Skip it if you are allergic to fish or seafood, because its PDRN comes from salmon. Wait while
    pregnant or nursing, or with an infection, rash or breakout on the face. If needling is
    involved, keloids, blood thinners, recent isotretinoin, autoimmune disease and cancer treatment
    all need discussing first.
  category: Vamp
  service: vamp
  keywords: [contraindications, candidate, fish allergy, shellfish, vegan, pregnancy]
  alsoAsked:
    - can I have Vamp with a fish allergy
    - am I a candidate for Vamp
    - I am allergic to seafood and want the salmon facial
    - who cannot get PDRN
    - Vamp while pregnant
    - is Vamp vegan
    - reasons to skip Vamp
    - Vamp with active acne
    - shrimp or shellfish allergy and PDRN
    - salmon DNA while breastfeeding
    - who is not suitable for the salmon DNA facial
    - what are the contraindications for PDRN
    - is the salmon sperm facial safe in pregnancy
    - can you have polynucleotides with an autoimmune disease
    - I'm allergic to salmon, is Vamp off the table
    - can I get the salmon facial if I just finished Accutane
    - is PDRN okay when I'm prone to keloids
    - can I have Vamp during chemo
    - prawns and cod give me hives and I fancy the salmon facial
    - my face has broken out in a rash and Vamp is booked
    - Vamp contraindications
    - PDRN fish allergy

- question: Is Vamp an injection, and is it FDA-approved?
  answer: >-
    It is neither. Vamp is sold as a cosmetic to be applied to the skin, and the FDA does not
    approve cosmetics. We know of no PDRN product approved for injection in the United States.
  category: Vamp
  service: vamp
  keywords: [injectable, fda approval, rejuran, evidence]
  alsoAsked:
    - is Vamp injected
    - is PDRN approved in the US
    - is Vamp the same as Rejuran
    - is Vamp topical
    - do you inject salmon DNA
    - is Vamp a filler
    - is the salmon facial FDA cleared
    - does Vamp use needles
    - are polynucleotide injections legal in America
    - is Vamp a cosmetic or a drug
    - is the salmon sperm facial an injectable
    - has the FDA approved PDRN
    - is Vamp regulated as a medicine
    - are salmon DNA injections available in the United States
    - can I get Rejuran shots like they do in Korea
    - does the salmon stuff go on my skin or under it
    - is Vamp a skin booster jab
    - can you inject polynucleotides under my eyes
    - I had polynucleotide injections in London and want the same here
    - another spa offered to inject PDRN and I doubt it's allowed
    - PDRN injections
    - Vamp FDA status
