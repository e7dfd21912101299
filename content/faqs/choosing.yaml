- question: Should I choose Botox or filler?
  answer: >-
    Botox and other toxins relax the muscles that crease your skin, so they suit frown lines,
    forehead lines and crow's feet. Filler is a gel that adds shape or fullness, as in the lips,
    cheeks and smile folds. Toxin typically lasts {{toxin.lasts}}, and filler {{fillers.lasts}}. As
    a rough guide, a line that appears when you move points to toxin, and a hollow that is there at
    rest points to filler. They have different risks, which are worth going over at your free
    consultation.
  category: Choosing a Treatment
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords:
    [toxin vs filler, difference between, versus, injectables, Dysport or Juvederm, which is better]
  alsoAsked:
    - difference between Botox and filler
    - do I need Botox or filler
    - is filler the same thing as Botox
    - Botox vs Juvederm
    - which injectable is right for me
    - Botox or filler for smile lines
    - which lasts longer between toxin and filler
    - tox versus filler for forehead lines
    - anti-wrinkle injections or dermal filler
    - do I need relaxing or plumping
    - which injection for lines around eyes and mouth
    - I get toxin and filler mixed up
    - Dysport or Restylane for my wrinkles
    - which injectable for creases at rest
    - how are Botox and dermal fillers different
    - is Botox or filler better for wrinkles
    - what does filler do that Botox cannot
    - which is safer between Botox and fillers
    - should a first-timer start with Botox or filler
    - how do neuromodulators differ from fillers
    - are frown lines treated with Botox or filler
    - is filler or Botox used for nasolabial folds
    - which injectable treats dynamic versus static lines
    - does Botox add volume like filler does
    - which areas get toxin and which get filler
    - does filler outlast Botox
    - how do I know if I need tox or filler
    - which one freezes and which one plumps
    - aren't Botox and Juvederm basically the same stuff
    - would Xeomin or Voluma be better for my cheeks
    - should I get my elevens filled or Botoxed
    - is it Botox or filler I want for crow's feet
    - what do I ask for if my lines only show when I move
    - can someone explain Botox and fillers in plain English
    - are collagen injections or Botox best for the lines around my mouth
    - I can only afford one so Botox or filler
    - do my laugh lines need filling or freezing
    - what's the difference between a wrinkle relaxer and hyaluronic acid
    - I can't decide between Botox and filler
    - I want injections for my wrinkles but don't know which kind
    - one friend swears by tox and another by filler
    - I have forehead creases and hollow cheeks and don't know which injectable does what
    - totally confused about toxins versus fillers
    - I always thought Botox was what made lips bigger
    - my lines are there even with a still face so maybe filler rather than Botox
    - new to injectables and weighing up the two main types
    - torn between muscle relaxing jabs and the plumping gel
    - Botox versus fillers
    - Dysport vs Juvederm
    - neurotoxin or filler

- question: Should I choose threads or filler?
  answer: >-
    Filler replaces lost fullness, while PDO threads reposition mildly sagging tissue or work on its
    texture. Threads usually mean more recovery, and the evidence for a lasting lift is limited.
    Most fillers are hyaluronic acid, which can be dissolved if needed, but threads are harder to
    undo and are normally left to absorb. An in-person assessment shows whether volume or sagging is
    the bigger part of what you see.
  category: Choosing a Treatment
  link: { label: Read about PDO threads, url: /rejuvenate/services/threads }
  keywords: [thread lift vs filler, difference between, versus, lift or volume, liquid facelift]
  alsoAsked:
    - threads vs filler
    - is a thread lift better than filler
    - difference between PDO threads and filler
    - filler or threads for jowls
    - which lifts more between threads and filler
    - threads instead of cheek filler
    - do I need a lift or volume
    - compare filler with a thread lift
    - one injector says filler and another says threads
    - would filler make a full face heavier than threads
    - which is easier to undo between filler and PDO
    - Voluma or threads for a dropping midface
    - are PDO threads or dermal fillers better for sagging
    - how does a thread lift differ from filler
    - which has more downtime between threads and filler
    - are threads or fillers better for the cheeks
    - can threads be dissolved the way filler can
    - do threads add volume like filler
    - is filler safer than a thread lift
    - should nasolabial folds be treated with threads or filler
    - should I get my jawline threaded with PDO or filled
    - how do I tell if my face is sagging or just deflated
    - would I get more for my money from threads or Juvederm
    - can a bit of filler lift me instead of threads
    - is it threads or filler for my marionette lines
    - which is less of a commitment between Restylane and threads
    - my cheeks are already chubby so would threads beat filler
    - do I want plumping or pulling up
    - I can't make up my mind between a thread lift and cheek filler
    - I've had conflicting advice about filler and threads
    - I want a lift without the puffiness of filler and wonder about threads
    - filler hasn't raised my jowls so I'm considering PDO instead
    - I lean toward filler over threads because it's reversible
    - PDO versus filler
    - threads or Juvederm
    - lift versus volume

- question: Is laser hair removal or waxing better for me?
  answer: >-
    Waxing works on any hair color and leaves skin smooth that day, but the result lasts only
    {{waxing.lasts}}. Laser takes a series of sessions and reduces growth for the long term, though
    it does little for white, gray, red or light blond hair. If you plan on laser, switch to shaving
    {{candela-laser.noTanOrWax}} before you start, because the laser needs the root in place.
  category: Choosing a Treatment
  link: { label: Read about laser hair removal, url: /rejuvenate/services/candela-laser }
  keywords: [laser vs wax, difference between, versus, permanent hair reduction, bikini, sugaring]
  alsoAsked:
    - laser vs waxing
    - should I wax or laser my bikini line
    - is laser worth it compared with waxing
    - I am thinking of switching from waxing to laser
    - difference between wax and laser
    - which is cheaper over time between laser and wax
    - waxing or laser for underarms
    - best way to remove hair by wax or laser
    - tired of waxing every month so should I laser
    - wax or laser for fair hair
    - when do I stop waxing to start laser
    - is laser hair removal better than waxing
    - what are the pros and cons of waxing and laser
    - which lasts longer between a wax and laser
    - does laser or waxing work better on gray hair
    - how long after my last wax can I start laser
    - which gives smooth skin sooner between waxing and laser
    - is laser a good alternative to waxing
    - should redheads choose waxing over laser
    - should I keep getting Brazilians waxed or just get it lasered
    - do I wax my legs or zap them
    - would I be better off lasering my upper lip than waxing it
    - why do I have to give up waxing before laser
    - I'm blonde so should I stick with wax instead of laser
    - is it laser or wax for a hairy back
    - what would you pick for armpits between wax strips and laser
    - is it time to trade my monthly wax for laser
    - fed up with growing it out for waxes and eyeing laser
    - I can't choose between waxing and laser for my bikini area
    - I've waxed for years and want something longer lasting
    - my wax only lasts a month and laser sounds tempting
    - weighing a quick wax against a course of laser
    - wax versus laser
    - laser or sugaring
    - waxing laser comparison

- question: Which facial is right for me?
  answer: >-
    Glo2Facial exfoliates and hydrates for a fresh look, and dermaplaning smooths away dead skin and
    peach fuzz. An Osmosis facial is the easiest to adapt, which makes it the one to ask about for
    sensitive or breakout-prone skin. The exosome facial is newer, its evidence is early, and no
    exosome product is FDA-approved. If you cannot decide, book a free consultation and let us see
    your skin first.
  category: Choosing a Treatment
  link: { label: Find options with the Treatment Finder, url: /rejuvenate/quiz }
  keywords: [best facial, compare facials, types of facials, HydraFacial, first facial, spa facial]
  alsoAsked:
    - what facials do you offer
    - which facial should I book
    - best facial for my skin type
    - do you do HydraFacials
    - compare your facials
    - I have never had a facial
    - difference between Glo2Facial and an Osmosis facial
    - I just want a relaxing facial
    - which facial for breakout-prone skin
    - dermaplaning or Glo2Facial
    - facial menu
    - which facial for reactive skin
    - recommend a facial for a beginner
    - best facial for a glow
    - exosome facial or oxygen facial
    - help me pick between the facials
    - what types of facials are available
    - how do I choose the right facial
    - which facial is best for sensitive skin
    - what is the best facial for acne-prone skin
    - which facial is best for dry and dull skin
    - what is the difference between your facials
    - which facial is best for a first-timer
    - is an exosome facial better than a Glo2Facial
    - should I have dermaplaning or an Osmosis facial
    - which facial is the most hydrating
    - which of your facials can be customized
    - what is the best facial for mature skin
    - what kind of facial should I get
    - do you guys do facials
    - which one do I book if I just want to look fresh faced
    - what facial would you suggest for my oily combination skin
    - which facial gets rid of dead skin and fuzz
    - can you look at my skin and tell me which facial to have
    - what's your most popular facial
    - is the fancy exosome one better than a regular facial
    - which facial won't upset my easily irritated face
    - what's a good facial to treat my mum to
    - I'm 50 so what sort of facial suits me
    - which is your gentlest facial
    - I want a facial but have no idea which
    - all the facial names sound the same to me
    - my skin looks blah and I fancy a facial
    - I'd like to pamper myself with a good facial
    - stuck between dermaplaning and the oxygen one
    - I break out easily and need a facial that suits that
    - looking for a facial that exfoliates and moisturizes
    - I haven't had a facial in years and don't know what to pick
    - I need a facial tailored to my fussy skin
    - facial options
    - best facial
    - facial types compared

- question: Should I choose microchanneling or laser for my skin?
  answer: >-
    Think of microchanneling for texture and laser for color. Microchanneling uses fine needles to
    prompt collagen repair, so it suits shallow acne scars and fine lines. The laser aims light at
    pigment and blood vessels, so it suits sun spots and visible veins. Your skin tone, a recent tan
    or melasma can change the choice, and both usually take a series of visits.
  category: Choosing a Treatment
  link: { label: Read about microchanneling, url: /rejuvenate/services/microchanneling }
  keywords: [microneedling vs laser, difference between, versus, resurfacing, IPL, photofacial]
  alsoAsked:
    - microneedling vs laser
    - laser or microneedling for acne scars
    - which is better for texture between laser and needling
    - difference between microchanneling and laser
    - microneedling or laser for sun spots
    - is laser resurfacing stronger than microneedling
    - should I do IPL or microneedling
    - compare laser with microchanneling
    - needling or laser for pigmentation
    - Dermapen versus laser for fine lines
    - laser or needling for darker skin
    - is microneedling or laser better
    - how does microchanneling differ from laser treatment
    - which works better on pitted scars between laser and microneedling
    - is laser or microneedling best for age spots
    - should melasma be treated with microneedling or laser
    - which is better for broken capillaries between needling and laser
    - is microneedling a good alternative to laser
    - does skin tone affect the choice between laser and microchanneling
    - do I need needles or light for my rough skin
    - should I laser my acne scars or get them microneedled
    - would SkinPen or the Candela do more for my face
    - I have a tan so is needling a better bet than laser
    - what builds more collagen between microneedling and laser
    - is it laser or micro needling for my little wrinkles
    - which should I spend my money on between laser and microneedling
    - would laser beat microchanneling for my blotchy color
    - I have both bumpy texture and brown spots and can't pick laser or needling
    - torn between a laser facial and microneedling
    - my friend says skip the microneedling and go straight to laser
    - I'm weighing collagen induction therapy against laser for sun damage
    - one clinic suggested laser and another said microneedling
    - laser versus microchanneling
    - needling or laser
    - Dermapen vs laser

- question: How far ahead of a wedding or big event should I book?
  answer: >-
    Start about six months ahead if you want a series of laser or microchanneling sessions, or
    threads. Toxin takes {{toxin.fullResult}} to reach its full effect and filler can swell or
    bruise, so leave {{fillers.fullResult}} as the minimum for either, and a month or more if it is
    your first time. A facial or wax that your skin already knows can go in the last week, with a
    few days to spare. Save anything new for after the big day.
  category: Choosing a Treatment
  link: { label: Plan for an event with the Treatment Finder, url: /rejuvenate/quiz }
  keywords: [bridal, bride, timeline, reunion, vacation, photo shoot, special occasion]
  alsoAsked:
    - I am getting married in six months
    - bridal skin timeline
    - how long before my wedding should I get Botox
    - when to get filler before a big event
    - mother of the bride wants to look her best
    - how early before vacation should I come in
    - planning treatments for a reunion
    - when to schedule a facial before photos
    - wedding prep
    - my daughter's wedding is next spring
    - I want to look fresher for a celebration next month
    - milestone birthday coming in the summer
    - timing injections ahead of a holiday
    - countdown to graduation or a gala
    - when should a groom start treatments
    - when should a bride start skin treatments
    - how far in advance of an event should I get Botox
    - how many weeks before a wedding should lip filler be done
    - when should I start laser hair removal before my wedding
    - how long before a special occasion should microneedling be done
    - what is the ideal pre-wedding treatment schedule
    - how close to the wedding can I have a facial
    - how far ahead of a big day should a thread lift be booked
    - when should I get my wedding wax
    - is two weeks enough time for filler to settle before an event
    - how early should first-time Botox be done before a wedding
    - should I try a new treatment close to my wedding
    - when do I get my tox so it peaks for the Christmas party
    - I'm a bridesmaid in June so when should I come in
    - is a month before my engagement shoot okay for Dysport
    - when should I get my lips done for my hen do
    - how do I time everything for my 50th birthday bash
    - is three months long enough to get my skin ready for the big day
    - when's the best time to dermaplane before I walk down the aisle
    - how much of a head start do I need before my class reunion
    - what should I book and when for a September wedding
    - can I leave my Juvederm until three weeks before the ceremony
    - when should I schedule injections ahead of family portraits
    - how long before prom should I book a facial
    - just got engaged and want glowing skin on the day
    - I'm mother of the groom and have eight months to get ready
    - our vow renewal is next year and I want a plan
    - I have a black tie do in six weeks
    - I don't want to be swollen or bruised in my wedding pictures
    - my son gets married in the autumn and I want to look refreshed
    - planning ahead for an anniversary party in four months
    - I want my Botox settled in time for the honeymoon
    - big work conference in two months and I want to look my best
    - bridal Botox timing
    - pre-wedding skin plan
    - event treatment timeline
  confirm:
    - who: clinician
      text: A clinician agrees with these lead times before an event.

- question: My event is only days away. What can I still do?
  answer: >-
    A gentle facial is the most realistic choice, or a Glo2Facial if your skin has done well with it
    before. Toxin takes {{toxin.onset}} to start showing, and any injection can leave a bruise that
    outlasts your event. Threads, laser and microchanneling are better left until afterward. Choose
    the event option in the Treatment Finder to send us your date, or text {{clinic.phone}}.
  category: Choosing a Treatment
  link: { label: Send your date with the Treatment Finder, url: /rejuvenate/quiz }
  keywords: [last minute, this weekend, tomorrow, party, fast results, quick glow, short notice]
  alsoAsked:
    - I have a party this weekend
    - what can I get done by Saturday
    - I need a quick glow for tomorrow
    - my wedding is in three days
    - last-minute treatment before an event
    - is it too late for Botox before Friday
    - photos in two days and I want to look good
    - something with instant results for a date tonight
    - my event is next week
    - can Botox work in time for this weekend
    - guests arrive in a couple of days
    - job interview on Monday and I look tired
    - is filler risky right before a party
    - what is the best treatment right before an event
    - which facial can be done the day before a party
    - what can be done the week of a wedding
    - is three days enough time for Botox to show
    - which treatments should be avoided just before a big occasion
    - can I have a Glo2Facial two days before an event
    - are there any quick fixes before a special night
    - is microneedling a bad idea days before an event
    - can I squeeze in lip filler before Saturday night
    - what will perk up my face by tomorrow evening
    - will Dysport kick in if my party is on Thursday
    - have I left it too late with the reunion four days off
    - can you do anything for me in 48 hours
    - should I risk laser with a gala this week
    - could I get threads and be fine for Sunday's christening
    - how do I send you my date if I'm short on time
    - I'm going to a wedding this weekend and my skin looks dull
    - headshots are the day after tomorrow
    - I just got invited to a ball on Friday and need help fast
    - throwing a dinner in a few days and want my crow's feet gone
    - I left everything to the last minute and the big day is nearly here
    - last-minute glow
    - same week event
    - night before facial

- question: Which treatments have the least downtime?
  answer: >-
    Most people go straight back to their day after a Glo2Facial, an Osmosis facial or dermaplaning,
    perhaps a little pink. Toxin injections rarely interrupt a workday, though you will skip hard
    exercise that day and could bruise. Plan for more visible recovery after filler, microchanneling
    or threads. Everyone heals at a different pace, so leave some room before anything important.
  category: Choosing a Treatment
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [no downtime, lunch break, back to work, quick recovery, busy schedule, time off]
  alsoAsked:
    - what can I do on my lunch break
    - treatments with no recovery
    - I cannot take time off work
    - what can I get without anyone noticing redness
    - something with zero downtime
    - which procedure heals fastest
    - I need to go straight back to the office
    - how much downtime should I expect
    - quick treatments for a busy schedule
    - what can I have between video meetings
    - treatments with no visible healing
    - walk in and walk out tweakments
    - which cosmetic treatments need no recovery time
    - what is a good lunchtime procedure
    - which treatments let you return to work the same day
    - which procedures have the longest recovery
    - how does downtime compare across your treatments
    - what are the best low-downtime anti-aging options
    - which facials leave the least redness
    - does Botox or filler have less downtime
    - what can I have done and still do the school run
    - is there anything that won't leave me hiding at home
    - what can I get at noon and look normal by two
    - which ones would I need days off for
    - can I do something for my face and go out right after
    - what's easiest to bounce back from
    - is a facial or microneedling quicker to recover from
    - what won't put me out of action
    - I face customers all day and can't look red or puffy
    - busy mom with no time to recover from anything
    - I want a refresh that doesn't interrupt my workday
    - I'm on camera daily so healing time is a deal breaker
    - I have no annual leave left for recovery
    - minimal downtime
    - lunchtime treatments
    - fastest recovery

- question: What are my options if I do not want needles?
  answer: >-
    Glo2Facial, Osmosis facials, dermaplaning, laser treatments and a good home routine all work
    without needles. They can help with dullness, texture and uneven color, but they will not relax
    a muscle or replace lost volume. If you are curious about injections but nervous, or have ever
    fainted at one, tell us at your consultation and ask about numbing and lying down.
  category: Choosing a Treatment
  link: { label: Find options with the Treatment Finder, url: /rejuvenate/quiz }
  keywords:
    [non-invasive, needle-free, afraid of needles, phobia, Botox alternative, natural options]
  alsoAsked:
    - I am terrified of needles
    - anything without injections
    - alternatives to Botox
    - non-invasive options
    - I hate shots but want to look younger
    - needle phobia
    - wrinkle treatment with no needles
    - I do not want anything injected in my face
    - natural alternative to filler
    - smooth lines without jabs
    - I am too squeamish for injectables
    - anti-aging for someone who dislikes needles
    - which treatments are needle-free
    - what anti-aging treatments do not involve injections
    - can you look younger without injectables
    - are there any noninjectable options for the face
    - can lost volume be restored without needles
    - what can improve skin tone and texture without injections
    - which facials use no needles
    - is there a needle-free treatment that works like Botox
    - what can I have if I can't stand needles
    - can you freshen me up without poking me
    - is there anything for my face that isn't a jab
    - can I get fuller cheeks without being injected
    - what do you suggest for someone with trypanophobia
    - do any of your treatments not break the skin
    - I don't want Botox or filler so what else is there
    - could laser or a facial help instead of shots
    - syringes freak me out but I want better skin
    - I'm just not a needle person
    - injections are a hard no for me
    - curious about Botox but petrified of the needle
    - I'd like to age well without sticking anything in my face
    - needle-free treatments
    - no injections
    - fear of needles

- question: Can I combine treatments in one visit?
  answer: >-
    Some pair well, such as toxin with filler, or dermaplaning with a gentle facial. Others need
    space between them, and facials, laser and microchanneling commonly wait about
    {{microchanneling.afterInjectables}} after injections in the same area, and sometimes longer. In
    the other order, injections wait until your skin has fully healed. Tell us about anything you
    have had done recently, here or elsewhere, so that we can suggest an order.
  category: Choosing a Treatment
  link: { label: See all services, url: /rejuvenate/all-services }
  keywords: [multiple treatments, same appointment, together, stacking, spacing, what order, same day, wait between]
  alsoAsked:
    - can I get Botox and filler on the same day
    - can I do two things in one appointment
    - how long after Botox can I get a facial
    - which order should I do treatments in
    - can I add dermaplaning to my facial
    - how long to wait between laser and filler
    - can I book several services back to back
    - microneedling after injections
    - can treatments be stacked
    - Dysport and Restylane at one sitting
    - how long after microneedling until filler
    - gap between Botox and skin needling
    - should toxin come before or after a facial
    - can I get lips and forehead done together
    - how soon after laser can I have injectables
    - can I have more than one treatment at the same appointment
    - which treatments can be done together
    - is it safe to combine Botox and dermal fillers
    - how long should you wait between different treatments
    - how soon after filler can you have a facial
    - should laser be done before or after Botox
    - can microneedling and Botox be done on the same day
    - can dermaplaning be paired with a Glo2Facial
    - which treatments should not be combined
    - how long after lip filler can I have laser on my upper lip
    - what is the best sequence for injections and skin treatments
    - do I need to mention treatments done at another clinic recently
    - can I knock out tox and lips in one go
    - I had Dysport last week so is a facial okay yet
    - will microneedling mess up my fresh filler
    - can I get a facial first and Botox straight after
    - do I have to wait for my skin to heal from needling before injections
    - is it too much to do everything in one day
    - can I double up on Xeomin and Juvederm
    - how far apart should I space my laser and my Botox
    - when can I dermaplane after getting my forehead done
    - I had a peel elsewhere on Monday so when can I get filler
    - can I tack a second treatment onto my booking
    - do I get cheeks filled first or microchanneling first
    - I'd like to get it all done in a single trip
    - I have a facial booked three days after my Botox
    - hoping to do filler and anti-wrinkle injections at the same sitting
    - I want laser, needling and tox but don't know the order
    - just had Restylane at another spa and want a Glo2Facial
    - worried a facial too soon will shift my toxin
    - I live far away and want to bundle a few procedures into one visit
    - my microneedling was ten days ago and I want Botox next
    - planning to mix and match a few treatments
    - combining treatments
    - facial after Botox
    - treatment spacing
  confirm:
    - who: clinician
      text: A clinician agrees with the pairings and the waiting times between treatments.

- question: What can help me lose weight?
  answer: >-
    For adults who qualify, GLP-1 weight management pairs a prescription medicine with changes to
    eating and activity. It has side effects and is not for everyone, so it starts with a review of
    your health. MIC B-12 shots have not been shown to cause weight loss.
  category: Choosing a Treatment
  link: { label: More about GLP-1 Weight Management, url: /rejuvenate/services/glp1 }
  keywords: [medical weight loss, pounds]
  alsoAsked:
    - I want to lose 30 pounds
    - do you have a weight loss program
    - help with belly fat
    - I cannot lose weight no matter what I try
    - options for slimming down
    - diet and exercise are not working
    - I gained weight in menopause
    - medical help with my weight
    - anything to get rid of baby weight
    - I need help with being overweight
    - the scale will not budge
    - I need to shift a couple of stone
    - which slimming injections actually work
    - stubborn weight since having children
    - my weight has plateaued
    - what weight loss treatments do you offer
    - do you provide medically supervised weight loss
    - what are my options for losing weight
    - can a med spa help with weight loss
    - is there a prescription that helps with slimming
    - which of your services is best for weight management
    - how do I get started with medical weight loss
    - do you treat obesity
    - what is the most effective way to lose weight with your help
    - do you have anything for midlife weight gain
    - should I choose GLP-1 or B-12 shots to lose weight
    - is there help for people who struggle to keep to a diet
    - can you help me drop a few dress sizes
    - how do I get rid of this spare tire
    - what have you got for shedding pounds
    - is there anything you can give me to slim down
    - how can I finally get this weight off
    - can you do something about my muffin top
    - what would help me lose three stone
    - do you do anything for people who are just too heavy
    - where do I start if I have 60 pounds to lose
    - can you help me get thinner
    - what works when calorie counting doesn't
    - any help for a dad bod and beer gut
    - I've yo-yo dieted my whole life
    - none of my clothes fit anymore
    - I piled on the pounds after turning 40
    - Weight Watchers and keto both failed me
    - I'm sick of being fat
    - I barely eat and still can't shift the weight
    - my doctor told me I need to get my weight down
    - I go to the gym all the time and stay the same size
    - I want to get back to my pre-pregnancy size
    - weight loss help
    - slimming options
    - medical weight management

- question: Should I choose threads or Botox?
  answer: >-
    Choose by what bothers you: Botox softens lines made by movement, mostly in the upper face,
    while PDO threads give a modest lift to mildly sagging cheeks and jowls. Botox has much stronger
    evidence, lasts {{toxin.lasts}} and rarely interrupts your day. Threads mean
    {{threads.downtime}} of downtime and risks such as dimpling, and how long the lift holds is less
    certain. Neither does the other's job, so some people have both, and a free consultation can
    sort out which fits.
  category: Choosing a Treatment
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [thread lift vs Botox, difference between, versus, wrinkles or sagging]
  alsoAsked:
    - threads vs Botox
    - is a thread lift better than Botox
    - difference between PDO threads and toxin
    - can Botox lift jowls like threads
    - can threads replace Botox
    - Dysport or threads for an aging face
    - which lasts longer between threads and tox
    - do I need threads or anti-wrinkle injections
    - can I have both threads and Botox
    - compare wrinkle relaxers with a thread lift
    - how does a thread lift differ from Botox
    - are PDO threads or Botox better for wrinkles
    - which has less downtime between Botox and threads
    - is Botox or a thread lift better for sagging cheeks
    - would I be better off with tox or threads
    - do threads do the same job as Dysport
    - which is less risky for me between PDO and Botox
    - I have frown lines and jowls so is it Botox or threads
    - can't decide between freezing my lines and getting a thread lift
    - thinking of swapping my regular Botox for threads
    - Botox versus PDO
    - threads or toxin

- question: Do I need a facelift, or can threads and filler do enough?
  answer: >-
    Threads and filler can soften early sagging and lost fullness, but only surgery removes loose
    skin. A facelift, including the smaller "mini" kind, generally does more for jowls and lasts
    years, at the price of scars, anesthesia, weeks of recovery and a higher cost. Threads and
    filler give a smaller, temporary change with days of recovery, and they need repeating. We do
    not perform surgery, so if your sagging is more than mild, ask a board-certified plastic surgeon
    which operation would help before you decide.
  category: Choosing a Treatment
  link: { label: Read about PDO threads, url: /rejuvenate/services/threads }
  keywords: [facelift, mini facelift, surgery or injectables, liquid facelift, plastic surgeon, versus]
  alsoAsked:
    - is a thread lift as good as a facelift
    - mini facelift versus threads
    - filler or a surgical lift
    - I am not ready to go under the knife
    - when is it time for a facelift
    - how many years does a mini lift last
    - can injectables postpone surgery
    - does a liquid facelift match the real thing
    - lower facelift or something less invasive
    - would surgery do more for my jowls
    - a surgeon suggested a lift and I am unsure
    - can a facelift be avoided with threads and filler
    - how does a nonsurgical facelift compare with surgery
    - what is the best alternative to a facelift
    - does a mini facelift work
    - how do you know when sagging needs surgery
    - does a facelift last longer than a thread lift
    - can filler get rid of loose skin the way surgery does
    - how does facelift recovery compare with threads
    - am I too saggy for anything but a facelift
    - should I just save up for a lift instead of repeating filler
    - would a facelift fix my jowls and marionette lines
    - is it a waste doing threads at 65 when I might need an operation
    - do I need a plastic surgeon or will injections do
    - can I put off a face lift for a few more years
    - is a short scar or weekend lift better than PDO
    - will threads give me facelift results without the scars
    - I was told I need a midface lift but surgery scares me
    - I want to avoid general anesthesia but my face is dropping
    - torn between a deep plane facelift and something temporary
    - filler isn't holding my face up anymore and I'm considering surgery
    - I can't face weeks of recovery from a surgical lift
    - facelift alternatives
    - facelift vs threads
    - mini lift results

- question: Can creams or retinol do what Botox does?
  answer: >-
    No, a cream cannot relax a muscle as an injection does, whatever "Botox in a bottle" labels
    suggest. Retinoids can soften fine surface lines over months, moisturizer plumps them for a
    while, and sunscreen helps prevent new ones. If your lines deepen when you frown or squint and
    good skincare has not shifted them, toxin is more likely to help, though it has side effects and
    lasts only {{toxin.lasts}}. The two work on different things, so many people use both.
  category: Choosing a Treatment
  link: { label: Read about toxin injections, url: /rejuvenate/services/toxin }
  keywords: [Botox in a bottle, wrinkle cream, retinol vs Botox, serum, Argireline, Frownies]
  alsoAsked:
    - retinol or Botox for wrinkles
    - my anti-aging creams are not working
    - is there a serum that works like Botox
    - does Botox in a bottle work
    - tretinoin versus tox
    - expensive skincare has not touched my lines
    - is it time to move from creams to injections
    - are Frownies or patches as good as Botox
    - can Argireline replace Botox
    - do I still need skincare if I get Botox
    - is there a topical Botox
    - is retinol as effective as Botox
    - do wrinkle creams work as well as injections
    - can skincare replace Botox
    - is there an over the counter product that relaxes wrinkles
    - do peptide serums really mimic Botox
    - can retinol and Botox be used together
    - what does Botox do that a retinoid cannot
    - can a cream get rid of expression lines
    - should I try Retin-A before I resort to tox
    - is that viral Botox cream a scam
    - am I wasting money on serums when I could just get injected
    - will any lotion shift my elevens or do I need the needle
    - can I get the Botox effect from a jar
    - would good moisturiser and sunscreen save me from needing Botox
    - is eye cream enough for my crow's feet or is it Dysport time
    - do snake venom or flaxseed masks work like Botox
    - I've used retinol for a year and my frown lines haven't moved
    - my bathroom is full of potions and my forehead is still creased
    - I'd rather rub something on than have Botox
    - I keep seeing ads for a serum that claims to beat injections
    - creams only plump my lines for a few hours so I'm considering Botox
    - retinol vs Botox
    - Botox cream
    - serum versus injections

- question: What if I faint or feel lightheaded with injections?
  answer: >-
    Tell us before you start, because fainting around needles is a common reflex that can often be
    headed off. It comes from a brief drop in blood pressure, and it can happen with little pain or
    after earlier visits went well. Eat and drink beforehand, ask to be treated lying down, speak up
    if you feel hot, queasy or dizzy, and get up slowly. Call 911 for fainting after you have left,
    or for faintness with hives, chest pain, weakness or trouble breathing.
  category: Choosing a Treatment
  link: { label: Compare all services, url: /rejuvenate/all-services }
  keywords: [faint, vasovagal, lightheaded, dizzy, woozy, pass out]
  alsoAsked:
    - I faint around needles
    - why do people faint during filler
    - I tend to pass out at blood draws
    - what is a vasovagal reaction
    - needles make me woozy
    - can I be injected lying down
    - should I eat first so I do not get dizzy
    - worried I might keel over during Botox
    - is fainting common with cosmetic injections
    - how do I avoid feeling queasy with shots
    - is it normal to feel faint after Botox
    - how can fainting during injections be prevented
    - why do injections make some people lightheaded
    - can you pass out even if the needle doesn't hurt
    - what if I black out in the chair while getting my lips done
    - should I tell you I'm a fainter
    - why did I go hot and clammy during my last filler when I never had before
    - can I stay lying flat for a bit after my shot
    - I swooned at my last flu jab and I'm scared it will happen again
    - I get dizzy and see stars whenever I'm injected
    - needle fainting
    - vasovagal syncope
