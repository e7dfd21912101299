- question: Do treatments hurt?
  answer: >-
    It depends on the treatment and on you. Facials and dermaplaning are usually comfortable,
    injections feel like a pinch or pressure, and waxing and the laser bring a brief sting. Tell us
    if you are nervous, and ask before you book whether numbing is an option for your treatment.
  category: General
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [painful,  numbing cream, low pain tolerance]
  alsoAsked:
    - will it hurt
    - is it painful
    - I have a low pain tolerance
    - do you numb first
    - can I get numbing cream
    - which treatment hurts the most
    - how uncomfortable are the procedures
    - do you offer anything for the pain
    - I am scared it will hurt
    - do the shots sting
    - I am a wimp about pain
    - how sore is it out of ten
    - which procedures are painless
    - is any anesthetic used
    - what does it feel like
    - are med spa treatments painful
    - how much discomfort should I expect
    - what pain relief is available during treatment
    - which treatments are the least painful
    - is numbing offered before procedures
    - do cosmetic injections hurt
    - are facials painful
    - how do the treatments compare for pain
    - how bad is it really
    - can you numb me up beforehand
    - is it just a pinch or proper pain
    - does laser hurt more than injections
    - will you go gently if I'm nervous about the pain
    - do I need to ask for lidocaine when I book
    - am I going to be in agony
    - is waxing more ouchy than getting a shot
    - I'm a total baby when it comes to pain
    - the thought of it hurting is putting me off booking
    - my pain threshold is basically zero
    - I'm really sensitive and dread anything that stings
    - I only want things that won't hurt
    - pain level
    - numbing options
    - painless treatments

- question: Are treatments safe, and what side effects can they have?
  answer: >-
    No treatment is free of risk. Short-lived redness, tenderness, swelling or bruising is common,
    while burns, infection, allergic reactions and a blocked blood vessel after filler are less
    common and can be serious. The service pages describe side effects and who should wait. Tell us
    about your health conditions and medicines before any treatment.
  category: Safety
  link: { label: Find your treatment's page, url: /rejuvenate/all-services }
  keywords: [is it safe, safety, risks, swelling]
  alsoAsked:
    - is it safe
    - what are the risks
    - what could go wrong
    - are cosmetic procedures dangerous
    - possible complications
    - are there any side effects
    - how safe are injectables
    - could a treatment harm my skin
    - what are the downsides of aesthetic work
    - how often do things go badly
    - could I be burned or get an infection
    - are tweakments risky
    - worst case outcome
    - are med spa treatments safe
    - what side effects are common with cosmetic treatments
    - how likely are serious complications
    - is any aesthetic treatment completely risk-free
    - what are the dangers of nonsurgical procedures
    - where can I read about the risks of each service
    - are noninvasive treatments safer than they sound
    - what adverse reactions can occur
    - which side effects are temporary and which are serious
    - how safe are anti-aging procedures overall
    - can beauty treatments cause lasting damage
    - what should I disclose to lower my risk
    - what are the odds I get botched
    - could I end up worse off than I started
    - can you promise nothing bad will happen
    - is getting work done bad for you
    - am I taking a big gamble with my face
    - be honest, how risky is all this stuff
    - do people ever get hurt at med spas
    - should I be scared of injectables and lasers
    - what's the catch with these treatments safety-wise
    - will I have a bad reaction
    - is a bit of redness the worst I can expect
    - are these procedures as harmless as Instagram makes out
    - I have read horror stories about cosmetic clinics
    - I am terrified of something going wrong
    - my family thinks aesthetic treatments are unsafe
    - I want to understand the risks before I book anything
    - a news story about med spa infections put me off
    - safety is my biggest concern as a first-timer
    - I don't want to ruin my face
    - nervous about complications from any kind of procedure
    - treatment risks
    - med spa safety
    - adverse effects
    - complication rates

- question: How long do results last?
  answer: >-
    Most results are temporary. Botox usually lasts {{toxin.lasts}}, fillers {{fillers.lasts}} and
    waxing {{waxing.lasts}}. PDO threads can last {{threads.lasts}}, though long-term research is
    limited. Your own results may be shorter or longer, so ask about upkeep and its cost before you
    start.
  category: General
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [how often, maintenance, when will I see results]
  alsoAsked:
    - are the results permanent
    - how long will it last
    - when does it wear off
    - which treatment lasts the longest
    - how often will I have to come back
    - do I need to keep it up forever
    - how much upkeep is there
    - are results temporary
    - results
    - how frequently are top-ups needed
    - is any of it one and done
    - how quickly do the effects fade
    - how long do cosmetic treatments typically last
    - which results are the longest lasting
    - how often do treatments need repeating
    - do med spa results fade over time
    - what maintenance is needed to keep results
    - how long do injectables last
    - how do Botox, filler and threads compare for longevity
    - does the duration of results vary between people
    - how many months will I get out of it
    - will I go back to how I looked before
    - is this a forever thing or does it go away
    - how many times a year would I be coming in
    - what gives me the most mileage before it fades
    - when would I need it redone
    - does anything you do last for good
    - will the effect still be there in a year
    - I don't want something that vanishes in a few weeks
    - worried I'm signing up for endless maintenance
    - I want the longest gap possible between visits
    - I'd like to know the upkeep before I start anything
    - hoping for a lasting change rather than a quick fix
    - results duration
    - treatment longevity
    - maintenance frequency

- question: How long does an appointment take?
  answer: >-
    Botox takes {{toxin.visit}}, fillers {{fillers.visit}}, and a Glo2Facial {{glo2facial.visit}}.
    Dermaplaning takes {{dermaplaning.visit}}, an exosome facial {{exosome-facial.visit}} and a
    holistic consultation {{holistic-consultation.visit}}. Time for the laser, microchanneling,
    threads and waxing depends on the area. Allow a little longer for a first visit.
  category: General
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [appointment length, how long is a facial]
  alsoAsked:
    - how long will I be there
    - how much time should I set aside
    - how long is a typical visit
    - can I be in and out in an hour
    - how many minutes is a session
    - how long is a Botox appointment
    - how long does a filler visit take
    - how much time does a facial take
    - length of a laser or waxing session
    - how long should I book the sitter for
    - what is the duration of each service
    - will I be finished in half an hour
    - how long does a treatment session take
    - how long does it take to get Botox done
    - how long is a Glo2Facial session
    - how much time does dermaplaning take
    - how long does an exosome facial appointment run
    - does a first visit take longer
    - how long does the thread lift procedure itself take
    - how many minutes does a microchanneling session take
    - how long am I in the chair for lip filler
    - what time will I be done if I come at two
    - is tox a quick in and out
    - how long should I put on the parking meter
    - will a leg wax take more than an hour
    - how much of my afternoon do I need to block off
    - how long does the holistic consult go for
    - which appointment is the shortest
    - I only have 45 minutes to spare
    - I need to be out in time for school pickup
    - trying to work out when my ride should collect me
    - I have a meeting an hour after my appointment starts
    - I need to know how big a slot to leave in my diary
    - appointment length
    - session time
    - visit duration

- question: How do I prepare for a treatment, and what is the aftercare?
  answer: >-
    Each treatment has its own steps, listed on its page under what to do before and after. In
    general, tell us about your medicines and health conditions, avoid tanning, and ask whether to
    pause retinol or exfoliants. Do not stop a prescribed medicine unless your prescriber says so.
    Afterward, be gentle with the area, use sunscreen and follow the instructions you are given.
  category: General
  link: { label: Find your treatment's page, url: /rejuvenate/all-services }
  keywords: [before my appointment, what to avoid, alcohol, exercise, sun]
  alsoAsked:
    - what should I do before my appointment
    - what should I avoid afterward
    - any instructions before I come in
    - general aftercare
    - pre and post treatment instructions
    - can I drink alcohol before my visit
    - can I work out after my treatment
    - do I need to stay out of the sun
    - how do I get ready
    - should I stop retinol before coming in
    - dos and don'ts around a procedure
    - should I avoid sunbeds beforehand
    - where do I find the care instructions
    - how should I prepare for my appointment
    - what are the general pre-treatment guidelines
    - how do I care for my skin after a procedure
    - is there anything to avoid before a treatment
    - should I pause exfoliating acids before my visit
    - do I need to wear sunscreen after treatment
    - should I stop my medications before an appointment
    - will I be given aftercare instructions
    - is there any prep I need to do
    - what am I not allowed to do afterwards
    - can I tan the week I come in
    - do I lay off the glycolic beforehand
    - how do I look after the area when I get home
    - anything I should be doing the night before
    - is there a checklist for before and after
    - do I keep taking my usual tablets on the day
    - I'm booked for Thursday and want to be properly prepared
    - I lost the sheet telling me what to do afterward
    - I don't want to ruin my results by doing the wrong thing after
    - nobody has told me how to get my skin ready
    - I forgot what you said about caring for it at home
    - post-treatment care
    - appointment prep
    - aftercare tips

- question: What if I am unhappy with my results?
  answer: >-
    Call or text {{clinic.phone}} and tell us what you are seeing. Some results need time: Botox
    reaches its full effect at {{toxin.fullResult}}, and swelling can hide the final look of filler.
    Results vary and cannot be guaranteed, so ask before treatment how follow-up visits and
    adjustments are handled. Call the same day about anything that is getting worse, and get
    emergency care for severe pain, a change in vision, or skin that turns white, gray, blue or
    blotchy after filler.
  category: General
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [complaint, hate my results, guarantee, refund, second opinion]
  alsoAsked:
    - I do not like how it turned out
    - what if I hate it
    - I hate my Botox
    - I hate how my Botox looks
    - what if I get Botox and hate it
    - I hate how my laser turned out
    - do you guarantee results
    - can I get my money back if it does not work
    - I want to make a complaint
    - will you fix it for free
    - I am disappointed with my treatment
    - my results look uneven
    - I had a bad experience
    - do you do free touch-ups
    - not what I expected
    - is a follow-up adjustment charged extra
    - who pays if it needs redoing
    - I regret having it done
    - I see no difference and feel cheated
    - is a top-up included if it comes out patchy
    - what happens if I am not satisfied with my treatment
    - do you offer refunds on services
    - is there a satisfaction guarantee
    - what is your touch-up policy
    - how do I raise a concern about my results
    - are corrections included in the price
    - how long should I wait before judging the result
    - who do I contact if the outcome is not right
    - will you redo it if it looks wonky
    - do I pay for extra units if my Botox comes out lopsided
    - can I come back and have it tweaked
    - what if I spend all that and look no different
    - can I speak to a manager about how my face turned out
    - will you make it right if I'm not happy with my lips
    - do I get a refund if the laser does nothing
    - what if you botch it
    - I'm really not pleased with my filler
    - my microneedling was a waste of money and I want to complain
    - one side doesn't match the other since my appointment
    - I'm gutted with how my threads look
    - this isn't what I asked for
    - refund policy
    - unhappy with outcome
    - touch-up appointment

- question: Can I be treated if I am sick, or near a vaccine or dental work?
  answer: >-
    If you have a fever, an infection or something contagious, call or text {{clinic.phone}} to move
    your visit. Plan vaccines and dental work for at least {{fillers.dentalGap}} before or after
    filler, because they can set off swelling where it was placed. For other treatments, tell us
    the dates and ask.
  category: Safety
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [have a cold, flu shot, teeth cleaning]
  alsoAsked:
    - I have a cold so should I still come
    - I woke up with a fever
    - I tested positive for covid
    - can I get filler after a flu shot
    - how long after a vaccine can I get injections
    - I have a dentist appointment the same week as filler
    - can I come in with a cough or sore throat
    - I am not feeling well today
    - Botox after a booster
    - teeth cleaning or root canal near my treatment
    - injections with a runny nose or sinus infection
    - I have a stomach bug
    - should I rebook if I feel under the weather
    - gap between filler and a crown or extraction
    - shingles jab close to my appointment
    - getting over the flu and due for Botox
    - should I reschedule if I am ill
    - how long should I wait between filler and a dental appointment
    - can a COVID vaccine make filler swell
    - is it safe to have Botox with the flu
    - how soon after lip filler can I be vaccinated
    - can I have a facial when I am congested
    - should dental work be done before or after fillers
    - can I have laser while running a temperature
    - I've got the sniffles, do I have to cancel my wax
    - is it okay to see the hygienist three days after getting my lips done
    - can I get Dysport the same day as my flu jab
    - should I stay home with strep
    - I'm having wisdom teeth out, when can I do Juvederm
    - is microneedling a bad idea when I'm poorly
    - do travel immunizations clash with cheek filler
    - I had a cavity filled yesterday, can I still be injected
    - I am coming down with something and my appointment is tomorrow
    - I have pink eye and don't want to pass it on
    - I was throwing up all night before my visit
    - my veneers are being fitted the week of my Restylane
    - still getting over bronchitis and booked for threads
    - filler and dentist
    - Botox while sick
    - vaccine timing

- question: Can I have a treatment during my period?
  answer: >-
    A period is not usually a medical reason to put off a treatment. Some people feel more tender
    in the days around it, so waxing, the laser or injections may sting more. For a bikini or
    Brazilian appointment, call or text {{clinic.phone}} to ask whether to keep it or move it. Tell
    us if you are taking ibuprofen or aspirin, which can make bruising more likely, or if you could
    be pregnant.
  category: Safety
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [on my period, menstrual cycle, tampon, PMS]
  alsoAsked:
    - can I get waxed on my period
    - Brazilian while menstruating
    - is it okay to get Botox on my period
    - laser hair removal during that time of the month
    - my period started and my appointment is tomorrow
    - can I wear a tampon for a bikini wax
    - does it hurt more during my cycle
    - should I reschedule for my period
    - lip filler while on my period
    - can I keep my wax with a menstrual cup
    - I took Advil for cramps before my injections
    - is skin more tender when premenstrual
    - is it okay to have a bikini wax during menstruation
    - does your menstrual cycle affect pain during treatments
    - do you bruise more from filler on your period
    - can I have Brazilian laser on my period
    - can I still come if Aunt Flo shows up
    - will microneedling sting more with PMS
    - I'm spotting, should I move my Hollywood wax
    - is a facial fine on a heavy flow day
    - I came on this morning and have laser later
    - my appointment lands right when my period is due
    - embarrassed about bleeding during an intimate wax
    - period and waxing
  confirm:
    - who: clinician
      text: A clinician agrees that a period is not usually a reason to put off a treatment.

- question: Can I fly or travel after Botox, filler or other injections?
  answer: >-
    Usually, yes: flying has not been shown to affect Botox or filler, though there is little
    research and advice varies. Many injectors suggest waiting until the next day after Botox, and
    several days to a week after filler, because swelling peaks early and a rare blocked blood
    vessel needs treatment at once. Before a long or remote trip, leave {{fillers.fullResult}} after
    filler, and at least as long after threads, so that any problem can be seen here, and ask about
    timing after a joint injection or a first weight-loss or wellness shot. If you have trouble
    breathing, swallowing or seeing, severe pain, or skin that turns white, gray or blotchy while
    away, get emergency care where you are.
  category: General
  link: { label: Tell us your travel dates, url: "/rejuvenate/contact" }
  keywords: [flying, flight, airplane, air travel, cabin pressure, altitude, going abroad, trip]
  alsoAsked:
    - how soon can I get on a plane after Botox
    - flight the day after lip filler
    - does cabin pressure make filler swell
    - long-haul flight after injections
    - can I fly home the same day as Dysport
    - going on holiday straight after Juvederm
    - will high altitude move my Botox
    - road trip or cruise after injectables
    - flying after a thread lift
    - I am cabin crew and fly for work
    - traveling overseas right after my appointment
    - will my lips puff up on an aeroplane
    - what if I have a problem while out of town
    - is it safe to fly after Botox
    - how long should you wait to fly after dermal fillers
    - does air travel affect injectables
    - how long before a trip should filler be done
    - when can I travel after PDO threads
    - can I fly after a PRP knee injection
    - should I take my first semaglutide shot just before traveling
    - is flying after a B12 or NAD shot okay
    - can I get my lips done and jet off the next morning
    - is it silly to get tox on the way to the airport
    - will being on a plane ruin my cheek filler
    - can I go abroad three days after Restylane
    - is a red-eye okay the night of my Xeomin
    - how many days should I stay in town after injections
    - can I drive up to the mountains after Botox
    - what if my filler goes wrong while I'm overseas
    - I have a business flight two days after my injections
    - I'm flying in just for the appointment and leaving that evening
    - we leave for a safari a week after my filler
    - worried the pressure on the plane will spread the toxin
    - I booked Botox and forgot I fly to Hawaii tomorrow
    - flying after Botox
    - filler and travel
    - air travel injections

- question: Will I bruise after injections, and how can I limit it?
  answer: >-
    You might, since any needle can nick a small blood vessel, and it is more common with filler and
    threads than with Botox. Skip alcohol the day before, ask us about ibuprofen and fish oil, and
    hold a wrapped cool pack lightly on the spot afterward, but never stop prescribed aspirin or a
    blood thinner on your own. Most bruises fade in one to two weeks, and the evidence for arnica is
    mixed. After filler, a "bruise" that is lacy, blotchy, gray or very painful can be a blocked
    blood vessel and needs emergency care.
  category: General
  link: { label: Find your treatment's page, url: /rejuvenate/all-services }
  keywords: [bruising, bruise, black and blue, arnica, bromelain, ice, black eye]
  alsoAsked:
    - I bruise easily
    - how do I avoid bruising from needles
    - how long do injection bruises take to fade
    - does arnica or pineapple help
    - could injectables give me a black eye
    - will the jabs leave purple marks
    - should I ice afterward
    - which injections bruise the most
    - make a bruise go away faster
    - chances of ending up black and blue
    - tips for less bruising next time
    - is bruising normal after cosmetic injections
    - how can I prevent bruising from Botox
    - how long does bruising last after lip filler
    - what helps a bruise heal after filler
    - does alcohol make injection bruising worse
    - should I avoid ibuprofen or fish oil to reduce bruising
    - does arnica work for bruises after injectables
    - is bruising more likely with filler than with Botox
    - how much bruising do PDO threads cause
    - does a cold compress reduce bruising
    - how can you tell a normal filler bruise from a blocked vessel
    - why do injections cause bruises
    - will I look like I've been punched
    - what are the odds I get a shiner from crow's feet tox
    - how do I get rid of this bruise from my Dysport
    - will a glass of wine the night before make me bruise
    - is bromelain worth taking so I don't go purple
    - when will the yellow mark from my injection go
    - do I need to quit Advil so I won't bruise
    - does everyone bruise from getting their lips done
    - can I do anything beforehand to dodge bruises
    - will the needle leave marks on my face
    - is a small blue spot where the needle went in normal
    - how long do I hold the ice pack on to keep bruising down
    - I bruise like a peach
    - last time I had Juvederm I was black and blue for ten days
    - I can't turn up to work with a bruised face
    - there's a little bruise on my forehead from yesterday's Botox
    - worried about discoloration at the injection sites
    - I mark really easily and want cheek filler
    - my lips always come up bruised after injections
    - I'd like to keep bruising to a minimum this time
    - bruising is the main thing putting me off injectables
    - Botox bruising
    - filler bruise remedies
    - arnica for bruising
