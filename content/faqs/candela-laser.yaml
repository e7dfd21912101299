- question: What is the Candela laser, and what does it treat?
  answer: >-
    It combines two wavelengths, {{candela-laser.alexandrite}} and {{candela-laser.ndYag}}, that
    heat pigment or blood vessels beneath the skin's surface. We use it for hair reduction, spider
    veins, sun spots and skin rejuvenation. It is also used off-label for acne.
  category: Candela Laser
  service: candela-laser
  keywords: [how it works, what is, unwanted hair, dual wavelength, which machine]
  alsoAsked:
    - what laser do you use
    - how does laser hair removal work
    - what can the laser be used for
    - tell me about laser treatments
    - do you do laser hair removal
    - what kind of machine is it
    - is it alexandrite or YAG
    - is it a GentleMax Pro
    - how does light destroy the follicle
    - which wavelengths does your laser have
    - what is laser epilation
    - which skin problems respond to laser
    - what is laser hair removal
    - what is a Candela laser
    - how do cosmetic lasers work
    - what conditions does the Candela treat
    - what technology is behind laser hair reduction
    - what is a dual wavelength laser
    - what do 755nm and 1064nm mean
    - what is the science of removing hair with a laser
    - which laser services are available at your clinic
    - so what does the laser actually do to the hair
    - I keep hearing about Candela, what the heck is it
    - can I use the same machine for hair, veins and sun spots
    - do you guys have a diode or an alexandrite
    - how can a beam of light get rid of hair
    - is your laser only for hair or does it do other stuff
    - can someone explain lasering like I am five
    - what goes on under my skin when it gets zapped
    - I am looking for a clinic with a Candela machine
    - total newbie wanting to understand how lasering works
    - my friend swears by Candela and I know nothing about it
    - curious about the make and model of your laser
    - Candela laser uses
    - laser hair removal explained
    - laser equipment type

- question: Which areas can have laser hair removal?
  answer: >-
    The usual areas are the upper lip and chin, underarms, bikini, legs, arms, back and chest, and
    you can start with one and add others later. Coarse, dark hair tends to respond best. Eyebrows
    and the skin around the eyes should not be lasered, because the beam can permanently injure the
    eye, and tattoos must be avoided too. For an area that is not listed here, call or text
    {{clinic.phone}}.
  category: Candela Laser
  service: candela-laser
  keywords: [body parts, armpits, full body, eyebrows, shoulders, face, stomach]
  alsoAsked:
    - which areas can be lasered
    - can you laser my underarms or legs
    - full body laser hair removal
    - can I get my eyebrows or unibrow lasered
    - laser for a hairy back and shoulders
    - do you laser neck, sideburns or beard line
    - laser on tummy, nipples or buttocks
    - can toes, knuckles or ears be lasered
    - which body part should I laser first
    - can I add more laser areas later
    - is anywhere off limits for laser
    - I want my chin whiskers lasered
    - what parts of the body can be treated with laser hair removal
    - can laser hair removal be done on the face
    - what are the most popular areas for laser
    - is laser suitable for chest hair
    - can laser be used to shape eyebrows
    - where on the body does laser work best
    - are there places laser hair removal cannot be used
    - can you have laser hair removal anywhere
    - do you offer laser for forearms and upper arms
    - can I just do my pits for now and my legs later
    - could you zap my mustache
    - can I get my snail trail lasered
    - will you laser my monobrow
    - can I do only my lower legs
    - do you laser hands, fingers and feet
    - why can't I have laser close to my eyes
    - I want my thighs and calves lasered
    - my husband wants his back hair lasered off
    - planning to try one small patch of body then move on to bigger zones
    - sick of my hairy arms and want them lasered
    - I would love to be lasered from head to toe
    - laser body areas
    - upper lip laser
    - armpit laser

- question: How many laser hair removal sessions will I need?
  answer: >-
    Plan on {{candela-laser.hairSessions}}, spaced {{candela-laser.hairInterval}} apart. Only some
    of your hairs are in their growing phase at any time, and those are the ones the laser can
    affect. Hormonal facial hair, as with PCOS, often takes more.
  category: Candela Laser
  service: candela-laser
  keywords: [number of treatments, how often, series, how far apart, schedule]
  alsoAsked:
    - how many laser treatments until the hair is gone
    - how far apart are laser sessions
    - how often do I come for laser
    - is one laser session enough
    - how many rounds of laser for my bikini line
    - how many visits for underarm laser
    - weeks between laser appointments
    - will PCOS mean more laser sessions
    - how long is the whole course of laser
    - how many zaps to clear chin or lip hair
    - why does laser take repeat appointments
    - laser and the hair growth cycle
    - hormonal beard needs extra laser rounds
    - gap between laser top-ups in a course
    - total sessions to finish legs or back
    - how many sessions does laser hair removal take
    - how many treatments are needed for laser hair removal
    - how often should laser hair removal be done
    - what is the average number of laser appointments
    - how long should you wait between laser treatments
    - why are multiple sessions necessary for laser hair removal
    - what is the recommended laser treatment schedule
    - does facial hair need more laser sessions than body hair
    - how many treatments does a Brazilian laser take
    - what is the ideal interval for laser hair removal
    - does laser hair removal work with polycystic ovaries
    - why does laser only affect hair in the growing phase
    - how many times do I have to go to get my armpits done
    - will six goes of laser do it
    - can I get lasered every two weeks to speed things up
    - how many trips before I can bin my razor
    - do I have to come in monthly for laser
    - is laser a one and done thing
    - I have PCOS, how many rounds will my chin take
    - can I get away with three or four laser visits
    - how soon can I have my second laser session
    - is it okay to leave eight weeks between zaps
    - why can't you kill all the hairs in one go
    - what am I signing up for, ten laser sessions or more
    - trying to work out how many laser appointments to put in my diary
    - I have hirsutism and expect to need extra laser visits
    - I was quoted eight laser treatments and that sounds like a lot
    - my chest is really hairy so I worry it will take endless sessions
    - I only have time for a couple of laser appointments
    - not sure how to space out my leg laser
    - I want to know the time commitment for lasering my upper lip
    - hoping to get my underarms lasered in as few visits as possible
    - laser session count
    - laser hair frequency
    - PCOS laser sessions
    - laser appointment spacing

- question: Does laser hair removal hurt?
  answer: >-
    Each pulse is a brief, hot snap that most people find tolerable, and cooling takes the edge off.
    Coarse hair and thin skin, such as the bikini area or upper lip, feel it more. Do not use
    numbing cream without asking us, because too much over a large area can be dangerous.
  category: Candela Laser
  service: candela-laser
  keywords: [painful, pain, feel like, sting, uncomfortable]
  alsoAsked:
    - is hair removal painful
    - does hair removal hurt on the back or chest
    - how painful is permanent hair removal
    - is laser painful
    - what does the laser feel like
    - how bad is Brazilian laser
    - does laser hurt more than waxing
    - is laser like a rubber band snap
    - does lasering the upper lip sting
    - pain level of laser
    - is laser agony or bearable
    - which body part is the most sensitive to laser
    - is armpit laser excruciating
    - terrified the zaps will be unbearable
    - does laser feel hot like a pinprick
    - laser ouch factor out of ten
    - is laser hair removal painful
    - how much does laser hair removal hurt
    - what does laser hair removal feel like
    - how uncomfortable is laser hair removal
    - which areas hurt most during laser
    - is bikini laser more painful than legs
    - does the Candela laser hurt
    - does cooling reduce the discomfort of laser
    - is facial laser hair removal painful
    - does coarse hair make laser hurt more
    - can most people tolerate laser hair removal
    - what sensation should I expect with each laser pulse
    - am I going to cry getting my bikini line lasered
    - be honest, how much do the zaps hurt
    - is laser worse than getting a tattoo
    - does it feel like being flicked with an elastic band
    - will lasering my pits kill
    - I am a total wimp, can I handle laser
    - does getting lasered down there hurt like hell
    - is it true laser feels like wasp stings
    - will zapping my mustache make my eyes water
    - how sore is it having your legs lasered
    - is there cold air or something to take the edge off the laser
    - do I just have to grit my teeth through laser
    - I have a low pain threshold and want laser hair removal
    - my sister said laser was torture
    - the pain is the only thing putting me off laser
    - dreading my first Hollywood laser because everyone says it is brutal
    - I heard laser feels like little electric shocks
    - scared it will smart when they laser my chin
    - my hair is thick and wiry so I expect the laser to really hurt
    - a friend compared laser to labor pains and now I am nervous
    - laser hair pain
    - painless laser
    - Brazilian laser pain
    - laser discomfort

- question: Can I use numbing cream or try a test spot before laser?
  answer: >-
    You can ask about both when you book, though most people manage with cooling alone, and laser
    hair removal is done awake, without sedation. A test spot lets you feel a few pulses and see how
    your skin reacts before you commit. Never apply numbing cream on your own, spread it over a
    large area or cover it with plastic wrap, because the FDA has reports of seizures and deaths
    from doing so. Check with us before taking a painkiller or anything for nerves, since some
    increase bruising or light sensitivity, or make it unsafe to drive.
  category: Candela Laser
  service: candela-laser
  keywords: [lidocaine, EMLA, patch test, pain relief, anesthetic, sedation, painkiller]
  alsoAsked:
    - can I use numbing cream before laser
    - do you numb the skin for laser
    - EMLA or lidocaine gel ahead of laser
    - can I be sedated or asleep for laser
    - Tylenol or ibuprofen before laser
    - can I take Valium to get through laser
    - is laughing gas used for laser
    - how to make laser less painful
    - do I need a laser patch test
    - can I sample a few zaps before committing
    - is numbing spray dangerous on whole legs
    - is laser manageable without anesthetic
    - can you do one practice zap on my arm first
    - I would like to be numbed for my Brazilian laser
    - is anesthesia needed for laser hair removal
    - do you offer a test patch before laser
    - is topical anesthetic safe before laser hair removal
    - can painkillers be taken before a laser session
    - what pain relief is available for laser
    - what is the purpose of a laser test spot
    - are you awake during laser hair removal
    - can you put me under while you laser my bikini
    - can I pop a paracetamol before I get zapped
    - could I try the laser on a tiny area to see how it feels
    - is it okay to slather on lidocaine and wrap it in cling film
    - can I take my Ativan before laser and still drive
    - should I bring my own numbing ointment to laser
    - will Advil or Aleve beforehand help with the laser
    - I bought numbing cream online to use before my laser
    - I want a trial pulse to see how my skin reacts
    - I would need something for my nerves to get through laser
    - planning to tough out laser with no numbing
    - I read someone died from lidocaine cream before hair removal
    - laser patch test
    - laser numbing cream
    - laser sedation
  confirm:
    - who: clinician
      text: >-
        Laser is given with cooling and without sedation, and clients can ask for a test spot.

- question: Is laser safe on dark skin?
  answer: >-
    The {{candela-laser.ndYag}} wavelength is FDA-cleared for hair reduction in all skin types and
    is the usual choice for brown and Black skin. Pigment in the skin soaks up laser heat just as
    pigment in hair does, and this wavelength is absorbed less, which lowers the risk of burns and
    light or dark patches without removing it. Come without a tan and ask for a test spot. Treating
    brown spots on deeper skin takes extra caution and may not be advisable.
  category: Candela Laser
  service: candela-laser
  keywords: [black skin, brown skin, skin of color, melanin, fitzpatrick, skin tone, olive skin]
  alsoAsked:
    - can Black women get laser hair removal
    - I have brown skin so will the laser burn me
    - laser for Indian or Hispanic skin
    - does laser work on deeper skin tones
    - is the laser okay for melanin-rich skin
    - Fitzpatrick 5 or 6 laser
    - I have an olive complexion and want laser
    - which laser is used for darker skin
    - laser for Asian, Middle Eastern or African skin
    - why is melanin a burn risk with laser
    - naturally tan complexion and laser hair removal
    - Nd:YAG or alexandrite for mixed-race skin
    - will laser leave pale patches on Black skin
    - Latina with caramel skin wanting laser
    - does laser hair removal work on dark skin
    - is laser hair removal safe for Black skin
    - can all skin types have laser hair removal
    - is laser hair removal suitable for people of color
    - what is the safest hair removal laser for brown skin
    - is the 1064nm laser cleared for every skin tone
    - does skin color affect laser hair removal
    - can African American men have laser on the beard
    - can brown spots be lasered on a deep complexion
    - am I too dark to get lasered
    - I am Pakistani, will laser be okay on my skin
    - do you have the YAG laser for Black girls
    - will lasering my underarms cause hyperpigmentation on my brown skin
    - is laser hair removal only for pale people
    - can I have laser if I have dark hair and dark skin
    - I am Filipina with morena skin, can I get my legs lasered
    - how come darker people get burned by lasers more
    - another clinic said my skin was too dark for laser
    - I am Afro-Caribbean and frightened of laser burns
    - South Asian woman worried about patchy color from laser hair removal
    - I have naturally dusky skin and want my face lasered
    - dark skin laser
    - Nd YAG laser
    - laser skin tone

- question: Should I shave before my laser appointment?
  answer: >-
    Yes, for hair removal, shave the area within {{candela-laser.shaveWithin}} of your visit. Hair
    left above the skin can singe and waste the laser's energy. Do not wax, tweeze or thread for
    {{candela-laser.noTanOrWax}} beforehand, since the root has to be there as a target.
  category: Candela Laser
  service: candela-laser
  keywords: [shaving, razor, pluck, between sessions, stubble]
  alsoAsked:
    - do I need to shave for laser
    - when do I shave before laser
    - can I wax between laser sessions
    - can I pluck or tweeze before laser
    - should I grow my hair out for laser
    - I forgot to shave for laser
    - can I use a razor between laser visits
    - do I come to laser with stubble
    - epilator or threading during a laser course
    - why must the root stay in for laser
    - shave the night before or morning of laser
    - does long hair singe under the laser
    - how long after waxing can laser start
    - can I trim with clippers instead of shaving for laser
    - do you have to shave before laser hair removal
    - how long should hair be for laser hair removal
    - why is shaving required before laser
    - is shaving allowed between laser treatments
    - how long before laser should you stop waxing
    - what happens if you do not shave before laser
    - is tweezing allowed during laser hair removal
    - should the face be shaved before laser
    - do I really have to shave my upper lip for laser
    - I shaved three days ago, is that okay for laser tomorrow
    - can I pull out the odd stray chin hair between zaps
    - do you need to see the hair to laser it
    - I got sugared last week, can I still be lasered
    - how do I deal with regrowth between laser appointments
    - should I turn up hairy or clean shaven for laser
    - I have been plucking my chin daily and want to start laser
    - I hate the idea of taking a razor to my face before laser
    - my legs are prickly and my laser is this afternoon
    - I had my lip threaded two weeks before my laser booking
    - I usually wax and am switching over to laser next month
    - shaving before laser
    - plucking between sessions
    - waxing before laser

- question: What happens at a bikini or Brazilian laser appointment?
  answer: >-
    You shave at home, agree on how much hair to treat, and lie on a table in eye protection while
    the laser passes over the area. A bikini line can often be done with underwear moved aside,
    while a Brazilian means undressing from the waist down and usually being draped with a towel.
    Choose the shape with care, because the reduction is long-lasting. If privacy matters to you,
    call or text {{clinic.phone}} to ask who will be in the room, how reminders are sent and whether
    the area you want is treated.
  category: Candela Laser
  service: candela-laser
  keywords: [pubic hair, intimate area, private parts, undress, modesty, discreet, Hollywood]
  alsoAsked:
    - do I get naked for Brazilian laser
    - can I keep my knickers on for laser
    - embarrassed about having my privates lasered
    - can pubic hair be lasered
    - is laser done in a private room
    - will anyone know I am having laser
    - laser on the labia or between the cheeks
    - can I request a female laser technician
    - what position for intimate laser
    - can I leave a landing strip with laser
    - shy about showing my groin for laser
    - is laser confidential
    - how will I be lying while you laser my nether regions
    - what should I expect at a Brazilian laser appointment
    - what is the difference between bikini and Brazilian laser
    - do you have to undress for bikini laser
    - what does a Brazilian laser include
    - how is modesty protected during intimate laser hair removal
    - can you choose the shape for bikini laser
    - what happens during Hollywood laser hair removal
    - who is in the room during a Brazilian laser
    - do my pants come off for laser down there
    - will I get a towel to cover myself while being lasered
    - can I wear a thong for bikini line laser
    - how awkward is getting your vulva lasered
    - do you laser the bum crack as part of a Brazilian
    - should I laser it all off or keep a triangle
    - will laser reminders be discreet so my family doesn't find out
    - mortified at the thought of a stranger lasering my crotch
    - first time having my pubes lasered and no idea what goes on
    - worried I will regret lasering everything bare below the waist
    - I am very modest and want my bikini line lasered
    - I would like to keep my laser appointments secret
    - Brazilian laser process
    - intimate laser privacy
    - bikini laser underwear

- question: Is there downtime after Candela laser treatment?
  answer: >-
    Most people return to their day right away, though there can be {{candela-laser.downtime}} and
    mild swelling. Treated sun spots look darker before they flake, and veins can bruise. Allow a
    few weeks before an event for those two.
  category: Candela Laser
  service: candela-laser
  keywords: [recovery, healing time, back to work, time off]
  alsoAsked:
    - can I go back to work after laser
    - how long will I be red after laser
    - laser recovery time
    - how long does skin take to heal from laser
    - do I need a day off for laser
    - can I go out the evening after laser
    - how will I look after lasering sun spots
    - healing after laser on veins
    - straight back to the office after laser
    - can I fit laser into a lunch hour
    - will lasered veins bruise
    - spots look darker and scabby after laser
    - will people notice I had laser
    - how long am I out of action after the Candela
    - is there any downtime with laser hair removal
    - what is the recovery like after Candela laser
    - how long does redness last after laser hair removal
    - can normal activities be resumed right after laser
    - how long does swelling last after laser treatment
    - how long do sun spots take to flake after laser
    - does laser vein treatment require time off
    - how long before an event should spots or veins be lasered
    - can I get my lip lasered and go straight to class
    - will my face be pink for days after the Candela
    - do I have to hide at home after laser
    - can I do the school run after getting zapped
    - how many days until my lasered legs look normal
    - will I be fit to be seen the day after laser
    - is it normal that my freckles went darker after laser
    - I have a shift right after my laser appointment
    - I cannot afford sick days to recover from laser
    - my age spots look like coffee grounds since the laser
    - I have a dinner date the night of my laser
    - my legs are black and blue where the veins were lasered
    - laser downtime
    - Candela healing time
    - laser redness duration

- question: When will I see results from laser treatment?
  answer: >-
    Treated hairs shed over days to weeks and can look like regrowth as they work their way out.
    Thinning usually becomes clearer over the series. Brown spots usually fade within weeks, while
    leg veins and collagen changes can take months.
  category: Candela Laser
  service: candela-laser
  keywords: [how soon, timeline, shedding, hair fall out, start working]
  alsoAsked:
    - when does hair fall out after laser
    - how soon does laser start working
    - I still have hair after my first laser session
    - is shedding after laser normal
    - when will I notice less hair from laser
    - how long until lasered spots fade
    - laser does not seem to be working
    - how quickly do veins go after laser
    - black dots pushing out after laser
    - regrowth two weeks after laser
    - patchy results midway through laser
    - by which session does hair get sparser
    - how long until I can tell the laser is doing something
    - how long does it take to see results from laser hair removal
    - how soon after laser does hair shed
    - what results can be expected after the first laser treatment
    - why is hair still growing after laser
    - how long does the shedding phase last
    - when do brown spots fade after laser
    - how long do leg veins take to disappear after laser
    - are laser results immediate
    - will I be smooth as soon as I walk out of laser
    - when will my armpit hair start dropping out
    - is this stubble new growth or dead hair coming out
    - why do I look just as hairy a week after being zapped
    - when does laser kick in
    - how long before I see a difference on my lasered chin
    - when will my skin look firmer after the Candela
    - two laser sessions in and I see no change
    - nothing has shed ten days after my laser
    - my thread veins are still showing a month after lasering
    - hairs are sliding out in the shower since my laser
    - getting impatient waiting for laser to thin my leg hair
    - laser results timeline
    - laser shedding
    - hair not shedding

- question: Is laser hair removal permanent, and how long do results last?
  answer: >-
    It aims for long-term hair reduction, so you should not expect every hair to be gone for good.
    What returns is often finer, and some people need occasional touch-ups, particularly after
    hormonal changes. Treated veins and sun spots may stay away while new ones form, and freckles
    often return with sun.
  category: Candela Laser
  service: candela-laser
  keywords: [forever, grow back, maintenance, duration, wear off]
  alsoAsked:
    - will the hair come back after laser
    - is laser forever
    - does laser get rid of hair for good
    - will I need laser touch-ups
    - how many years does laser last
    - will I ever have to shave again after laser
    - permanent hair removal
    - my hair returned a year after laser
    - will menopause hormones undo my laser
    - do lasered sun spots reappear
    - can freckles return after laser
    - do treated veins come back
    - is regrowth finer after laser
    - laser reduction versus total removal
    - is laser hair removal permanent
    - how long does laser hair removal last
    - does hair grow back after laser hair removal
    - are maintenance sessions needed after laser
    - what does permanent hair reduction mean
    - does laser remove 100 percent of hair
    - how effective is laser hair removal in the long run
    - can hormonal changes cause regrowth after laser
    - are laser vein results permanent
    - is laser freckle removal permanent
    - how often are top-ups needed once a laser course is finished
    - does laser hair removal last a lifetime
    - will I be hair free for life after laser
    - can I throw away my razor for good once I finish laser
    - does laser wear off
    - will my lasered mustache creep back
    - if it grows back after laser will it be as thick as before
    - will having a baby bring back the hair I had lasered
    - am I going to need laser every year forever
    - is laser worth it if the hair just returns
    - will my age spots stay gone once they are zapped
    - do the follicles stay dead after laser
    - why is my bikini hair sprouting again years after laser
    - how long will my legs stay smooth after the full laser course
    - I never want to shave my armpits again
    - I finished laser five years ago and some hairs are back
    - my friend paid for laser and it all grew back
    - I want my back hair gone once and for all
    - my chin hair came back in perimenopause despite laser
    - worried laser is only a temporary fix
    - the freckles I had lasered showed up again this summer
    - a few wispy stragglers have returned since I completed laser
    - laser permanence
    - laser maintenance
    - regrowth after laser
    - laser longevity

- question: Can the laser treat spider veins?
  answer: >-
    Yes, it can fade small spider veins and broken capillaries on the face or legs, typically in
    {{candela-laser.vascularSessions}}. Heat closes the vessel, and your body gradually absorbs it.
    New ones cannot always be prevented, since they run in families, but sunscreen, regular walking
    and breaks from long standing may help. Bulging or aching veins need a vein specialist, and one
    suddenly swollen, painful leg needs urgent care.
  category: Candela Laser
  service: candela-laser
  keywords: [thread veins, vascular lesions, red veins on nose, cherry angioma, varicose, facial redness]
  alsoAsked:
    - can you zap the veins on my legs
    - broken capillaries around my nose
    - get rid of little red veins on my face
    - laser vein removal
    - do you treat varicose veins
    - tiny purple veins on my thighs
    - how many sessions for spider veins
    - visible blood vessels on my cheeks
    - can you laser red dots or angiomas
    - how do I stop getting more spider veins
    - do compression socks keep thread veins away
    - burst capillaries on my chin
    - blue squiggly lines on my ankles and calves
    - laser for telangiectasia
    - ropey bulging leg veins
    - I am a nurse on my feet all day and getting spider veins
    - how does laser treatment for spider veins work
    - can thread veins be removed with laser
    - can broken blood vessels on the face be lasered
    - how many treatments do facial veins need
    - does laser work on leg veins
    - can spider veins be prevented
    - are spider veins hereditary
    - where does the vein go after it is lasered
    - is laser effective for broken capillaries
    - can you do anything about the red threads beside my nostrils
    - will one zap get rid of a little vein on my cheek
    - does standing all day give me spider veins
    - are my leg veins too big for your laser
    - my mum has thread veins, how do I avoid getting them
    - can the Candela clear the veins behind my knees
    - my legs look like a road map
    - I won't wear shorts because of my spidery veins
    - I have a web of fine purple lines on my shins
    - the veins in my calves stick out and ache
    - I want the broken veins on my nose zapped
    - thread vein removal
    - facial vein laser
    - spider vein prevention

- question: Can the laser fade sun spots and age spots?
  answer: >-
    It can often lighten flat sun spots, age spots and freckles on the face, hands, chest or
    shoulders in {{candela-laser.pigmentSessions}}, given {{candela-laser.pigmentInterval}} apart.
    Any new, changing or irregular spot must be checked by a dermatologist first, because lasering
    can disguise a skin cancer. Melasma is different and can darken with heat.
  category: Candela Laser
  service: candela-laser
  keywords: [brown spots, dark spots, pigmentation, liver spots, freckles, sun damage]
  alsoAsked:
    - laser for brown spots
    - can you remove the age spots on my hands
    - laser freckle removal
    - does laser help pigmentation
    - zap sun damage on my chest
    - how many laser sessions for dark spots
    - can liver spots be lasered off
    - laser for discoloration from the sun
    - which marks can a laser lighten
    - laser for solar lentigines
    - lighten a freckly face and shoulders
    - sunspots on my décolletage
    - should a spot be checked before lasering
    - erase brown marks from years of sunbathing
    - I would like the sun marks on my forehead lasered away
    - can laser remove sun spots
    - does laser work on age spots
    - how many treatments does it take to laser off freckles
    - can hyperpigmentation be treated with laser
    - what types of pigmented spots can be lasered
    - how far apart are laser sessions for brown spots
    - is laser a good treatment for sun-damaged skin
    - can laser make melasma darker
    - can laser spot removal hide a skin cancer
    - can you zap this flat brown patch on my temple
    - could I get my freckles lasered off my nose
    - will the Candela shift the liver spots on the backs of my hands
    - do I need a dermatologist to look at my spot before you laser it
    - will one go of laser clear a sun spot
    - can you laser the speckles on my shoulders
    - years of golf left brown blotches I want lasered
    - I hate my freckles and want them gone
    - I have old lady spots on my hands and am considering laser
    - my cleavage is mottled from tanning and I want it lasered
    - covered in sun freckles from working outside
    - freckle removal
    - pigmentation laser
    - age spot laser

- question: How many laser sessions does acne or skin rejuvenation take?
  answer: >-
    Acne usually takes {{candela-laser.acneSessions}}, and rejuvenation
    {{candela-laser.rejuvenationSessions}}. Acne is an off-label use with limited evidence, so keep
    up any care your doctor has prescribed. Rejuvenation aims for a modest softening of fine
    wrinkles and texture.
  category: Candela Laser
  service: candela-laser
  keywords: [number of treatments, breakouts, collagen, resurfacing]
  alsoAsked:
    - can laser help my acne
    - laser for breakouts
    - laser skin rejuvenation
    - how many laser facials do I need
    - does the laser help wrinkles and texture
    - number of laser visits for pimples
    - laser for collagen
    - laser facial for anti-aging
    - is laser for zits off-label
    - non-ablative laser for fine lines
    - laser course for bacne
    - how many appointments are in a laser photorejuvenation series
    - can the laser give my tired skin a smoother finish
    - how many laser treatments are needed for acne
    - does laser work for acne
    - what is laser rejuvenation good for
    - how many sessions does laser skin rejuvenation take
    - can the Candela laser reduce wrinkles
    - is there evidence that laser clears acne
    - is laser approved for treating acne
    - what improvement can be expected from a laser facial
    - can you zap my pimples away
    - how many rounds of laser until my breakouts calm down
    - do I keep using my acne prescription during a laser course
    - will laser make my face look younger
    - is one laser facial enough to smooth my skin
    - how many Candela visits for my fine lines
    - would lasering help my spotty chin
    - thinking of trying laser for my adult acne
    - I want to freshen up aging skin with a course of laser
    - hoping laser will soften my crinkles and rough texture
    - my dermatologist treats my acne and I would like to add laser
    - acne laser
    - laser rejuvenation sessions
    - wrinkle laser

- question: How do I prepare for Candela laser treatment?
  answer: >-
    Stay away from tanning for {{candela-laser.noTanOrWax}}, self-tanner for
    {{candela-laser.noSelfTanner}} and facial retinoids for {{candela-laser.pauseRetinoids}}. Arrive
    with no lotion, makeup or deodorant on the area, because residue can block the light or heat up
    and irritate the skin. List all your medicines for us, and leave any change to a prescription up
    to the prescriber.
  category: Candela Laser
  service: candela-laser
  keywords: [prep, preparation, get ready, spray tan, antibiotics, retinol]
  alsoAsked:
    - what should I avoid before laser
    - can I tan before laser
    - can I have a spray tan and get laser
    - when do I stop retinol before laser
    - can I wear deodorant or lotion to laser
    - getting ready for my first laser session
    - laser prep instructions
    - how long out of the sun before laser
    - self-tanner and laser
    - why no antiperspirant on laser day
    - fake tan or sunbed ahead of laser
    - should I remove makeup for laser
    - pause tretinoin or Differin for laser
    - perfume or body oil before laser
    - does my skin have to be clean and bare for laser
    - how should I prepare for laser hair removal
    - what should be done before a laser appointment
    - what are the pre-treatment instructions for laser
    - how long should sun exposure be avoided before laser
    - which skincare products should be stopped before laser
    - why must skin be free of products for laser
    - how long before laser should self-tan be stopped
    - do I need to list my medications before laser
    - can I moisturize my legs the morning of laser
    - is it okay to put on roll-on before my armpits get zapped
    - do I have to scrub off my St Tropez before laser
    - can I come to my lip laser wearing foundation
    - how many days off Retin-A before the Candela
    - anything I need to do the week before I get lasered
    - can I use a tanning bed in the month leading up to laser
    - my first laser is next week and I want to be ready
    - I put deodorant on by mistake and have laser today
    - I use a gradual tanning lotion and have laser coming up
    - I use adapalene nightly and am booked for face laser
    - I need a checklist for the days before my laser
    - laser pre-care
    - retinol before laser
    - laser preparation tips

- question: What is the aftercare for laser treatment?
  answer: >-
    Cool the area if it feels warm, and avoid saunas and hard workouts until the redness is gone.
    Wear SPF 30 or higher, and wait {{candela-laser.resumeActives}} before scrubs, retinoids or
    glycolic acid. Never pick at a crust or darkened spot.
  category: Candela Laser
  service: candela-laser
  keywords: [post care, what to avoid, sun exposure, gym, shower, swimming]
  alsoAsked:
    - what should I do after laser
    - can I go in the sun after laser
    - can I work out after laser hair removal
    - can I shower or swim after laser
    - what do I put on my skin after laser
    - when can I exfoliate after laser
    - hot tub or sauna after laser
    - deodorant after underarm laser
    - ice or aloe to soothe lasered skin
    - which SPF after laser
    - can I pick the scabs after laser
    - running or hot yoga following laser
    - restart glycolic acid after laser
    - what are the rules for the first few days after laser
    - how do I care for my skin after laser hair removal
    - what should be avoided after laser treatment
    - how soon can you exercise after laser
    - is sunscreen necessary after laser
    - what are the post-treatment instructions for Candela laser
    - when can retinoids be resumed after laser
    - how do you calm skin after laser hair removal
    - is a steam room allowed after laser
    - can I hit the gym after getting my pits lasered
    - is a hot bath okay the night of my laser
    - my legs feel warm from the laser, can I use a cold compress
    - when can I use a loofah or body scrub after laser
    - should I leave the crusty bits alone after my spots were zapped
    - how long until I can go to spin class after bikini laser
    - what cream should I use on my lasered face
    - just had laser and not sure how to look after the area
    - I am tempted to peel off the dark flakes from my laser
    - I have CrossFit tonight and was lasered this morning
    - I want to get back to my tretinoin and acids after laser
    - I sweat a lot running and just had my first laser
    - laser aftercare
    - post laser care
    - gym after laser

- question: Can I have laser in summer or before a vacation?
  answer: >-
    Yes, as long as the area stays untanned, since a tan raises the risk of burns and patchy color.
    Avoid tanning for {{candela-laser.noTanOrWax}} before each session, keep treated skin covered or
    in SPF 30 or higher, and leave about two weeks before a trip with strong sun. Hair removal takes
    {{candela-laser.hairSessions}}, {{candela-laser.hairInterval}} apart, so start six months to a
    year ahead of the date you have in mind. That makes fall and winter the easiest time to begin.
  category: Candela Laser
  service: candela-laser
  keywords: [holiday, best season, winter, beach trip, sunbathing, when to start, honeymoon]
  alsoAsked:
    - best time of year to start laser
    - beach trip right after laser
    - when to begin laser to be smooth by June
    - should I pause laser over the sunny months
    - laser before a tropical holiday
    - how many months before my honeymoon should laser start
    - can I sunbathe between laser sessions
    - is winter or autumn better for laser
    - last laser session before a cruise
    - laser when I work outdoors in hot weather
    - too late to start laser for swimsuit season
    - just back from vacation and due for laser
    - we go to Florida next month and I am midway through laser
    - can you get laser hair removal in the summer
    - when is the best season for laser hair removal
    - how long before a holiday should I have my last laser session
    - when should laser be started to be ready for summer
    - is it safe to have laser before a sunny vacation
    - why do clinics recommend starting laser in the fall
    - how long after a beach holiday can laser resume
    - can laser hair removal be done all year round
    - I fly to Mexico in ten days, can I squeeze in laser
    - is July a silly time to begin lasering my legs
    - if I start laser in January will I be done by beach season
    - can I keep up laser through summer if I stay covered
    - do I have to skip my laser session because of spring break
    - can I get my bikini line zapped the week before Hawaii
    - how early do I start laser for a trip next year
    - I want to be hair free for my summer holiday
    - I have a week in Spain in the middle of my laser course
    - I am at the pool all summer and want to start laser
    - my goal is no razor on vacation in six months
    - thinking of holding off on laser until the colder months
    - summer laser
    - laser before vacation
    - laser season

- question: What are the side effects of laser treatment?
  answer: >-
    Redness, itching and small swellings around the hairs are common and pass within days. Burns,
    blisters, color changes and scars happen less often, and occasionally hair increases near a
    treated area, mainly on the face or neck. Call {{clinic.phone}} the same day if you blister. Eye
    pain, a change in vision, a large or deep burn, or a burn that blisters on the face or genitals
    needs emergency care.
  category: Candela Laser
  service: candela-laser
  keywords: [risks, complications, burned, hyperpigmentation, paradoxical hair growth]
  alsoAsked:
    - can laser burn my skin
    - is laser hair removal safe
    - itchy red bumps after laser
    - I got a blister from laser
    - can laser leave scars or dark marks
    - can laser make more hair grow
    - risks of laser
    - rash after laser
    - what can go wrong with laser hair removal
    - could laser trigger thicker hair on my neck
    - white spots or discoloration from laser
    - swollen follicles like goosebumps after laser
    - downsides of getting lasered
    - can the laser harm eyesight
    - what are the risks of laser hair removal
    - does laser hair removal have side effects
    - how safe is the Candela laser
    - is laser hair removal bad for your skin
    - how common are burns from laser hair removal
    - can laser hair removal cause scarring
    - what is paradoxical hair growth
    - is itching normal after laser hair removal
    - can laser hair removal cause hyperpigmentation
    - what complications can follow laser treatment
    - is facial laser hair removal dangerous
    - what are the disadvantages of laser hair removal
    - why are my legs so itchy after laser
    - could I end up hairier from lasering my face
    - are these little welts after laser normal
    - what are the chances I get scorched by the laser
    - will laser wreck my skin
    - can zapping my chin backfire and stimulate growth
    - should I ring you about a small blister on my shin after laser
    - is there a catch with getting lasered
    - could I be left with stripes or marks from laser
    - how do I tell a normal laser reaction from a burn
    - can laser hurt my eyes
    - does laser bring you out in a rash
    - I have seen horror stories about laser burns on TikTok
    - my underarms are bumpy and pink since yesterday's laser
    - I seem to have more hair on my jaw since starting laser
    - scared laser will leave permanent marks on my bikini line
    - my skin looks like a plucked chicken after laser
    - I noticed lighter patches where I was lasered
    - nervous about a botched laser job
    - I want to know the dangers before I get lasered
    - laser side effects
    - laser burn risk
    - paradoxical hypertrichosis
    - laser hair safety

- question: Can laser hair removal cause cancer?
  answer: >-
    There is no evidence that it does, though very long-term effects have not been well studied. The
    laser makes red and infrared light that heats the hair root, and it is not the ultraviolet or
    X-ray radiation that damages DNA. It can change how a mole looks, which could delay the
    diagnosis of a skin cancer, so moles are avoided. See a dermatologist first if you have unusual
    moles, or if you or a close relative has had skin cancer.
  category: Candela Laser
  service: candela-laser
  keywords: [radiation, melanoma, carcinogenic, DNA damage, long-term effects, lymph nodes, tumor]
  alsoAsked:
    - does laser give off harmful radiation
    - is underarm laser linked to breast cancer
    - can laser lead to melanoma
    - is the laser UV light
    - is laser carcinogenic
    - does laser damage DNA or cells
    - long-term health effects of laser hair removal
    - does armpit laser harm lymph nodes
    - can laser turn a mole cancerous
    - is laser like having an X-ray
    - skin cancer runs in my family and I want laser
    - could years of laser cause tumors
    - can repeated laser on the face cause cancer later in life
    - I have had a cancer scare and fear laser rays
    - does laser hair removal increase the risk of skin cancer
    - is there a link between laser hair removal and cancer
    - what kind of radiation does a hair removal laser use
    - is laser hair removal safe in the long term
    - is the light from the laser ionizing
    - why are moles avoided during laser hair removal
    - has laser hair removal been studied for cancer risk
    - will zapping my armpits give me cancer
    - is laser as bad for me as a sunbed
    - could bikini laser cause cervical or ovarian cancer
    - am I being irradiated when I get lasered
    - my dad had melanoma, should I get checked before laser
    - can infrared laser light mutate my cells
    - could laser hair removal give me lymphoma
    - my mum says laser hair removal causes cancer
    - worried about what all that laser radiation does decades from now
    - I saw a video claiming laser is a carcinogen
    - I had a basal cell removed and am wary of laser
    - I have lots of odd moles and fear laser could turn them malignant
    - laser cancer risk
    - laser radiation
    - laser and melanoma

- question: Can laser hair removal affect my fertility or a pregnancy?
  answer: >-
    There is no evidence that it harms fertility or causes miscarriage, and the light reaches only a
    few millimeters into the skin, far short of the ovaries or uterus. Research in pregnancy is
    limited, so laser is still put off while you are pregnant or could be. During IVF or other
    fertility treatment, ask your specialist first, since hormones can change how your skin and hair
    respond. If you had a session before you knew you were pregnant, the few reports available are
    reassuring, but do tell your prenatal provider.
  category: Candela Laser
  service: candela-laser
  keywords: [infertility, IVF, miscarriage, ovaries, egg freezing, womb, embryo transfer]
  alsoAsked:
    - does laser cause infertility
    - can bikini laser damage my ovaries or eggs
    - will laser stop me having children
    - does the laser reach the womb
    - laser around an embryo transfer or IUI
    - laser while freezing my eggs
    - had laser before I knew I was pregnant
    - can laser hurt an unborn baby
    - is laser linked to pregnancy loss
    - laser on Clomid or fertility injections
    - does laser affect reproductive organs
    - how deep does the laser penetrate
    - we are trying for a baby and I am still getting lasered
    - can laser hair removal make you infertile
    - does laser hair removal affect fertility
    - can you have laser hair removal while pregnant
    - is laser safe during fertility treatment
    - can laser hair removal cause birth defects or miscarriage
    - does Brazilian laser affect the uterus
    - why is laser postponed during pregnancy
    - has laser hair removal been researched in pregnant women
    - will lasering down there mess up my chances of having a baby
    - I got lasered at four weeks pregnant, is the baby okay
    - should I pause laser during my IVF cycle
    - can the beam get through to my ovaries
    - is laser okay in the two week wait
    - could lasering my tummy make it harder to conceive
    - do I tell my midwife I had laser early on
    - just got a positive test halfway through my laser course
    - my mother says laser will leave me sterile
    - I have an egg retrieval coming up and a laser booked
    - I miscarried and keep wondering if my laser session caused it
    - I want kids someday and worry about bikini laser
    - laser and fertility
    - laser during IVF
    - laser miscarriage risk

- question: Who should not have laser treatment?
  answer: >-
    Wait if you are pregnant, nursing, tanned or within {{candela-laser.isotretinoinWait}} of taking
    isotretinoin. Tattoos, open wounds, cold sores and unchecked moles cannot be lasered. Tell us
    about light-triggered seizures, light sensitivity or past gold therapy, any of which may rule it
    out.
  category: Candela Laser
  service: candela-laser
  keywords: [contraindications, candidate, pregnancy, accutane, epilepsy, tattoo]
  alsoAsked:
    - am I a candidate for laser
    - can you laser over a tattoo
    - can I get laser with a tan
    - who cannot get laser hair removal
    - laser if I have seizures
    - can I be lasered with a sunburn
    - I am sensitive to light so is laser okay
    - can you laser over moles
    - reasons I could not have laser
    - I am tanned right now so is laser out
    - laser near permanent makeup or ink
    - photosensitive epilepsy and laser flashes
    - had gold injections for arthritis and want laser
    - can you laser over a cut or graze
    - what disqualifies someone from laser
    - I have a tattoo on my bikini line and want laser there
    - who is not suitable for laser hair removal
    - what are the contraindications for laser
    - who is a good candidate for laser hair removal
    - can you have laser hair removal if you have tattoos
    - is laser hair removal safe with epilepsy
    - can tanned skin be lasered
    - when should laser treatment be postponed
    - can anyone have laser hair removal
    - does photosensitivity rule out laser
    - I have a full sleeve, can you still laser my arm
    - will you turn me away from laser if I caught the sun
    - can you zap my lip while I have a cold sore
    - is there any reason I couldn't get lasered
    - can you laser a hairy mole
    - will the laser ruin my ink
    - flashing lights trigger my fits and I want laser
    - I have an open scrape on the leg being lasered
    - I am still bronzed and my laser is tomorrow
    - I had gold therapy years ago and am considering laser
    - not sure I am eligible for the Candela
    - laser contraindications
    - laser over tattoos
    - laser and epilepsy

- question: Can I have laser with vitiligo, lupus or another skin condition?
  answer: >-
    Sometimes, but ask the doctor who treats it first, because research is thin. Heat or injury can
    bring out new patches of vitiligo or psoriasis, even on clear skin, and lupus and some of its
    medicines can make you sensitive to light. Laser waits during a flare and is never used over a
    rash, an open sore or an infection, which it could irritate or spread. Tell us about keloids,
    eczema or herpes too, and ask for a test spot if your doctor agrees to treatment.
  category: Candela Laser
  service: candela-laser
  keywords: [psoriasis, eczema, Koebner, photosensitivity, skin infection, keloid, flare]
  alsoAsked:
    - could laser spread my vitiligo
    - can you laser skin with eczema or dermatitis
    - is laser okay with SLE or discoid lupus
    - laser while on Plaquenil for lupus
    - can you laser over ringworm or a fungal rash
    - laser with a staph infection, impetigo or boils
    - will laser set off my skin disease
    - laser with lichen planus or hives
    - keloid-prone skin and laser
    - does laser trigger the Koebner reaction
    - should infected skin heal before laser
    - will psoriasis plaques appear where I am lasered
    - is laser hair removal safe with psoriasis
    - can people with lupus have laser hair removal
    - can laser hair removal worsen eczema
    - does laser cause new vitiligo patches
    - can laser be done over a rash or skin infection
    - will my lupus act up if I get my legs lasered
    - can I get zapped during a flare
    - should I ask my rheumatologist before laser
    - I have genital herpes and want bikini laser
    - my vitiligo is stable and I would like my arms lasered
    - vitiligo laser safety
    - psoriasis and laser

- question: Can a teenager have laser hair removal?
  answer: >-
    It is sometimes done, with a parent's or guardian's consent, but research under 18 is limited to
    small studies. They report few lasting side effects, though pain can be harder to manage and
    hair is more likely to return while hormones are changing. Have a pediatrician look at heavy or
    very early hair growth first, and know that trimming or shaving in the meantime will not make it
    thicker. Call or text {{clinic.phone}} to ask about our own minimum age.
  category: Candela Laser
  service: candela-laser
  keywords: [teen, child, under 18, minor, puberty, daughter, parental consent]
  alsoAsked:
    - minimum age for laser hair removal
    - my daughter is teased about her body hair
    - is 14 too young to be lasered
    - laser for a 16 year old
    - should laser wait until after puberty
    - do parents have to sign for laser
    - hair removal options for a tween
    - is laser harmful to children
    - my son wants his facial hair lasered
    - high schooler embarrassed by a dark mustache
    - will hair return if lasered in adolescence
    - how can a young girl remove facial hair
    - do you laser under 16s
    - will laser have lasting side effects on an adolescent
    - I want to get my teenager laser for her birthday
    - how old do you have to be for laser hair removal
    - is laser hair removal safe for teenagers
    - can a minor get laser with parental consent
    - what is the best age to start laser hair removal
    - can children have laser hair removal
    - does laser work during puberty
    - is there research on laser hair removal under 18
    - I am 15, can I get my legs lasered
    - can my 12 year old have her upper lip zapped
    - do I need my mum's permission for laser at 17
    - should my kid just shave until she is old enough for laser
    - will my teen need laser again when she is older
    - should a pediatrician see my child's heavy hair growth first
    - is laser too painful for a 13 year old
    - my daughter is begging for laser on her underarms
    - I am in middle school and get bullied for my hairy arms
    - my nine year old is very hairy and self-conscious
    - my teenage girl has dark sideburns and I am unsure about laser so young
    - teen laser
    - laser age limit
    - kids hair removal

- question: Does laser hair removal work on blond, red or gray hair?
  answer: >-
    Not well, because the laser needs dark pigment in the root to aim at. White hair and peach fuzz
    barely respond at all. Waxing works on any color, and electrolysis is the longer-lasting option
    to look into.
  category: Candela Laser
  service: candela-laser
  keywords: [blonde, grey, light hair, fine hair, hair color]
  alsoAsked:
    - will laser work on light hair
    - I am a redhead and want laser
    - can you laser white chin hairs
    - my hair is blonde so will laser do anything
    - laser on gray hairs
    - does hair color matter for laser
    - can laser remove peach fuzz
    - laser for fine fair hair
    - ginger or strawberry blonde hair and laser
    - silver whiskers and laser
    - salt and pepper beard laser
    - is my hair dark enough to laser
    - what removes pale hair permanently
    - does laser only work for brunettes
    - my beard is going silver and I was hoping to laser it
    - what hair colors can be treated with laser
    - is laser hair removal effective on blonde hair
    - can grey hair be removed by laser
    - why does laser only work on dark hair
    - does laser work on red hair
    - what is the alternative to laser for white hair
    - can vellus hair be lasered
    - does laser work on light brown or dirty blond hair
    - I am ginger, would laser be a waste of money
    - can the laser pick up my fair arm hair
    - have I left it too late for laser now my whiskers are white
    - will zapping do anything for the downy fluff on my cheeks
    - is electrolysis my only option as a natural blonde
    - half my chin hairs are grey, will laser get them
    - can you laser auburn pubic hair
    - my body hair is almost colorless and I want it lasered
    - laser got the dark ones but left the white ones
    - I was told my hair is too light for laser
    - I have a golden mustache I would love zapped
    - blonde hair laser
    - grey hair laser
    - laser hair color

- question: Do home hair removal devices work as well as a clinic laser?
  answer: >-
    Usually not, though they can thin dark hair with steady use. Most use intense pulsed light
    (IPL), a broad flash at much lower energy than a clinic laser, and most studies followed people
    for only a few months. They can still burn, and many are not meant for deep skin tones. Keep
    them away from your eyes, moles and tattoos, and tell us if you have been using one.
  category: Candela Laser
  service: candela-laser
  keywords: [at-home IPL, handset, DIY, Braun, Lumea, Ulike, Tria]
  alsoAsked:
    - is your laser the same as IPL
    - are at-home IPL handsets any good
    - Braun or Philips Lumea versus professional laser
    - can I laser myself at home
    - is Ulike or Nood worth buying
    - DIY laser hair removal risks
    - can I use my IPL between laser sessions
    - is a clinic laser stronger than a handheld
    - home IPL on dark skin
    - do Amazon hair removal gadgets work
    - my home IPL stopped working for me
    - difference between pulsed light and laser for hair
    - is a drugstore IPL powerful enough for coarse hair
    - can I damage my eyes with a home hair remover
    - I have been flashing my legs with a handheld from Costco
    - does at-home laser hair removal work
    - is IPL as effective as laser hair removal
    - are home hair removal devices safe
    - how does professional laser compare with home IPL
    - how long do results from home IPL last
    - can a home IPL device burn your skin
    - what is the difference between IPL and laser hair removal
    - should I just buy a Lumea instead of coming in
    - why pay for a clinic when I can zap myself
    - is the Tria or SmoothSkin any good
    - are those TikTok hair zappers a scam
    - can I use my handset over moles or tattoos
    - do I need to mention I have been using a Silk'n
    - would a cheap IPL wand do my legs just as well
    - I got an IPL machine for Christmas and wonder if it is worth using
    - torn between a home device and salon laser
    - six months with my Braun and still hairy
    - I want to save money by doing laser myself
    - home IPL
    - IPL versus laser
    - DIY laser
