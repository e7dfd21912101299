- question: What is an Osmosis facial?
  answer: >-
    It is a hands-on facial using products from the Osmosis skincare line, chosen for your skin on
    the day. A typical visit includes cleansing, light exfoliation, massage, a mask and finishing
    serums. It can lean toward dryness, congestion, sensitivity or dullness.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [regular facial, spa facial, what happens during, customized, blackheads]
  alsoAsked:
    - do you do regular facials
    - what is included in the Osmosis facial
    - tell me about the custom facial
    - is there a massage and mask
    - what happens in a classic facial
    - what products are used in the facial
    - a traditional spa facial
    - benefits of an Osmosis facial
    - is it like a European facial
    - do you have a basic deep cleansing facial
    - is the facial tailored to my skin type
    - steps of a hands-on facial
    - what does a facial involve
    - what should I expect during an Osmosis facial
    - what is a customized facial
    - which skin concerns does the Osmosis facial address
    - does the facial include exfoliation and serums
    - what skincare line is used in your signature facial
    - how is the Osmosis facial personalized
    - what does an esthetician do in a standard facial
    - I've never had a facial, what do they actually do
    - can I just get a normal facial with no machines
    - do I get a face massage as part of it
    - what's the deal with the Osmosis treatment on your menu
    - can you gear the facial toward my dry congested skin
    - will you pick the products after looking at my face
    - what order do things happen in during a facial
    - do you have an old-school pampering facial
    - I just want a simple cleanse, mask and massage
    - I was given an Osmosis facial and don't know what I'm in for
    - I'd like to treat my mum to a nice relaxing facial
    - looking for a bespoke facial done by hand
    - it's my first facial and I'd like a walkthrough
    - Osmosis facial
    - classic facial steps
    - custom spa facial

- question: How often should I get an Osmosis facial, and how long does it last?
  answer: >-
    We suggest coming {{osmosis-facials.schedule}}. The soft, fresh feel lasts
    {{osmosis-facials.lasts}}, depending largely on your care at home. An occasional visit is fine
    too if a standing one does not fit your budget.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [frequency, wear off, maintenance, duration]
  alsoAsked:
    - how often should I get a facial
    - are monthly facials necessary
    - how long does an Osmosis facial last
    - weeks between facials
    - when does a facial wear off
    - how many Osmosis facials do I need
    - can I come for a facial just once in a while
    - facial schedule
    - is a facial every week too frequent
    - are a few facials a year enough
    - how regularly do people see a facialist
    - can I space facials out to save money
    - recommended gap between facials
    - how often should you have a facial
    - how long do the results of a facial last
    - what is the ideal interval between facials
    - how many facials a year are recommended
    - is once a month the right frequency for a facial
    - can you get facials too often
    - how long does the glow from a facial stay
    - do facials need to be done regularly
    - when should the next Osmosis facial be scheduled
    - is a one-time facial okay
    - does home care make a facial last longer
    - how frequently do estheticians recommend coming in for facials
    - do I really have to come every four weeks for a facial
    - how soon can I get another facial
    - is every other month enough for my facials
    - can I just do a facial when I can afford it
    - how long will my skin stay this soft after the facial
    - am I overdoing it with a facial every fortnight
    - would a facial each season be enough for me
    - how often should I treat myself to a facial in my forties
    - do I have to commit to a standing facial appointment
    - why did my post-facial freshness vanish in a week
    - am I due for a facial if my last was six weeks ago
    - how do I stretch out the time between Osmosis visits
    - I can't swing a facial every single month
    - I only get a facial on my birthday
    - I want to get into a regular rhythm with facials
    - my facialist says monthly and it feels like a sales pitch
    - it's been over a year since my last facial
    - I'd like that just-had-a-facial feeling to stick around
    - I'm working out how many facials to budget for this year
    - I loved my Osmosis facial and want to know when to rebook
    - I can manage a facial about once a quarter
    - facial frequency
    - monthly facials
    - facial results duration

- question: Does an Osmosis facial hurt?
  answer: >-
    It should be relaxing. An enzyme mask may tingle, and clearing a clogged pore can pinch for a
    second. Burning is not something to put up with, so tell us and the product comes off.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [painful, feel like, extractions, sting]
  alsoAsked:
    - is the Osmosis facial painful
    - do extractions hurt
    - does the enzyme mask sting
    - what does an Osmosis facial feel like
    - do facials hurt
    - is the Osmosis facial relaxing
    - will the facial burn
    - is a regular facial uncomfortable
    - is tingling normal under the mask
    - does clearing pores pinch
    - are facials supposed to be painful
    - is stinging during a facial normal
    - how uncomfortable is blackhead extraction
    - what should I do if a mask burns during my facial
    - will it hurt when you squeeze my pores
    - can I tell you to stop if the facial smarts
    - is the enzyme bit going to feel prickly
    - will I be able to relax or is a facial ouchy
    - my last facial had my eyes watering from the pain
    - I'm a wimp and nervous my first facial will hurt
    - facial pain level
    - painful extractions

- question: Does a facial include extractions?
  answer: >-
    An Osmosis facial can include clearing blackheads and small clogged pores, usually on the nose
    and chin, and you can ask to skip that step. Sore, inflamed pimples and cysts are left alone,
    because squeezing can push them deeper and leave a scar. Cleared spots may look pink until the
    next day, and pores tend to refill over time. For deep, painful bumps or stubborn milia, see a
    dermatologist.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [blackheads, whiteheads, pimple popping, clogged pores, comedones, milia]
  alsoAsked:
    - do you squeeze spots during a facial
    - will the esthetician pop my zits
    - can a facial get blackheads out of my nose
    - are whiteheads extracted
    - can I opt out of extractions
    - do you remove milia
    - will you drain a cyst at my facial
    - do extractions scar
    - facial to unclog pores by hand
    - do blackheads refill after extraction
    - what are extractions
    - are extractions part of every facial
    - do estheticians remove blackheads
    - is it possible to have a facial without extractions
    - why are inflamed pimples not extracted
    - can a facial clear closed comedones
    - which areas are extracted during a facial
    - do pores clog up again after extractions
    - can milia be taken out during a facial
    - will you get the gunk out of my nose pores
    - can you pop this big sore one on my chin while I'm there
    - do I have to let you pick at my face
    - will she dig out my blackheads
    - can you clear my sebaceous filaments in the facial
    - why did the facialist leave my biggest spot alone
    - could you lance an under-the-skin pimple at my appointment
    - do you do the Dr. Pimple Popper thing
    - I mainly want a facial to have my pores cleaned out
    - I don't want anyone squeezing my skin
    - my chin is full of little plugs I'd like professionally removed
    - I have hard white seeds under my eyes that won't come out
    - my blackheads were back two weeks after being extracted
    - blackhead extraction
    - facial with extractions
    - comedone removal
  confirm:
    - >-
      Extractions are available in an Osmosis facial, and clients can decline them.

- question: Is there downtime after an Osmosis facial?
  answer: >-
    Expect {{osmosis-facials.downtime}}, as most people go on with their day. You may look rosy for
    a few hours, and spots where pores were cleared can show until the next day. Mention any plans
    that evening so the facial can be kept light.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [recovery, back to work, peeling, redness]
  alsoAsked:
    - will I be red after a facial
    - can I go out after an Osmosis facial
    - facial recovery time
    - can I work after a regular facial
    - will I peel after an Osmosis facial
    - marks after extractions
    - time off for a facial
    - how will I look right after a facial
    - dinner plans the night of a facial
    - will a facial leave me blotchy
    - is there any downtime after a facial
    - how long does redness last after a facial
    - can normal activities resume straight after an Osmosis facial
    - how long do extraction marks take to fade
    - is it okay to have a facial on the day of a party
    - does a classic facial need healing time
    - will skin look flushed after an Osmosis facial
    - can a facial be done on a lunch break
    - will I look like a tomato walking out of my facial
    - can I run errands right after the facial
    - will my coworkers be able to tell I just had a facial
    - am I going to be presentable for a date after my facial
    - do I need to hide at home after a facial
    - will the pinkness from my facial be gone by morning
    - can you keep the facial light since I'm going out tonight
    - how long until my nose calms down from the extractions
    - I have a Zoom call an hour after my facial
    - my cheeks are still rosy from this afternoon's facial
    - I need to go straight from my Osmosis facial to the office
    - I'm meeting friends for drinks after my facial and don't want splotches
    - I go pink easily and have photos the day after my facial
    - facial downtime
    - redness after facial
    - Osmosis recovery

- question: When will I see results from an Osmosis facial?
  answer: >-
    Skin generally looks more hydrated {{osmosis-facials.onset}}. Congestion and uneven tone shift
    slowly, over a few months of regular care. What you use every day matters more than any one
    appointment. There is little evidence that facials make a lasting difference to how skin ages.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [how soon, timeline, does it work, glow]
  alsoAsked:
    - will one facial make a difference
    - how soon does an Osmosis facial work
    - Osmosis facial results
    - will I glow after a facial
    - do regular facials really work
    - how long until facials clear congestion
    - are Osmosis facial results immediate
    - is an Osmosis facial worth it
    - are there lasting benefits to facials
    - are facials just pampering
    - do facials slow aging
    - are facials a waste of money
    - do facials matter more than home skincare
    - do facials really improve your skin
    - how long does it take to see results from facials
    - are regular facials worth the money
    - what difference does a single facial make
    - do facials prevent wrinkles
    - is there scientific evidence that facials work
    - how many facials does it take to even out skin tone
    - do facials have long-term effects on the skin
    - will I notice anything when I walk out of the facial
    - am I better off spending on good products than facials
    - will getting facials keep me looking young
    - is there any point in getting facials
    - does my skin look dewy the same day as the facial
    - how many months of facials before my clogged skin improves
    - are facials a con
    - will my face look plumper right after an Osmosis facial
    - I've had two facials and my skin looks no different
    - I suspect facials feel nice but do nothing
    - I'm hoping one facial will transform my complexion
    - my friend credits her great skin to years of facials
    - I want visible payoff if I'm paying for facials
    - facial results timeline
    - do facials work
    - facial long-term benefits

- question: What should I do before an Osmosis facial?
  answer: >-
    Rest from scrubs and over-the-counter retinol for {{osmosis-facials.restActives}}. Let us know
    about allergies, prescription creams, recent treatments and pregnancy. You can arrive in makeup,
    since cleansing is the first step.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [prepare, prep, preparation, get ready]
  alsoAsked:
    - how do I prepare for a facial
    - can I wear makeup to my facial
    - do I stop retinol before a facial
    - Osmosis facial prep
    - should I wash my face before a facial
    - what to avoid ahead of a facial
    - can I exfoliate before an Osmosis facial
    - getting ready for a regular facial
    - do I arrive bare-faced for a facial
    - should I remove foundation and mascara first
    - what do I tell the esthetician beforehand
    - what should you not do before a facial
    - how should skin be prepared for an Osmosis facial
    - is it necessary to remove makeup before a facial appointment
    - how many days before a facial should exfoliants be stopped
    - what does the esthetician need to know before a facial
    - are there any pre-facial instructions
    - should prescription creams be disclosed before a facial
    - does my face need to be clean when I arrive for a facial
    - can I turn up to my facial with a full face on
    - is it bad that I used a scrub the night before my facial
    - do I need to lay off my retinol serum for the facial
    - will you take my makeup off or should I
    - should I mention my nut allergy when I come for a facial
    - anything I should do the morning of my facial
    - do I tell the facialist I had Botox recently
    - can I do my usual skincare the week before a facial
    - I'm coming to my facial straight from work wearing foundation
    - my first facial is Saturday and I don't know how to prep
    - I use a retinol night cream and have a facial in three days
    - I feel awkward going out barefaced on the way to my facial
    - I exfoliate daily and just booked an Osmosis facial
    - pre-facial tips
    - makeup before facial
    - facial preparation

- question: What should I do after an Osmosis facial?
  answer: >-
    Leave your skin alone for the evening, with no picking, steam or heavy makeup. Wear sunscreen
    the next day and allow {{osmosis-facials.restActives}} before you exfoliate. If you took
    products home, start them one by one.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [aftercare, post care, wash face, what to avoid]
  alsoAsked:
    - can I wear makeup after a facial
    - facial aftercare
    - when can I wash my face after a facial
    - can I work out after an Osmosis facial
    - what not to do after a facial
    - sun after a facial
    - when can I exfoliate after a facial
    - steam or sauna after an Osmosis facial
    - can I touch or pick my skin post-facial
    - when to start new products after a facial
    - how should I look after my skin following a facial
    - what should be avoided after an Osmosis facial
    - how long after a facial can a scrub be used
    - is sunscreen needed the day after a facial
    - what is the best evening routine after a facial
    - how should products bought at a facial be introduced
    - are hot showers okay after a facial
    - what are the aftercare rules for a classic facial
    - can I put foundation on tonight after my facial
    - should I just leave my face alone once I'm home from the facial
    - can I hit the steam room after my facial
    - when can I use my glycolic toner again after a facial
    - do I do my nighttime skincare after a facial or skip it
    - is it okay to squeeze a spot the facialist missed
    - can I sunbathe the day after my facial
    - can I use all my new Osmosis stuff at once after the facial
    - just had a facial and don't want to undo it
    - I can't stop touching my face since the facial
    - I left my facial with a bag of serums and no idea where to begin
    - I've got the sauna booked right after my facial
    - I used an exfoliating brush the morning after my facial
    - post-facial care
    - exfoliating after facial
    - makeup after facial

- question: Can an Osmosis facial cause side effects?
  answer: >-
    Mild redness, dryness or a small breakout can follow. Plant-based ingredients can trigger
    allergies just as synthetic ones do. Stop using anything that burns or itches, and call
    {{clinic.phone}} if it does not settle.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [risks, is it safe, purging, reaction, irritation]
  alsoAsked:
    - I broke out after my facial
    - is purging after a facial normal
    - is the Osmosis facial safe
    - my skin is irritated after a facial
    - risks of an Osmosis facial
    - can I react to Osmosis products
    - itchy after a facial
    - rash from a facial
    - can a facial bring out spots or zits
    - could my skin look worse after a facial
    - can botanical facial products cause allergy
    - dry flaky face following a facial
    - can a facial cause breakouts
    - what are the side effects of a facial
    - is it possible to be allergic to natural facial products
    - why does skin get pimples after a facial
    - is dryness normal after an Osmosis facial
    - what should I do about a bad reaction to a facial
    - are there any downsides to getting a facial
    - can a facial irritate the skin
    - will I get a face full of spots from a facial
    - why is my skin bumpy two days after my facial
    - is my face meant to itch like this after a facial
    - could the plant extracts in the facial give me hives
    - should I stop the serum that's been burning since my facial
    - did the facial give me acne
    - can a facial mess up my skin
    - who do I call if my face won't settle after the facial
    - my skin was clear until I had a facial
    - I'm scared a facial will trigger a breakout
    - I woke up with whiteheads the morning after my facial
    - my face has felt tight and parched since the Osmosis treatment
    - I think I reacted to something in the mask
    - post-facial breakout
    - facial allergic reaction
    - skin purging facial

- question: Who should postpone an Osmosis facial?
  answer: >-
    Reschedule for a cold sore, skin infection, sunburn or a flare of rosacea or eczema, or while
    healing from another procedure. Ask your prescriber first if you take isotretinoin or are in
    cancer treatment. During pregnancy or nursing, the vitamin A serums need to be left out.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [contraindications, candidate, who should not, pregnant, accutane]
  alsoAsked:
    - who should not get a facial
    - can I get a facial with a sunburn
    - Osmosis facial during a flare
    - am I a candidate for an Osmosis facial
    - when should I skip a facial
    - Osmosis facial while pregnant
    - facial while healing from another procedure
    - reasons to put off a facial
    - facial with a fever blister or infection
    - which serums are left out for expectant mothers
    - what are the contraindications for a facial
    - when should a facial be rescheduled
    - is a facial allowed during a rosacea flare-up
    - does a facial need a doctor's approval during cancer treatment
    - should I cancel my facial if I feel a cold sore coming
    - can I have the Osmosis facial while I'm on Accutane
    - is a facial okay when I'm still peeling from laser
    - can you leave out the vitamin A since I'm breastfeeding
    - I got burnt at the beach and my facial is tomorrow
    - my eczema has erupted right before my facial appointment
    - facial contraindications
    - facial with impetigo

- question: Can I have an Osmosis facial if my skin is sensitive?
  answer: >-
    Often, yes, because the products and pressure can be scaled back. Bring the names of anything
    that has bothered your skin before, and ask to try a small patch first. A facial will not treat
    rosacea or eczema, so book when those are quiet.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [reactive skin, gentle facial, patch test, easily irritated]
  alsoAsked:
    - is there a gentle facial for sensitive skin
    - my skin reacts to everything and I want a facial
    - can you patch test before a facial
    - facial for easily irritated skin
    - will a facial be too harsh for me
    - calming facial
    - Osmosis facial for reactive skin
    - is Osmosis okay for delicate skin
    - my face stings with most products but I want a facial
    - can the facial be made milder
    - are facials suitable for sensitive skin
    - can a facial be adapted for skin that reacts easily
    - is a test patch available before an Osmosis facial
    - will a facial treat rosacea or eczema
    - can you go easy on my touchy skin during the facial
    - could I have a facial while my rosacea is calm
    - should I bring a list of products that have irritated me
    - can you use lighter pressure and milder stuff on my face
    - my skin throws a fit at anything new but I'd love a facial
    - I have thin fussy skin and I'm wary of spa facials
    - sensitive skin facial
    - soothing gentle facial

- question: How do I choose a good esthetician for a facial?
  answer: >-
    Start with a current license, which you can look up with the California Board of Barbering and
    Cosmetology. A good esthetician asks about your medicines, allergies and routine, works with
    clean hands and tools, and does not pressure you to buy. They also send you to a dermatologist
    for anything that needs a diagnosis. Call or text {{clinic.phone}} to ask who would give your
    facial and about their experience with skin like yours.
  category: Osmosis Facials
  service: osmosis-facials
  keywords: [aesthetician, facialist, beautician, license, qualifications, red flags]
  alsoAsked:
    - what should I look for in a facialist
    - how to find a trustworthy aesthetician
    - who performs the facials
    - is my esthetician licensed
    - questions to ask before booking a facial
    - red flags at a facial spa
    - what training does a beauty therapist need
    - can I request a particular esthetician
    - signs of a skilled skin therapist
    - will my facialist push products on me
    - how to vet a facial provider
    - how do I find a good esthetician
    - how can an esthetician's license be verified in California
    - what qualifications should a facialist have
    - what makes a great skin care therapist
    - how do I know if my facial lady is any good
    - is it a bad sign if she never asked about my allergies or medicines
    - who would be doing my facial and how experienced are they
    - do you have an aesthetician who knows skin like mine
    - my last esthetician gave me the hard sell and I want someone better
    - I'm new in town and need a facialist I can trust
    - choosing an esthetician
    - esthetician credentials

- question: What is LED light therapy, and does it work?
  answer: >-
    LED therapy shines low-level red, blue or near-infrared light on the skin, without ultraviolet
    rays and usually with no more than mild warmth. Small studies suggest modest help for mild acne
    and, less certainly, fine lines after repeated sessions, so expect little from one visit, and
    home masks vary widely in strength. It can cause redness or darkening and its long-term effects
    are not well studied, so wear eye protection and ask your doctor first if you have melasma, an
    eye condition, seizures or sensitivity to light from an illness or medicine. Call or text
    {{clinic.phone}} to ask which light we use, what it costs and how to add it to a visit.
  category: Osmosis Facials
  keywords: [red light therapy, blue light, LED mask, near-infrared, photobiomodulation, LED facial, Celluma, Omnilux]
  alsoAsked:
    - do you offer red light therapy
    - is an LED face mask worth buying
    - does blue light kill acne bacteria
    - does red light build collagen or reduce wrinkles
    - can I add LED to my facial
    - what is the LED therapy in the special offer
    - is LED light bad for your eyes
    - side effects of LED treatment
    - home light mask versus professional LED panel
    - how many LED sessions to see a change
    - is LED the same as laser or a tanning bed
    - who should avoid light therapy
    - does an LED facial hurt
    - is red light a fad
    - what does LED light therapy do for skin
    - does red light therapy really work
    - what is the difference between red and blue light therapy
    - is LED therapy safe
    - can LED light make melasma worse
    - does LED therapy use UV rays
    - what is near-infrared light good for
    - are at-home LED masks effective
    - do those glowing face masks do anything
    - is an Omnilux or CurrentBody mask a waste of money
    - will blue light help my spots
    - do I need goggles under the red lamp
    - can I use LED if I have epilepsy
    - will I notice anything after one light session
    - how much is the LED add-on
    - is light therapy okay with medicine that makes me sun sensitive
    - I keep seeing red light masks all over TikTok
    - thinking of trying LED for my fine lines
    - skeptical that colored lights can change my skin
    - my face looks darker since I started using a light mask
    - I'd like some red light after my facial
    - LED facial
    - red light benefits
    - LED phototherapy
  confirm:
    - who: clinician
      text: >-
        The clinic offers LED therapy, as the special offer says. Name the device and check these
        cautions against its manual.
