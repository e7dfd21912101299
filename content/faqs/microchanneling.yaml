- question: What is microchanneling, and is it the same as microneedling?
  answer: >-
    Microchanneling is one kind of microneedling, in which fine needles are stamped straight into
    the skin instead of rolled or dragged. The tiny openings set off a repair response that makes
    new collagen. People choose it mainly for acne scars, fine lines and rough texture.
  category: Microchanneling
  service: microchanneling
  keywords: [how it works, difference, procell, micro needling, large pores]
  alsoAsked:
    - do you do microneedling
    - how does microchanneling work
    - microchanneling vs microneedling
    - what is Procell
    - what is microneedling good for
    - the treatment with tiny needles
    - collagen induction therapy
    - benefits of microneedling
    - is it like SkinPen or Dermapen
    - why does pricking the skin build collagen
    - stamping versus dragging the needles
    - explain skin needling
    - what is a micro-needle facial
    - what is microneedling
    - how does microneedling work
    - what is the difference between microneedling and microchanneling
    - what does microchanneling treat
    - what does a microneedling treatment involve
    - how does skin needling stimulate collagen
    - is microchanneling a type of microneedling
    - what is microchanneling used for
    - is microneedling available at your clinic
    - what does microneedling do to the skin
    - why are the needles stamped rather than rolled
    - what is percutaneous collagen induction
    - what's the deal with microneedling
    - how can poking holes in my face be good for it
    - is microchanneling just a fancy name for needling
    - can you explain microneedling like I'm five
    - why do people get their faces needled
    - is Procell the same thing as regular microneedling
    - do you use a stamp or a roller
    - what's that facial with loads of little pins
    - can I get derma needling with you
    - what's the point of making tiny channels in the skin
    - is micro channeling what I know as Dermapen
    - what am I actually signing up for with microchanneling
    - everyone keeps talking about microneedling and I don't know what it is
    - I was looking for microneedling but only see microchanneling listed
    - never heard the word microchanneling before
    - I'd like to understand the idea behind skin needling
    - my sister had her face stamped with fine needles and I'm intrigued
    - I heard tiny injuries trick skin into repairing itself
    - total beginner wanting the basics on micro needling
    - confused by all the different names for needling
    - interested in the collagen treatment that uses micro punctures
    - microchanneling meaning explained
    - derma stamping treatment
    - professional skin needling

- question: Does microchanneling hurt?
  answer: >-
    Most people describe a quick prickling that is sharper over the forehead and upper lip.
    Afterward the face feels hot and tight, like a mild sunburn. Ask about numbing cream when you
    book, and do not apply your own.
  category: Microchanneling
  service: microchanneling
  keywords: [painful, feel like, numbing, needles, uncomfortable]
  alsoAsked:
    - is microneedling painful
    - do you numb for microneedling
    - what does microchanneling feel like
    - how bad is Procell
    - pain level of microneedling
    - do the tiny needles sting
    - is microchanneling uncomfortable
    - does microneedling hurt more than Botox
    - squeamish about a face full of pinpricks
    - is Dermapen sore on the forehead
    - can I bring my own lidocaine for needling
    - does needling feel like sandpaper
    - hot tight face during microneedling
    - does microneedling hurt
    - how painful is microchanneling
    - is numbing cream applied before microneedling
    - which parts of the face are most sensitive during needling
    - what sensation should I expect during Procell
    - is topical anesthetic available for microchanneling
    - can microneedling be done without numbing
    - is skin needling tolerable for most people
    - does the face burn right after microneedling
    - is collagen induction therapy painful
    - does microchanneling feel prickly or sharp
    - should I apply numbing cream at home before microneedling
    - how much is SkinPen going to hurt
    - will I cry during microneedling
    - is needling as brutal as it looks
    - can I slap on some Emla before my microchanneling
    - does microneedling feel like getting a tattoo
    - will I feel every little needle
    - is the upper lip the worst bit of needling
    - I'm a big baby, can I handle microneedling
    - how would you rate Dermapen pain out of ten
    - does the stamping thing smart
    - can you freeze my face first so I don't feel the needling
    - will my cheeks feel on fire when the microchanneling is done
    - I have zero pain tolerance but want microneedling
    - videos of skin needling look like torture
    - my last microneedling was agony on the forehead
    - nervous about hundreds of tiny needles going into my face
    - a friend said microneedling feels like a cat scratching you
    - I want to be properly numb for Procell
    - the ouch factor is what's putting me off microchanneling
    - I bought lidocaine gel to use before my needling appointment
    - dreading the stinging during my first micro needling
    - microneedling pain scale
    - microchanneling numbing cream
    - skin needling discomfort

- question: How much downtime is there after microchanneling?
  answer: >-
    Allow {{microchanneling.downtime}} for redness and tightness, though some people stay pink a day
    longer. Pinpoint bleeding can happen during the session, and light flaking can follow. Desk work
    the next day is usually fine if you do not mind looking flushed.
  category: Microchanneling
  service: microchanneling
  keywords: [recovery, healing time, time off work, red face, peeling]
  alsoAsked:
    - how long will I be red after microneedling
    - microneedling recovery
    - can I work the day after microchanneling
    - will I peel after microneedling
    - how many days to heal from Procell
    - what will my face look like after microneedling
    - do I need time off for microchanneling
    - can I go out after microneedling
    - does microneedling make you bleed
    - will I look sunburnt after needling
    - flaky dry skin days after microneedling
    - needling on Friday and office on Monday
    - pinpoint blood spots from microchanneling
    - what is the downtime for microneedling
    - how long does skin take to heal after microchanneling
    - how many days does redness last after skin needling
    - is peeling normal after microneedling
    - when can I return to work after microneedling
    - what does the skin look like the day after Procell
    - is bleeding during microchanneling normal
    - how much social downtime does SkinPen involve
    - what is microneedling recovery like day by day
    - how long does tightness last after needling
    - can microchanneling be done on a lunch break
    - does collagen induction therapy need recovery time
    - will I look like a tomato after microneedling
    - how long do I have to hide indoors after needling
    - can I be on Zoom the morning after microchanneling
    - is a weekend enough to get over Dermapen
    - when will my face calm down from the needling
    - will people be able to tell I had microneedling yesterday
    - am I going to walk out with a bloody face
    - is it ok that I'm still pink on day three of microneedling
    - will my skin shed like a snake after Procell
    - should I book the next day off for skin needling
    - how soon will I look normal after micro needling
    - can I do the school pickup after microchanneling without scaring anyone
    - I have dinner plans the night of my microneedling
    - my face is flushed and tight the morning after needling
    - I work with customers and can't be beetroot for a week after microchanneling
    - little flakes are coming off my cheeks since the microneedling
    - I can only spare two days to recover from needling
    - worried I'll look raw after SkinPen
    - got an interview three days after my microchanneling
    - I look like I caught the sun since yesterday's Procell
    - trying to plan my work week around microneedling redness
    - microneedling healing time
    - microchanneling redness duration
    - post needling flaking

- question: When will I see results from microchanneling?
  answer: >-
    Collagen forms slowly, so the first real changes in texture take weeks. Skin can keep improving
    for {{microchanneling.fullResult}}. Scars usually need several sessions, and how much they
    change differs from person to person.
  category: Microchanneling
  service: microchanneling
  keywords: [how soon, timeline, start working]
  alsoAsked:
    - how soon does microneedling work
    - will one microchanneling make a difference
    - when does collagen build after needling
    - no change after my first microneedling
    - microneedling results timeline
    - how long until Procell shows
    - when do microneedling results peak
    - does skin keep improving after needling
    - weeks until texture looks smoother from microneedling
    - how long does it take to see results from microneedling
    - are microchanneling results immediate
    - when are the final results of skin needling visible
    - how long does new collagen take to form after microneedling
    - when do acne scars begin to improve with needling
    - is there a visible difference after a single microneedling session
    - how many months does skin go on improving after Procell
    - how quickly does microchanneling smooth texture
    - when will I get that microneedling glow
    - is two weeks too early to judge my needling
    - why does my skin look the same after SkinPen
    - will I wake up with better skin the day after microchanneling
    - how long till Dermapen kicks in
    - when do my fine lines start softening after microneedling
    - if I get needled now will it show by spring
    - am I meant to notice anything yet from my Procell
    - a month since microneedling and my pitted scars haven't budged
    - getting impatient waiting for the collagen to come in
    - I expected an overnight transformation from needling
    - my friend saw changes from microchanneling much sooner than I have
    - I want to know when the payoff from microneedling comes
    - disappointed that my cheeks are still bumpy ten days after needling
    - microchanneling results timeframe
    - needling collagen timeline

- question: How often should I have microneedling, and how many sessions will I need?
  answer: >-
    A common plan is three to six sessions about four to six weeks apart, with acne scars at the
    higher end or beyond. Studies have used many schedules and none is proven best, but skin needs
    to heal fully in between, and going too often adds irritation. Allow
    {{microchanneling.fullResult}} to judge the result before deciding on more or on an occasional
    top-up. Ask for an estimate of your whole course at a free consultation, or call or text
    {{clinic.phone}}.
  category: Microchanneling
  service: microchanneling
  keywords: [frequency, how far apart, number of treatments, series, interval, schedule, microchanneling]
  alsoAsked:
    - how often should I get microneedling
    - how many microneedling sessions do I need
    - how many rounds of microchanneling
    - when to repeat microchanneling
    - weeks between Procell appointments
    - can I microneedle every week
    - is monthly needling too much
    - can you overdo microneedling
    - how many SkinPen or Dermapen visits for scars
    - how long is a course of skin needling
    - how many times a year for microneedling
    - how soon can I book my second needling
    - how many microneedling treatments are recommended
    - how far apart should microchanneling sessions be
    - how frequently can skin needling be done safely
    - is one session of microneedling enough
    - what is a typical microneedling treatment plan
    - how many needling sessions do acne scars take
    - what is the minimum gap between microneedling appointments
    - does microchanneling have to be done as a series
    - how many Procell treatments are needed for fine lines
    - what happens if microneedling is done too often
    - is there an ideal schedule for collagen induction therapy
    - how long should skin rest between needling treatments
    - how many times will I have to come in for microneedling
    - can I get needled again after just two weeks
    - do I really need six rounds of SkinPen
    - would three goes of Dermapen do it
    - is it bad if I leave two months between microchanneling visits
    - can I cram my needling sessions closer together
    - should I be getting microneedled once a month
    - how do I know if I need more sessions after my third needling
    - is fortnightly micro needling ok
    - can you estimate how many Procell visits my skin will take
    - when am I due for my next microchanneling
    - will deep scars need more than six needling appointments
    - I was told I need a course of four microneedling treatments
    - I can only commit to one or two needling sessions
    - my skin is getting irritated from microneedling every ten days
    - trying to map out my microchanneling appointments for the year
    - finished three rounds of needling and wondering whether to carry on
    - every clinic quotes a different number of microneedling sessions
    - I'd like to do needling as often as possible to speed things up
    - my last SkinPen was five weeks ago and I'm ready for another
    - I don't want to be sold more microchanneling visits than I need
    - microneedling session spacing
    - skin needling frequency
    - microchanneling series length
  confirm:
    - who: clinician
      text: >-
        The usual course described here agrees with the clinic's own number of sessions and spacing.

- question: How long do microchanneling results last?
  answer: >-
    Results can last {{microchanneling.lasts}}. Skin goes on aging, so softened lines gradually
    return, and some people book an occasional maintenance session. Daily sunscreen and not smoking
    help protect the collagen you have.
  category: Microchanneling
  service: microchanneling
  keywords: [permanent, wear off, duration, maintenance]
  alsoAsked:
    - is microneedling permanent
    - does microchanneling wear off
    - microneedling maintenance
    - how long do the effects of Procell stay
    - do I have to keep doing microneedling
    - how many months does microneedling last
    - will lines return if I quit needling
    - how to preserve collagen from microneedling
    - does smoking undo microneedling
    - how long do microneedling results last
    - are the effects of skin needling temporary
    - how long does the collagen from microchanneling remain
    - what happens when you stop microneedling
    - how can microneedling results be prolonged
    - do microchanneling results last a full year
    - is upkeep required after a course of needling
    - does sunscreen help microneedling results last
    - will my skin go back to how it was after Procell
    - how long will I stay smooth after SkinPen
    - is needling a forever thing or does it fade
    - will I need a touch-up a year after microchanneling
    - do my wrinkles creep back once I'm done with Dermapen
    - how do I hang on to my microneedling results
    - will cigarettes make my needling wear off sooner
    - how much mileage do you get out of micro needling
    - my fine lines are reappearing a year after microneedling
    - I don't want to spend on needling if it only lasts weeks
    - love my skin since microchanneling and want to keep it this way
    - the benefits of last year's Procell seem to be fading
    - I was hoping microneedling would be a lasting fix
    - worried normal aging will cancel out my needling
    - microneedling results longevity
    - microchanneling lasting effects

- question: Does microchanneling help acne scars?
  answer: >-
    It can make shallow, rolling acne scars less noticeable over a course of sessions, though it
    rarely erases them. Deep ice-pick scars respond less, and raised keloid scars should not be
    needled. Active breakouts need to be under control first.
  category: Microchanneling
  service: microchanneling
  keywords: [pitted skin, pockmarks, scarring, indents, boxcar scars]
  alsoAsked:
    - microneedling for acne scars
    - will needling smooth my pitted cheeks
    - does Procell work on scars
    - can microneedling fix ice-pick scars
    - microchanneling for pockmarks
    - how much do scars improve with microneedling
    - microneedling on old scars
    - rolling or boxcar scars and needling
    - can needling fill craters left by cystic acne
    - Dermapen for dented uneven cheeks
    - will microneedling remove scars completely
    - atrophic scarring and skin needling
    - should acne be clear before needling scars
    - is microneedling effective for acne scarring
    - what types of acne scars respond best to microneedling
    - can microneedling get rid of acne scars
    - will microchanneling improve indented scars
    - does collagen induction therapy repair depressed scars
    - is SkinPen good for scars left by pimples
    - does microneedling work on deep acne scars
    - can skin needling flatten raised acne scars
    - how much improvement in pitting is realistic with microchanneling
    - is microneedling better for shallow scars or narrow deep ones
    - can years-old acne scars still be improved by needling
    - why do ice-pick scars respond poorly to microneedling
    - will I ever get smooth cheeks again if I needle my scars
    - I picked my spots as a teen, can microneedling undo the damage
    - would needling do anything for the little holes my acne left
    - can I start needling my scars while I still get the odd zit
    - has anyone actually had their acne pits fade from microneedling
    - my skin's finally clear, is microneedling the next step for the scarring
    - will Dermapen plump up the divots on my temples
    - am I kidding myself that needling will wipe out my pockmarks
    - are my acne scars too severe for micro needling to help
    - could Procell even out the wavy scarring along my jaw
    - I'm 45, is it too late to microneedle my teenage acne scars
    - would a course of needling make my scars less obvious in photos
    - bad acne left my face pitted and I'm considering microneedling
    - foundation sinks into my acne dents and I hope needling can level them
    - I want microneedling to get rid of the scars from my breakouts
    - my cheeks look like the surface of the moon and someone suggested needling
    - I'd be happy if microchanneling just softened my scars a bit
    - overhead lighting shows every acne indent so I'm looking into SkinPen
    - a dermatologist said my rolling scars might suit skin needling
    - my son is self-conscious about his acne scarring and wants microneedling
    - I can't afford laser so I'm pinning my hopes on needling for my scars
    - microneedling pitted scars
    - boxcar scars Dermapen
    - acne scar needling

- question: Is microneedling worth it for fine lines, pores or uneven tone?
  answer: >-
    It can be, if you want a modest, gradual change and can budget for several sessions. The best
    evidence is for shallow acne scars and fine wrinkles, while pores and uneven tone are less
    studied and outside the FDA-authorized uses. It will not lift sagging skin or stop the lines
    made by frowning, and it can darken melasma or marks in skin that pigments easily. If breakouts
    are still active, treat those first.
  category: Microchanneling
  service: microchanneling
  keywords: [value, wrinkles, hyperpigmentation, texture, anti-aging, evidence, microchanneling]
  alsoAsked:
    - does microneedling actually work or is it hype
    - is skin needling a waste of money
    - who gets the most out of microchanneling
    - will needling soften forehead wrinkles
    - microneedling for smoker's lines around the mouth
    - can microneedling shrink large pores
    - does needling fade pigmentation or blotchy tone
    - microneedling for rough bumpy texture
    - does microneedling tighten loose skin
    - is Procell good for crepey aging skin
    - is there science behind microneedling
    - should I try needling for sun-damaged skin
    - what are the benefits of microneedling
    - does microneedling reduce wrinkles
    - is microneedling effective for anti-aging
    - what skin concerns does microchanneling improve
    - is microneedling good value for money
    - can microneedling improve skin texture
    - does microneedling even out the complexion
    - will microneedling lift jowls
    - can microneedling make melasma worse
    - is microneedling FDA authorized for enlarged pores
    - does skin needling help crow's feet
    - how dramatic a change can microneedling make
    - will microneedling make me look younger
    - should I splurge on microneedling or save my cash
    - would needling sort out my orange peel skin
    - can I get rid of my elevens with microneedling
    - is micro needling all it's cracked up to be
    - I'm in my fifties, would Dermapen do much for my little lines
    - will needling help the brown marks my spots left behind
    - why is everyone raving about microneedling, does it really deliver
    - can I expect glass skin from a few rounds of SkinPen
    - is there any point in needling if my main issue is sagging
    - would microchanneling blur the open pores on my nose
    - I'm on a tight budget, does needling justify the price
    - I've spotted my first fine lines and I'm tempted by microneedling
    - my skin is patchy and dull and a coworker swears by needling
    - I don't want to pay for a course of microneedling and see no difference
    - my pores are huge and I'm hoping Procell will refine them
    - I'm skeptical that poking tiny holes in my face fixes wrinkles
    - I'd like a subtle refresh and keep hearing about collagen induction
    - on the fence about microneedling for my uneven coloring
    - I have faint creases on my cheeks and want to try skin needling
    - my hyperpigmentation bugs me and microneedling keeps getting recommended
    - microneedling benefits
    - microneedling for wrinkles
    - needling open pores

- question: Can microneedling be used on stretch marks, the neck or the body?
  answer: >-
    Microneedling is used on the neck, chest, hands and stretch marks, but those uses are off-label,
    since FDA authorization covers only facial acne scars, facial wrinkles and abdominal scars.
    Small studies suggest that a series can make stretch marks less noticeable, though nothing
    erases them. Body skin tends to heal more slowly than the face, and raised keloid scars should
    not be needled. Call or text {{clinic.phone}} to ask which areas we treat.
  category: Microchanneling
  service: microchanneling
  keywords: [striae, body areas, stomach, thighs, décolletage, hands, surgical scar, microchanneling]
  alsoAsked:
    - where can microneedling be done besides the face
    - needling for pregnancy stretch marks on my tummy
    - does microneedling fade white or silver stretch marks
    - microchanneling on neck and décolletage
    - can the backs of hands be needled
    - microneedling on thighs, hips or buttocks
    - Dermapen on a C-section or tummy tuck scar
    - can you needle scars on my back
    - which areas do you microneedle
    - is body microneedling FDA cleared
    - skin needling for striae
    - microneedling on arms or knees
    - does microneedling work on stretch marks
    - what areas of the body can be treated with microchanneling
    - can microneedling soften neck lines
    - is microneedling only for the face
    - does body skin take longer to heal from needling
    - is needling the chest an off-label use
    - can microneedling improve a surgical scar on the abdomen
    - will skin needling remove stretch marks completely
    - can I get my belly needled after having twins
    - would microneedling fade the tiger stripes on my bum
    - could you do my neck too when you needle my face
    - will Dermapen help the crinkly skin on my cleavage
    - can I have microneedling on my legs
    - is SkinPen any good for purple stretch marks on breasts
    - can I get the acne scars on my shoulders microneedled
    - do you do needling below the chin
    - I have growth spurt marks on my lower back and want them needled
    - bodybuilding left stretch marks on my biceps and I'm considering microneedling
    - I'd like to try needling on my tech neck creases
    - I hide my stomach at the beach because of stretch marks
    - my hands look papery and I wondered about microchanneling them
    - stretch mark treatment
    - neck microneedling
    - body skin needling

- question: How should I prepare for microchanneling?
  answer: >-
    Stop retinol {{microchanneling.pauseRetinoids}} ahead, and allow
    {{microchanneling.afterInjectables}} after Botox, filler or threads. Tell us about cold sores,
    metal allergies and blood thinners. Never pause a prescription, including tretinoin, without
    asking the prescriber.
  category: Microchanneling
  service: microchanneling
  keywords: [prep, before appointment, get ready, antiviral]
  alsoAsked:
    - what to do before microneedling
    - when do I stop retinol before microchanneling
    - microneedling prep
    - what to avoid ahead of Procell
    - getting ready for microneedling
    - do I pause tretinoin for needling
    - how long after Botox can I microneedle
    - instructions before microchanneling
    - do I need Valtrex before needling
    - nickel allergy and microneedling needles
    - pause Differin or Retin-A for microneedling
    - had filler recently and booked needling
    - how do I prepare my skin for microneedling
    - what are the pre-treatment guidelines for skin needling
    - which skincare products should be stopped before microneedling
    - how many days without retinoids before Dermapen
    - how long should I wait after filler to have microneedling
    - what should I tell my provider before microchanneling
    - how soon after a thread lift can skin be needled
    - what gap is needed between Dysport and a later microneedling session
    - I used retinol last night, can I still be needled tomorrow
    - got tox last week, is it too soon for SkinPen
    - anything I need to do in the days leading up to needling
    - do I have to come off my prescription face cream for Procell
    - should I mention I get fever blisters before my needling appointment
    - can I keep using my vitamin A serum right up to microneedling
    - do I need to flag my daily aspirin before I'm needled
    - will needling be okay ten days after my cheek filler
    - my first microneedling is on Friday and I want to be ready
    - I'm on nightly tret and have microchanneling coming up
    - cheap earrings give me a rash and I've booked skin needling
    - I just had my forehead injected and want to schedule microneedling next
    - I forgot to stop my retinoid ahead of my Dermapen session
    - microneedling pre-care
    - before needling checklist
    - retinol before microneedling

- question: What should I do after microchanneling?
  answer: >-
    Keep your face clean and free of makeup and sweat for {{microchanneling.bareSkin}}. Use a mild
    cleanser and plain moisturizer, leaving retinol, acids and vitamin C for
    {{microchanneling.resumeActives}}. Stay shaded on the first day and wear sunscreen from then on.
    Botox or filler in the same area commonly waits about {{microchanneling.afterInjectables}},
    until the skin has fully healed.
  category: Microchanneling
  service: microchanneling
  keywords: [aftercare, post care, wear makeup, exercise, gym, wash face]
  alsoAsked:
    - when can I wear makeup after microneedling
    - microneedling aftercare
    - can I work out after microchanneling
    - when can I wash my face after needling
    - what do I put on my skin after microneedling
    - sun after microchanneling
    - when can I use retinol or vitamin C after microneedling
    - what not to do after Procell
    - how long after microneedling until Botox or filler
    - injections following skin needling
    - which moisturizer on freshly needled skin
    - sweating or sauna after Dermapen
    - when does sunscreen go back on after needling
    - restart glycolic or salicylic acid after needling
    - how do I care for my skin after microneedling
    - what should be avoided after microneedling
    - what are the post-treatment instructions for microchanneling
    - which cleanser is best after skin needling
    - how long should I stay out of the sun after microneedling
    - when can a normal skincare routine resume after needling
    - is it safe to exercise the day after microneedling
    - how long after microneedling can dermal filler be injected
    - what products are safe to use after SkinPen
    - should SPF be worn after microchanneling
    - why is makeup not allowed for 24 hours after needling
    - when can exfoliating toners be used again after microneedling
    - can I put concealer on the morning after Dermapen
    - I got needled today, what goes on my face tonight
    - is CeraVe okay to slap on after microneedling
    - can I go for a run tonight if I was just needled
    - when can I go back on my actives after micro needling
    - can I shower after my microneedling session
    - had Procell on Monday, can I get my lips filled this week
    - is hot yoga off limits right after skin needling
    - can I sit outside at my kid's game after microchanneling
    - do I really have to skip foundation after being needled
    - how do I baby my face for the first few days post needling
    - can I book tox for a few days after my SkinPen
    - I accidentally used my vitamin C serum right after microneedling
    - I'm going to the beach the day after skin needling
    - just home from microchanneling and I've lost the care sheet
    - I want to get back to my AHAs now the needling is done
    - I got sweaty at the gym hours after Dermapen
    - my face is freshly needled and I'm not sure which cream to use
    - I'd like to follow my microneedling with Juvederm as soon as it's allowed
    - I wear a full face for work and my needling is the night before
    - I put BB cream on straight after being needled
    - post microneedling care
    - makeup after needling
    - sunscreen after Dermapen

- question: What are the side effects of microchanneling?
  answer: >-
    Expect redness, tightness and a little swelling. Infection, cold sores and dark patches are less
    common, with darkening more likely in deeper skin tones; track marks and inflamed lumps are
    rare. New or worse scarring is also rare, and is more likely if you form keloids or the skin
    gets infected. Call {{clinic.phone}} the same day for fever, pus or spreading redness.
  category: Microchanneling
  service: microchanneling
  keywords: [risks, is it safe, complications, hyperpigmentation, granuloma]
  alsoAsked:
    - is microneedling safe
    - I broke out after microneedling
    - can microneedling cause scars or dark spots
    - risks of microchanneling
    - track marks after needling
    - can microneedling damage my skin
    - bumps and itching after Procell
    - infection from microneedling
    - can needling make scarring more noticeable
    - could microneedling ruin my skin texture
    - grid pattern or tram lines from needling
    - puffy face after Dermapen
    - what can go wrong with skin needling
    - what are the dangers of microneedling
    - does microneedling have any side effects
    - can microneedling cause hyperpigmentation
    - is swelling normal after skin needling
    - what are the signs of infection after microchanneling
    - can microneedling trigger a cold sore
    - how common are complications from SkinPen
    - can microneedling leave permanent marks
    - what are the disadvantages of microneedling
    - does microneedling cause granulomas
    - is it normal for skin to feel tight after needling
    - when should I call about a reaction to microchanneling
    - could needling leave me with more scars than I started with
    - why is my face red and swollen from Dermapen
    - will I end up with brown patches from needling my olive skin
    - is micro needling bad for your face
    - what are these scratch lines on my cheeks since microneedling
    - can my skin end up worse than before if I get it needled
    - should I worry about little hard lumps since Procell
    - how likely am I to get a botched microneedling job
    - does needling make you purge or get pimples
    - is there a catch with microneedling, like lasting harm
    - can all those tiny punctures get germs in them
    - why has my skin gone darker where I was needled
    - I've read microneedling horror stories and now I'm scared
    - I'm afraid needling will wreck my face
    - I have rows of tiny dots that haven't faded since SkinPen
    - my cheeks feel hot and taut after skin needling
    - a blister came up on my lip two days after microchanneling
    - I'm worried my acne pits will get deeper from microneedling
    - small whiteheads popped up all over after my Dermapen
    - my friend got discoloration from needling and it put me off
    - I've got a bumpy rash where the microneedling was done
    - microneedling gone wrong
    - microneedling complications
    - needling adverse effects

- question: Who should not have microchanneling?
  answer: >-
    Put it off during pregnancy or nursing, or while you have active acne, an infection, sunburn or
    an eczema or psoriasis flare. Keloids, blood thinners and isotretinoin within
    {{microchanneling.isotretinoinWait}} are also reasons to hold off. Skin cancer, recent cancer
    treatment or autoimmune disease calls for your physician's consent. FDA authorization for
    microneedling devices starts at age {{microchanneling.minimumAge}}.
  category: Microchanneling
  service: microchanneling
  keywords: [contraindications, candidate, pregnant, accutane, age limit]
  alsoAsked:
    - am I a candidate for microneedling
    - can I microneedle with active acne
    - microchanneling if I get keloids
    - who should avoid microneedling
    - microneedling with eczema or psoriasis
    - can I do Procell with rosacea
    - reasons not to have microchanneling
    - is microneedling okay for everyone
    - can nursing mothers have skin needling
    - is 19 or 20 too young for microneedling
    - needling over a sunburn or infected skin
    - do I need a doctor's note for microneedling
    - what rules out Dermapen
    - what are the contraindications for microneedling
    - who is not suitable for skin needling
    - which medical conditions prevent microchanneling
    - can microneedling be done during a breakout
    - is physician clearance required for needling with an autoimmune disease
    - is microneedling allowed with a history of skin cancer
    - when should microneedling be postponed
    - can I get needled while I'm on warfarin
    - I'm 21, will you do SkinPen on me
    - should I cancel Dermapen if I caught the sun this weekend
    - is there any reason I couldn't have micro needling
    - do I have to wait on needling until my dermatitis calms down
    - would you turn me away from Procell for having pimples
    - I've got lupus, do I need my rheumatologist's okay for needling
    - am I eligible for microneedling four months off Roaccutane
    - I scar thick and raised and I'm unsure needling is for me
    - my psoriasis has flared on my face and microneedling is booked
    - I recently finished chemo and would like skin needling
    - I found out I'm expecting halfway through my microneedling course
    - I had a basal cell removed and now want microchanneling
    - microneedling contraindications
    - needling age limit
    - microneedling eligibility

- question: Does microchanneling really make serums absorb better?
  answer: >-
    Needling does let more of a product past the skin's barrier. The figure of
    {{microchanneling.absorption}} better absorption is a claim made for the method, which we have
    not seen independently verified. More is not always better, since products made for the surface
    can cause reactions deeper down. The FDA has not authorized microneedling devices for delivering
    serums.
  category: Microchanneling
  service: microchanneling
  keywords: [penetration, growth factors, product absorption, fda cleared]
  alsoAsked:
    - do serums go deeper with microneedling
    - is the absorption claim true
    - does needling help products penetrate
    - what serum is used with microchanneling
    - growth factor serum with Procell
    - will my skincare soak in better after microneedling
    - is the 3000 percent figure real
    - is microchanneling cleared to deliver serums
    - is needling in vitamin C or hyaluronic acid risky
    - do microchannels let ingredients past the skin barrier
    - does microneedling increase product absorption
    - how much more serum gets in through microchannels
    - has the FDA authorized microneedling for infusing serums
    - can ordinary skincare cause a reaction when needled in
    - will my expensive serum work harder if it's needled in
    - is thirty times better absorption just marketing
    - can I bring my own serum for you to needle in
    - do the little holes really let the good stuff sink deeper
    - the ad says Procell boosts absorption by thousands of percent
    - I'm uneasy about cosmetics being driven deep into my skin
    - serum penetration microneedling
    - microchanneling absorption claim

- question: Are home derma rollers and microneedling pens a good idea?
  answer: >-
    They are not a substitute for professional treatment, and the deeper ones can do harm. Rollers
    with short, blunt needles mostly exfoliate, so expect little change in scars, wrinkles or
    stretch marks. Longer needles can cause infection, scarring and dark marks, and the FDA has not
    authorized any microneedling medical device for over-the-counter sale. If you do use a roller,
    never share it, keep it off acne, cold sores and healing skin, and do not use it to push in
    serums.
  category: Microchanneling
  service: microchanneling
  keywords: [dermaroller, DIY, at home, needle roller, derma stamp, Dr. Pen, needle length]
  alsoAsked:
    - is it like a dermaroller
    - can I microneedle myself
    - dermarolling versus professional microneedling
    - are Amazon needle rollers any good
    - is a Dr. Pen risky to use on my own
    - DIY skin needling dangers
    - what needle length is okay at home
    - can a derma stamp fix scars
    - can I roll between microchanneling appointments
    - can a dermaroller tear or infect skin
    - does rolling at home fade stretch marks
    - are store-bought needling kits FDA approved
    - can I share a derma roller
    - is at-home microneedling safe
    - do derma rollers really work
    - how does a home needling kit compare with an in-office treatment
    - can a derma roller reduce wrinkles
    - what are the risks of using a microneedling pen at home
    - does a 0.25 mm roller do anything besides exfoliate
    - is it safe to use a dermaroller over pimples
    - are over-the-counter needling devices as effective as professional ones
    - can I save money and just needle my own face
    - is that spiky roller thing from TikTok legit
    - should I roll my serum in with a dermaroller
    - is 1.5 mm too deep to do by myself
    - can I borrow my sister's needle roller
    - will I scar myself with a cheap pen off eBay
    - would dermarolling my thighs shift the stretch marks
    - why pay a clinic when I can buy a Dr. Pen
    - I got a derma roller for Christmas and I'm scared to use it
    - I've been rolling my acne scars for months with no change
    - my home needling pen left dark marks
    - I'm tempted to do my own microneedling in the bathroom
    - I ordered a stamping gadget with tiny needles online
    - home microneedling
    - dermaroller safety
    - DIY derma pen
