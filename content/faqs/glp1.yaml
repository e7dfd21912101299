- question: Am I a candidate for GLP-1 weight loss shots?
  answer: >-
    GLP-1 weight loss shots are generally for adults with a BMI of {{glp1.bmi}}, or
    {{glp1.bmiWithCondition}} with a weight-related condition such as high blood pressure. A
    prescriber also needs to review your health history, family history and medicines. They are not
    intended for dropping a few pounds before an event. You do not need diabetes to qualify for
    Wegovy or Zepbound, while prescribing Ozempic or Mounjaro for weight alone is off-label.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [qualify, eligible, body mass index, overweight, obesity, requirements]
  alsoAsked:
    - do I qualify for semaglutide
    - what BMI do I need
    - can I get Ozempic if I am not diabetic
    - am I heavy enough for Wegovy
    - who is eligible for weight loss injections
    - requirements for tirzepatide
    - can you prescribe me Ozempic
    - are the weight loss shots right for me
    - is Ozempic off-label without diabetes
    - does high cholesterol or hypertension make me eligible
    - minimum size for the slimming jabs
    - obese and every diet has failed
    - criteria for a Zepbound prescription
    - would I be approved at 200 pounds
    - who qualifies for GLP-1 medication
    - what are the criteria for weight loss injections
    - how overweight do you have to be for Wegovy
    - do you need diabetes to get Mounjaro
    - who is a good candidate for semaglutide
    - can Ozempic be prescribed for obesity alone
    - which health conditions count toward Zepbound eligibility
    - is there a minimum BMI for tirzepatide
    - how does a prescriber decide who gets a GLP-1
    - who are prescription weight loss drugs intended for
    - is a BMI of 28 with high blood pressure enough for Wegovy
    - are weight loss shots available to nondiabetics
    - am I fat enough for the skinny jab
    - I'm 5 foot 4 and 190, could I get on Zepbound
    - would a doctor give me Mounjaro at 15 stone
    - can I get the shots if my blood sugar is normal
    - does my sleep apnea help me qualify
    - what boxes do I have to tick to get Wegovy
    - would I get turned down for semaglutide
    - can anybody just go on Ozempic
    - is someone my size allowed the fat jabs
    - I've got 80 pounds to lose, am I a fit for GLP-1
    - how do I find out if I'm eligible for tirzepatide
    - do I have to be obese to get a prescription
    - my BMI is 34 and I'd like to try the injections
    - I've been heavy all my life and wonder if Wegovy is for me
    - I don't have type 2 but want Ozempic for my weight
    - overweight with raised cholesterol and interested in Mounjaro
    - my GP says I'm obese and I think I'd meet the cutoff
    - Weight Watchers and keto got me nowhere so I'm hoping to qualify for medication
    - not sure I weigh enough to be prescribed Zepbound
    - my husband is 280 pounds and wants to know if he can get the shots
    - I'm right on the BMI threshold for semaglutide
    - Wegovy BMI requirements
    - GLP-1 eligibility check
    - qualifying for Mounjaro

- question: What are the side effects of GLP-1 medicines like Ozempic and Wegovy?
  answer: >-
    The most common GLP-1 side effects are nausea, diarrhea, vomiting, constipation, stomach pain,
    headache and fatigue. Some people also notice hair loss, which is worth raising with the
    prescriber. Serious risks include pancreatitis, gallbladder disease, kidney injury,
    low blood sugar with some diabetes medicines, and allergic reactions. There is also a boxed
    warning about thyroid tumors. Get emergency care for severe, lasting belly pain, trouble
    breathing or being unable to keep fluids down.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [risks, is it safe, nausea, throwing up, constipation, pancreatitis, thyroid, hair loss, fatigue]
  alsoAsked:
    - is Ozempic safe
    - hair loss on Ozempic
    - is my hair falling out because of tirzepatide
    - I am tired all the time on semaglutide
    - fatigue on GLP-1
    - headaches from the weight loss shot
    - diarrhea and sulfur burps on Mounjaro
    - risks of weight loss injections
    - can Ozempic harm my pancreas or gallbladder
    - downsides of the skinny jab
    - can Mounjaro damage kidneys
    - does semaglutide cause hypoglycemia
    - diarrhoea and tummy cramps from weight loss jabs
    - horror stories about Ozempic put me off
    - what is the Wegovy black box warning
    - can people be allergic to Zepbound
    - what are the most common side effects of semaglutide
    - are weight loss injections safe
    - what are the serious risks of tirzepatide
    - can GLP-1 drugs cause pancreatitis
    - does Wegovy cause thyroid cancer
    - is hair thinning a side effect of Zepbound
    - what are the dangers of taking Mounjaro
    - which symptoms on a GLP-1 need urgent attention
    - can Ozempic cause vomiting and stomach pain
    - what adverse effects come with weight loss medication
    - why do GLP-1 medicines carry a boxed warning
    - can semaglutide make blood sugar drop too low
    - will the fat jabs make me ill
    - what's the catch with Ozempic
    - am I going to be throwing up on Wegovy
    - is Mounjaro why I've got no energy
    - could these shots mess up my organs
    - will I go bald on Zepbound
    - how bad are the side effects on tirzepatide really
    - does semaglutide give you the runs
    - is it normal to have a pounding head on Mounjaro
    - can the skinny shot kill you
    - what could go wrong if I go on a GLP-1
    - is Wegovy hard on my kidneys
    - I'm shedding clumps of hair since starting the jabs
    - I want to try Ozempic but the side effects frighten me
    - I've felt drained and sluggish ever since going on Zepbound
    - my friend ended up in hospital from weight loss injections
    - I read that semaglutide gave rats thyroid tumors
    - my family thinks Mounjaro is dangerous
    - I'd like the honest negatives of Wegovy before I commit
    - nervous about what tirzepatide could do to my pancreas
    - the news keeps warning about slimming jab complications
    - Mounjaro side effects
    - semaglutide safety concerns
    - Wegovy hair shedding
  confirm:
    - who: clinician
      text: A clinician agrees with naming hair loss as a possible side effect.

- question: Is compounded semaglutide the same as Ozempic or Wegovy?
  answer: >-
    No. Ozempic and Wegovy are FDA-approved products, while compounded semaglutide is mixed by a
    pharmacy and is not reviewed by the FDA for safety, effectiveness or quality. It is not a
    generic, and the shortages that allowed routine copying have ended. Before accepting any GLP-1
    prescription, here or elsewhere, ask what the product is and where it comes from. Avoid anything
    sold without a prescription or "for research," including unapproved retatrutide, as it may be
    fake or contaminated.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [compounding pharmacy, generic, brand name, knockoff, FDA approved, difference]
  alsoAsked:
    - is yours compounded or brand name
    - is compounded semaglutide safe
    - is there a generic Ozempic
    - do you use real Wegovy
    - what does compounded mean
    - is compounded tirzepatide FDA-approved
    - where does your semaglutide come from
    - off-brand weight loss shots
    - which pharmacy makes your GLP-1
    - are cheap copycat versions of Mounjaro legit
    - is compounding still allowed now the shortage ended
    - how do I spot counterfeit Ozempic
    - retatrutide or research tirzepatide from a website
    - grey market semaglutide vials
    - what is compounded semaglutide
    - how does compounded tirzepatide differ from Zepbound
    - are compounded GLP-1 drugs regulated by the FDA
    - is it safe to buy weight loss injections online without a prescription
    - is retatrutide approved for use
    - are compounding pharmacies still permitted to copy Wegovy
    - does a generic version of tirzepatide exist
    - how can the source of a GLP-1 be verified
    - am I getting the real thing or a knockoff
    - why does mine come in a vial instead of a branded pen
    - is the semaglutide from Hims the same stuff as Ozempic
    - can I trust skinny jabs sold on Facebook
    - is it okay to inject something labeled for research only
    - does the pharmacy-mixed version work just like Wegovy
    - could my Mounjaro be fake
    - is yours actually made by Novo Nordisk or Lilly
    - my hairdresser is selling weight loss pens on the side
    - I found dirt cheap tirzepatide powder from China
    - I only want genuine name brand medication
    - a guy at my gym offered me reta
    - worried about contamination in compounded shots
    - another clinic told me their semaglutide is a generic
    - black market Ozempic
    - compounded versus branded

- question: How quickly do GLP-1 weight loss shots work?
  answer: >-
    Appetite can change within the first few weeks on a GLP-1, while weight comes off over months.
    The starting dose is deliberately low, so slow early progress is expected. The main trials of
    the approved medicines ran for more than a year, and some participants lost little.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [results, how fast, plateau, not losing]
  alsoAsked:
    - when does Ozempic start working
    - I am not losing on Wegovy
    - how fast will the pounds come off with tirzepatide
    - when will my appetite drop
    - the scale has stalled on Mounjaro
    - first month results on the weight loss shots
    - still hungry after two weeks of semaglutide
    - how soon will clothes fit looser on Zepbound
    - weight loss jabs have done nothing yet
    - am I a slow responder to semaglutide
    - when does Mounjaro kick in
    - cravings unchanged on the starter dose
    - how long does it take for Wegovy to work
    - when does weight loss begin on semaglutide
    - how soon does tirzepatide suppress appetite
    - is slow progress normal on the starting dose
    - what is the timeline for results on a GLP-1
    - do weight loss injections work immediately
    - how many weeks until Zepbound takes effect
    - what should be expected in the first few weeks of Mounjaro
    - why is Ozempic not working yet
    - how long until GLP-1 results are visible
    - does the first dose of semaglutide do anything
    - how rapidly do people slim down on weight loss medication
    - when will the food noise finally shut up
    - should I be feeling something after my first jab
    - why haven't I lost a pound in three weeks on Wegovy
    - how long before people notice I'm thinner on Mounjaro
    - is it normal to still be starving on 0.25
    - when will the scales start moving on Zepbound
    - will I see a change within a month of starting the shots
    - am I being impatient with tirzepatide
    - how soon will I stop wanting snacks on Ozempic
    - does it take a while for the skinny jab to get going
    - is 2.5 mg supposed to do anything this early
    - will I look different by Christmas if I start Wegovy now
    - week four on semaglutide and my weight hasn't budged
    - everyone else dropped weight straight away on Mounjaro and I haven't
    - I took my first shot yesterday and feel no different
    - the weight is coming off at a snail's pace on Zepbound
    - I'm eating just as much as before I started Ozempic
    - getting discouraged two months into the injections
    - I expected faster progress from Wegovy
    - I'm hoping tirzepatide curbs my hunger quickly
    - only down two pounds since beginning my GLP-1
    - semaglutide results timeline
    - Mounjaro slow start
    - appetite suppression onset

- question: How long do GLP-1 results last, and will I regain weight if I stop?
  answer: >-
    GLP-1 results generally last {{glp1.lasts}}, and regain afterward is common. In one study,
    people regained about two-thirds of their lost weight within a year of stopping semaglutide and
    lifestyle support. Talk with your prescriber about the long-term plan before you start, and
    again before you stop.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [rebound, gain it back, forever, maintenance]
  alsoAsked:
    - will I gain it back after Ozempic
    - do I have to stay on semaglutide forever
    - how do I keep the weight off after the shots
    - how long do people stay on GLP-1
    - does the weight return
    - rebound after stopping Mounjaro
    - are weight loss jabs a lifelong commitment
    - will the pounds pile back on after Zepbound
    - what happens once I reach goal weight
    - is Ozempic only a temporary fix
    - can I use Wegovy short term
    - worried about yo-yoing after the injections
    - is weight loss from GLP-1 medication permanent
    - how much weight is regained after stopping semaglutide
    - does Wegovy have to be taken for life
    - how long does treatment with weight loss injections continue
    - can results be maintained without the medication
    - what share of people regain after tirzepatide
    - how long do the effects of Mounjaro last once treatment ends
    - is there a maintenance plan after reaching target weight
    - why does weight come back after Ozempic
    - are GLP-1 drugs meant for long-term use
    - what do studies show a year after quitting Wegovy
    - does anyone keep the weight off after Zepbound
    - will I just get fat again when I finish the jabs
    - am I signing up for shots for the rest of my days
    - can I do six months of Mounjaro and stay slim
    - will I balloon back up without semaglutide
    - what's the point if it all comes back
    - could I end up heavier than I started after Ozempic
    - how fast would I put it back on after Wegovy
    - will I ever be able to manage my weight without the pen
    - do the results stick after tirzepatide
    - I've hit my goal on Zepbound, do I keep taking it
    - how many years will I be on these injections
    - is there an end date with GLP-1 or is it indefinite
    - I don't want to be injecting myself forever
    - the weight has been creeping back since I finished Mounjaro
    - my sister regained everything after Ozempic
    - terrified of undoing all my progress once the prescription ends
    - I can only afford a year of Wegovy and want the loss to last
    - I need an exit plan before I start semaglutide
    - I put two stone back on after the jabs
    - I want lasting results and not another quick fix from a shot
    - up fifteen pounds since my last Zepbound pen
    - Ozempic rebound weight
    - lifelong semaglutide use
    - maintaining after Wegovy

- question: What is GLP-1 weight management?
  answer: >-
    GLP-1 weight management pairs a prescription medicine, usually a {{glp1.schedule}} injection,
    with changes to eating and activity. The medicine mimics a gut hormone that signals fullness.
    Wegovy and Zepbound are the injections approved for weight that most people have heard of, and
    Ozempic and Mounjaro are approved for type 2 diabetes. Wegovy also comes as a daily pill. Ask us
    which options are available now.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [medical weight loss, how it works, appetite, food noise, lose weight, program, weight loss]
  alsoAsked:
    - how do the weight loss shots work
    - do you offer Ozempic
    - tell me about semaglutide
    - do you have tirzepatide
    - what is a GLP-1
    - which weight loss medications do you carry
    - how often is the weight loss injection
    - does it quiet food noise
    - what are the slimming jabs everyone is on
    - how does Ozempic make you feel full
    - medically supervised appetite suppressant
    - does Wegovy come as a tablet
    - oral GLP-1 pill instead of needles
    - is Mounjaro a diabetes drug
    - what is semaglutide
    - how does tirzepatide cause weight loss
    - what does GLP-1 stand for
    - what does a medical weight loss program include
    - how do GLP-1 receptor agonists act in the body
    - which injections are approved for weight management
    - is there a pill form of semaglutide
    - what is Wegovy used for
    - are weight loss injections taken daily or weekly
    - what is Zepbound and what does it do
    - which hormone do weight loss drugs mimic
    - does the clinic provide prescription weight loss treatment
    - what actually is Ozempic
    - can I get Mounjaro from you
    - do you guys do the skinny shots
    - how does a diabetes medicine make me thinner
    - does the jab burn fat or just make me eat less
    - can someone explain GLP-1s in plain English
    - is there a version I can swallow
    - what's this once a week injection for losing weight
    - do you sell Wegovy here
    - why would a shot stop me feeling hungry
    - what have you got in the way of weight loss meds
    - what's that drug all the celebrities are slimming on
    - I keep hearing about semaglutide and don't understand it
    - interested in learning about your weight loss injections
    - I'd rather take a daily tablet than a weight loss jab
    - half my office is on Mounjaro and I'm curious how it works
    - I want a medication that turns down my appetite
    - I saw the Zepbound commercial and would like more information
    - I think about food constantly and heard there's a shot for that
    - looking for a local clinic that offers tirzepatide
    - total newbie to the whole GLP-1 thing
    - weight loss injections
    - Wegovy pill availability
    - semaglutide program overview

- question: Can I take semaglutide while trying to conceive?
  answer: >-
    No, semaglutide for weight loss should not be used while you are pregnant or trying to conceive.
    The Wegovy label calls for stopping it at least {{glp1.beforePregnancy}} before a planned
    pregnancy, so work out the timing with your prescriber. If you find out you are pregnant, call
    the prescriber that day, before your next dose. Tirzepatide is also not for pregnancy, and can
    make birth control pills less effective. Its label advises a non-oral method, or adding a
    barrier such as condoms, for {{glp1.backupBirthControl}} after starting and after each dose
    increase.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [pregnancy, get pregnant, TTC, fertility, birth control, IVF, planning a baby]
  alsoAsked:
    - when should I stop Ozempic before getting pregnant
    - I got pregnant on Wegovy
    - does Mounjaro affect birth control
    - weight loss shots and fertility
    - GLP-1 during IVF
    - we want a baby and I am on semaglutide
    - is tirzepatide okay in pregnancy
    - how long off the shots before trying for a baby
    - does the contraceptive pill still work on Zepbound
    - do I need condoms as backup on tirzepatide
    - are Ozempic babies real
    - washout period before conception on weight loss jabs
    - is Wegovy safe during pregnancy
    - how long before conception should semaglutide be stopped
    - does tirzepatide make oral contraceptives less effective
    - which birth control is recommended with Zepbound
    - what should be done after a positive pregnancy test on a GLP-1
    - can weight loss injections be used while planning a family
    - how long is backup contraception needed after a Mounjaro dose increase
    - should Ozempic be discontinued before fertility treatment
    - can I stay on the jabs until I actually fall pregnant
    - could I get pregnant on the pill because of Mounjaro
    - is two months off Wegovy enough before we start trying
    - will semaglutide hurt the baby if I conceive by accident
    - should I swap to a coil or implant while on tirzepatide
    - can I take my next shot if I think I might be expecting
    - I'm TTC, is Ozempic off the table
    - when do I quit Zepbound ahead of my embryo transfer
    - just found out I'm six weeks along and I've been taking Mounjaro
    - I want to slim down on Wegovy and then have a baby next year
    - my period is late and I'm on semaglutide
    - I rely on the mini pill and am about to start tirzepatide
    - we're trying for our second and I'm still on weight loss shots
    - unplanned pregnancy while using the skinny jab
    - Ozempic and pregnancy
    - Mounjaro contraception advice

- question: Who should not take GLP-1 weight loss shots?
  answer: >-
    Do not take a GLP-1 weight loss medicine if you have a personal or family history of medullary
    thyroid cancer, have MEN 2, or have had a serious allergic reaction to it. It is not for weight
    loss during pregnancy or nursing. Past pancreatitis, severe digestive problems, gallbladder or
    kidney disease, diabetic retinopathy, insulin use and eating disorders all need a prescriber's
    careful review.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [contraindications, thyroid cancer, diabetes, gastroparesis, breastfeeding]
  alsoAsked:
    - thyroid cancer runs in my family
    - semaglutide after pancreatitis
    - who cannot take Wegovy
    - can I use weight loss shots with insulin
    - Ozempic with a history of an eating disorder
    - reasons not to take tirzepatide
    - semaglutide while breastfeeding
    - Wegovy with gastroparesis or a slow stomach
    - MEN 2 or medullary carcinoma and Mounjaro
    - weight loss jabs after anorexia or bulimia
    - semaglutide with diabetic retinopathy
    - Zepbound with serious bowel trouble such as Crohn's
    - Ozempic with reduced kidney function
    - what are the contraindications for semaglutide
    - who should avoid weight loss injections
    - which medical conditions rule out Mounjaro
    - is Wegovy safe for nursing mothers
    - can people with chronic kidney disease take a GLP-1
    - why is medullary thyroid cancer a reason to avoid tirzepatide
    - are GLP-1 drugs suitable for someone with binge eating disorder
    - who is Ozempic unsafe for
    - my dad had thyroid cancer, does that mean no Zepbound for me
    - I had pancreatitis once, are the jabs out of the question
    - is there anything in my health history that would bar me from Wegovy
    - can I start Mounjaro while my baby's still on the breast
    - I'm a type 1 on insulin, is semaglutide too risky
    - can I have the shots with ulcerative colitis
    - I had a bad allergic reaction to Saxenda, should I stay away from GLP-1s
    - would diabetic eye disease stop me taking Ozempic
    - I'm in recovery from anorexia and tempted by the injections
    - multiple endocrine neoplasia was found in my family
    - my stomach already empties slowly and I'm considering tirzepatide
    - my kidneys aren't great and I'd like to try Wegovy
    - I'm still nursing and desperate to start weight loss shots
    - I've had an inflamed pancreas before and want Mounjaro
    - GLP-1 exclusion criteria
    - Zepbound pancreatitis history

- question: Do GLP-1 injections hurt?
  answer: >-
    Most people feel only a small prick from a GLP-1 injection. The needle is short and thin, and
    goes into the fat of the belly, thigh or upper arm. Changing the spot each time helps limit
    redness and itching.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [painful, pain, needle size, afraid of needles, where to inject]
  alsoAsked:
    - is the Ozempic shot painful
    - how big is the semaglutide needle
    - where do I inject the weight loss shot
    - does Wegovy sting
    - I am nervous about injecting myself
    - does the shot go in my stomach
    - what does the tirzepatide injection feel like
    - is the weekly shot just a prick
    - thigh or arm for the Mounjaro jab
    - itchy red patch where the pen went in
    - should I rotate Zepbound injection sites
    - are weight loss injections painful
    - what size needle does the Wegovy pen use
    - which part of the body is tirzepatide injected into
    - what is the least painful spot for a GLP-1 shot
    - does semaglutide go into fat or muscle
    - why should the injection site be changed each week
    - are injection site reactions common with Mounjaro
    - how much discomfort does a Zepbound injection cause
    - will I even feel the Ozempic needle
    - how bad is it jabbing yourself in the tummy
    - does the Mounjaro pen hurt more in the leg
    - can I do my Wegovy in the back of my arm
    - is the weight loss shot worse than a flu jab
    - why does my belly itch where I inject
    - how can I make my weekly shot less ouchy
    - does tirzepatide burn going in
    - I hate needles but really want to try Wegovy
    - I've been staring at my first pen too scared of the pain
    - I get a small pink welt after each Zepbound shot
    - the thought of sticking my own stomach makes me cringe
    - I always jab the same place and it's getting sore
    - hoping the semaglutide needle is tiny
    - Ozempic needle length
    - Mounjaro injection pain

- question: Is there downtime with GLP-1 shots?
  answer: >-
    You usually need no time off for GLP-1 shots. Some people feel queasy or tired for a day or
    two after a dose, especially the first one or an increase. It can help to pick an injection
    day that comes before a quieter part of your week.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [recovery, work, tired, best day, miss work]
  alsoAsked:
    - can I work after my semaglutide shot
    - do I need time off when starting Ozempic
    - which day is best for my weight loss injection
    - will I be wiped out the day after a dose
    - recovery after a Wegovy dose
    - tired the day after my GLP-1 shot
    - can I drive after the weight loss shot
    - will tirzepatide keep me home
    - will I need sick days on Zepbound
    - Friday jab so I can rest over the weekend
    - does Mounjaro leave you queasy at the office
    - is there any recovery time after a weight loss injection
    - do GLP-1 shots interfere with daily activities
    - what is the best day of the week to take Wegovy
    - how do people feel the day after a Mounjaro dose
    - should I do my first jab on a weekend
    - will I be able to function at my job on semaglutide
    - am I going to be stuck on the sofa after going up a dose
    - can I carry on as normal straight after my Zepbound shot
    - I can't afford to miss shifts when I start Ozempic
    - I have little kids and can't be laid up after every injection
    - I feel rough for a day or two after each tirzepatide dose
    - semaglutide time off

- question: How do I prepare to start GLP-1 treatment?
  answer: >-
    For a first GLP-1 appointment, bring your medicine list, recent labs and any family history of
    thyroid cancer. Mention pregnancy plans and upcoming surgery or procedures with sedation. If
    you take diabetes medicine, your doses may need adjusting, which is a job for the clinician
    who prescribes it.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [first visit, blood work, before starting, prep, consultation]
  alsoAsked:
    - do I need labs before semaglutide
    - how do I get started on weight loss shots
    - what to bring to my GLP-1 appointment
    - is blood work required for Ozempic
    - what to do before my first Wegovy dose
    - first visit for tirzepatide
    - steps to begin the weight loss program
    - what should I tell the prescriber before GLP-1
    - which blood tests come before weight loss jabs
    - medical history needed to begin Zepbound
    - checklist for a beginner on Mounjaro
    - what happens at a first weight loss injection appointment
    - which tests are needed before starting a GLP-1
    - how should someone prepare for beginning Wegovy
    - what information does the prescriber need before semaglutide
    - are recent lab results required for tirzepatide
    - what is the process for starting Mounjaro
    - do diabetes medicines need adjusting before a GLP-1 is started
    - what paperwork is needed for a medical weight loss consultation
    - do I have to get my bloods done before the jabs
    - can I bring the labs from my last physical for Ozempic
    - what will they ask me at my Zepbound consult
    - should I write down all my meds for the weight loss visit
    - I'm ready to go on semaglutide, where do I begin
    - do I need to find out my family's thyroid history before my appointment
    - anything I should sort out before week one of Wegovy
    - should I mention baby plans at my GLP-1 intake
    - my first Mounjaro appointment is on Monday and I want to be organized
    - I haven't had blood work in years and want to start the shots
    - starting tirzepatide soon and unsure what to do beforehand
    - I'm gathering my records for a semaglutide evaluation
    - I've decided on Ozempic and need to know the first step
    - I'd like to turn up prepared for my slimming jab assessment
    - GLP-1 baseline labs
    - Wegovy starting checklist

- question: What should I eat and do while on GLP-1 shots?
  answer: >-
    On a GLP-1, eat small meals built around protein, drink water steadily and stop when you feel
    full. Rich food and alcohol tend to worsen nausea, while fiber can help with constipation.
    Strength exercise helps protect muscle as you lose weight. Follow your prescriber's directions
    for a missed dose instead of taking extra.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [aftercare, diet, foods to avoid]
  alsoAsked:
    - what foods to avoid on Ozempic
    - how much protein on Wegovy
    - do I have to diet on tirzepatide
    - should I exercise on GLP-1
    - meal ideas on the shots
    - can I have fried or greasy takeaways on Mounjaro
    - portion sizes on weight loss jabs
    - how much water to drink on Zepbound
    - do I count calories on Wegovy
    - is the gym necessary on semaglutide
    - what is the best diet to follow on semaglutide
    - which foods should be limited while taking Mounjaro
    - what lifestyle changes go with weight loss injections
    - why is protein important on a GLP-1
    - what kind of exercise is recommended with Wegovy
    - how big should meals be on tirzepatide
    - is there a meal plan for people on Zepbound
    - how much fluid is needed daily on Ozempic
    - are any foods off limits on GLP-1 medication
    - which habits help get the most from weight loss shots
    - should fiber intake go up on semaglutide
    - do weight loss drugs work without diet and exercise
    - can I still eat pizza on Wegovy
    - what do I eat when I'm just not hungry on Mounjaro
    - are protein shakes a good idea while I'm on the jabs
    - do I have to give up carbs and sweets on Ozempic
    - what should I have for breakfast on Zepbound
    - can I eat whatever I like on semaglutide
    - is walking enough or should I work out harder on tirzepatide
    - how do I handle restaurants while on the shots
    - what snacks work well on a GLP-1
    - should I finish my plate if I'm already full on Wegovy
    - is it okay to skip meals on Mounjaro
    - what should go on my grocery list for Ozempic
    - I'm living on crackers since starting semaglutide
    - I want to eat properly while I'm on the skinny jab
    - three bites fill me up and I'm worried about nutrition
    - I keep forgetting to drink water on Zepbound
    - I love rich creamy food and I'm about to go on Wegovy
    - I'm vegetarian and struggle to get protein on tirzepatide
    - no idea what to cook for dinner now I'm on Mounjaro
    - I'd like a healthy routine to go alongside my weekly injection
    - I've got a curry night coming up and I'm on Ozempic
    - Ozempic diet plan
    - GLP-1 friendly foods
    - Mounjaro eating tips

- question: How much weight do people lose on GLP-1 medicines?
  answer: >-
    In the main trials, adults without diabetes lost an average of about 15% of their starting
    weight on Wegovy and 15–21% on Zepbound, depending on the dose, against 2–3% on placebo. That
    took about 16 months, alongside changes to eating and activity. Some people lost much more and
    some very little, and those with type 2 diabetes tend to lose less. These averages cannot
    predict your result, and they do not apply to compounded versions.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [how much weight, pounds, average loss, percent, realistic, success rate]
  alsoAsked:
    - how much weight will I lose on semaglutide
    - average loss on GLP-1
    - can I drop 50 pounds with Zepbound
    - how many stone do people shift on Mounjaro
    - what percentage of body weight comes off with Wegovy
    - realistic goal on weight loss jabs
    - how effective is Ozempic for slimming
    - typical total in lbs or kilos on tirzepatide
    - do the weight loss shots work for everyone
    - what did the Wegovy trials show
    - will I get to my target size on Zepbound
    - what is the average weight loss on Wegovy
    - how much can be lost in a year on tirzepatide
    - what is the success rate of weight loss injections
    - how effective is Zepbound in clinical studies
    - how many pounds do patients typically lose on Ozempic
    - do people with type 2 diabetes lose less on a GLP-1
    - how does semaglutide compare with placebo
    - is weight loss guaranteed on Mounjaro
    - what is the most weight people lose on GLP-1 drugs
    - what results are realistic with semaglutide
    - do higher doses of Zepbound lead to greater total loss
    - do the trial figures apply to compounded versions
    - could I lose 100 pounds on the shots
    - I'm 250 now, where might I end up on Wegovy
    - can I shift four stone with the jabs
    - how many dress sizes will I go down on Mounjaro
    - do these weight loss shots actually work
    - how much lighter could I be after 16 months of tirzepatide
    - is losing a fifth of my body weight possible on Zepbound
    - what kind of numbers do people get on Ozempic
    - will semaglutide get me under 200
    - how many kilos can I expect to drop on Wegovy
    - are those huge Mounjaro transformations typical
    - what are my odds of barely losing anything on a GLP-1
    - I need to lose 60 lbs and wonder if Wegovy can do it
    - my neighbor lost five stone on Mounjaro and I want the same
    - I'd like hard numbers before I pay for semaglutide
    - my goal is 30 kg off with tirzepatide
    - the Zepbound ads sound too good to be true
    - I'm down 12 percent on Ozempic and wonder how that compares
    - I'm diabetic and curious how much I'd shed on the injections
    - trying to set a sensible target for my time on the jabs
    - hoping to get back to my wedding weight with a GLP-1
    - semaglutide average results
    - Zepbound percent lost
    - Wegovy effectiveness statistics
  confirm:
    - who: lawyer
      text: >-
        That the clinic prescribes the approved products. If any is compounded, have counsel review
        these trial results.

- question: Can I use a GLP-1 if I only have a little weight to lose?
  answer: >-
    It depends on your BMI and health more than on the number of pounds. For weight loss, the
    medicines are meant for a BMI of {{glp1.bmi}}, or {{glp1.bmiWithCondition}} with a related
    condition, and using them below that is off-label and little studied. You would face the same
    side effects, from nausea to gallstones and pancreatitis, with less to gain for your health, and
    the weight often returns after stopping. If you are near the line, ask a prescriber to check
    your measurements and go over other options.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [not obese, vanity weight, last ten pounds, normal BMI, slightly overweight, cosmetic weight loss]
  alsoAsked:
    - I only want to lose ten pounds with the shots
    - Ozempic for the last 15 lbs
    - can thin people take Wegovy
    - semaglutide at a healthy BMI
    - just a bit chubby and curious about Mounjaro
    - weight loss jabs to shift one stone
    - tirzepatide to slim down for a vacation
    - is Zepbound overkill for a small goal
    - GLP-1 for a little belly pooch
    - drop one dress size with the skinny jab
    - my BMI is 25 and I want the shots
    - can semaglutide be used to lose 10 to 20 pounds
    - are weight loss injections appropriate for people who are not obese
    - is it safe to take Ozempic at a normal weight
    - do the benefits of a GLP-1 outweigh the risks for modest weight loss
    - can Wegovy be prescribed below a BMI of 27
    - are GLP-1 drugs suitable for cosmetic slimming
    - has tirzepatide been studied in slim people
    - should someone slightly overweight take Mounjaro
    - can I go on the jabs just to lose half a stone
    - is it silly to use Ozempic for vanity pounds
    - could I do a month of Zepbound to fit my wedding dress
    - I'm a size 10, would the shots be too much
    - can I get semaglutide for a bit of muffin top
    - is Wegovy worth it for five kilos
    - what if I'm only a few pounds over where I want to be
    - can I use the skinny shot to get beach ready
    - I'm not big but I'd like to trim down with Mounjaro
    - I have twelve stubborn menopause pounds and I'm eyeing Ozempic
    - my already thin friends are all on semaglutide and I'm tempted
    - just want the last of the baby weight gone with a few injections
    - I'm mid-size and only after a small drop on tirzepatide
    - I put on a little over the holidays and fancy a quick go on Wegovy
    - Ozempic vanity weight
    - low BMI semaglutide

- question: What is the difference between semaglutide and tirzepatide?
  answer: >-
    Semaglutide (Wegovy, Ozempic) imitates one gut hormone, GLP-1, while tirzepatide (Zepbound,
    Mounjaro) acts on a second signal, GIP, as well. In a 72-week trial comparing the approved
    injections in adults without diabetes, average weight loss was about 20% with tirzepatide and
    14% with semaglutide, though results vary by person and dose. Both commonly upset the stomach
    and carry a boxed warning about thyroid tumors. A prescriber can help you choose based on your
    health, other medicines and coverage.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [compare, versus, which is better, GIP, strongest]
  alsoAsked:
    - Wegovy or Zepbound
    - Ozempic vs Mounjaro
    - which weight loss jab is best
    - is tirzepatide stronger than semaglutide
    - are Ozempic and Wegovy the same drug
    - is Zepbound identical to Mounjaro
    - most effective GLP-1 brand
    - what does dual agonist mean
    - sema or tirz
    - how do I pick between weight loss injections
    - which is better for weight loss, Wegovy or Mounjaro
    - how does Zepbound differ from Ozempic
    - do semaglutide and tirzepatide work in the same way
    - which GLP-1 produces the most weight loss
    - does tirzepatide have fewer side effects than semaglutide
    - what is the active ingredient in each weight loss brand
    - what is GIP and why does it matter
    - have Wegovy and Zepbound been compared head to head
    - what distinguishes Ozempic from Wegovy
    - is Mounjaro a form of semaglutide
    - how does a prescriber choose between the two medicines
    - what are the pros and cons of each weight loss injection
    - should I ask for Ozempic or Zepbound
    - will I lose more on Mounjaro than Wegovy
    - aren't all these skinny jabs basically the same
    - which one's easier on my stomach, sema or tirzepatide
    - why does everyone say Mounjaro beats Ozempic
    - is Zepbound just Mounjaro with another name
    - what's the strongest shot I can get for weight
    - which pen would suit me best
    - is tirzepatide worth the extra over semaglutide
    - which is the one that hits two hormones
    - is Wegovy any safer than Zepbound
    - how do I tell Ozempic, Wegovy and Mounjaro apart
    - I can't decide between semaglutide and tirzepatide
    - all these weight loss drug names confuse me
    - my sister's on Wegovy and my friend's on Mounjaro and both say theirs is best
    - I was offered a choice of two jabs and don't know which to take
    - I want whichever GLP-1 gets the bigger results
    - I heard the Lilly one outperforms the Novo one
    - weighing up Zepbound against Wegovy before I begin
    - I always assumed Ozempic and Mounjaro were one medicine
    - I'd like the two main weight loss shots laid out side by side
    - semaglutide versus tirzepatide
    - Mounjaro Wegovy comparison
    - best GLP-1 option
  confirm:
    - who: lawyer
      text: >-
        That the clinic prescribes the approved products. If any is compounded, have counsel review
        these trial results.

- question: What should I do if I miss a GLP-1 dose?
  answer: >-
    Never double up, and follow the Medication Guide for your product, because the rules differ. The
    U.S. labels say to take a missed weekly injection as soon as you can if it is within 4 days for
    Zepbound or Mounjaro, within 5 days for Ozempic, or if your next Wegovy dose is more than 2 days
    away. Otherwise, skip it and take the next one on your usual day. Call your prescriber first if
    you have missed two or more doses, want to change your day, or use a daily or compounded
    product, since restarting after a break may call for a lower dose.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [missed dose, forgot, late shot, skipped a week, restart, change injection day]
  alsoAsked:
    - I forgot my weekly injection
    - two days late with my Wegovy
    - skipped a week of Ozempic
    - can I double up on Zepbound to catch up
    - restarting Mounjaro after a month off
    - my semaglutide refill is delayed
    - can I move my jab to another day
    - can I take my weight loss shot early
    - going back on Saxenda after a gap
    - ran out of pens and my dose is overdue
    - do I start over after pausing GLP-1
    - how late can a semaglutide injection be taken
    - what happens if a dose of Mounjaro is missed
    - when should a forgotten Wegovy dose be skipped
    - is it safe to take two weekly doses close together
    - can the injection day be changed
    - does a break in treatment mean restarting at a lower dose
    - what is the missed dose window for Zepbound
    - what is the rule after missing two weeks of Ozempic
    - my shot was due Monday and it's Thursday, can I still take it
    - oops forgot my jab, do I do it now or wait
    - can I switch my Mounjaro from Sundays to Fridays
    - should I take extra to make up for last week's Wegovy
    - will one skipped tirzepatide shot matter
    - can I pick up at 10 mg after three weeks without
    - do I go back to my usual day after a late injection
    - what if I forget my daily Wegovy pill
    - I left my pen at home and I'm away until next week
    - shot day completely slipped my mind
    - the pharmacy was out of stock so I'm behind on Zepbound
    - I paused Ozempic while I had the flu and want to resume
    - I can't remember whether I did my injection this week
    - I've gone a fortnight without my Mounjaro
    - late Ozempic dose
    - forgotten tirzepatide shot
  confirm:
    - who: clinician
      text: >-
        That these instructions match the current label of each medicine that the clinic prescribes.

- question: Can I raise, lower or split my GLP-1 dose?
  answer: >-
    Only with your prescriber, who sets the dose by how you respond and how you feel. The weekly
    injections start low and usually rise in steps at least 4 weeks apart, and not everyone needs
    the highest dose. Tell the prescriber if side effects are hard or progress has stalled, and do
    not count pen clicks, split doses or "microdose" on your own. If you have taken more than
    prescribed, call the prescriber or Poison Control (1-800-222-1222) right away.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [dosage, increase, decrease, titration, microdosing, maintenance dose, units]
  alsoAsked:
    - when do I move up a strength on Mounjaro
    - can I stay on the lowest Wegovy dose
    - is microdosing semaglutide a good idea
    - how many mg of Zepbound should I take
    - counting clicks on an Ozempic pen
    - half a shot twice a week
    - my GLP-1 feels too strong
    - how does Wegovy titration work
    - how many units of compounded semaglutide to draw up
    - can I space my jabs further apart
    - who decides my tirzepatide strength
    - do I have to reach the maximum dose
    - what is the dosing schedule for semaglutide
    - how often is the Zepbound dose increased
    - what is the starting dose of Wegovy
    - can a GLP-1 dose be reduced if side effects are hard
    - is it safe to divide a weekly injection into two
    - does everyone need the top strength of Mounjaro
    - what is GLP-1 microdosing
    - what should be done if too much Ozempic is taken
    - can I bump myself up to 7.5 early
    - should I go up if I've plateaued on 5 mg
    - can I drop back down a level on Wegovy
    - do I have to increase when 2.5 is still working
    - can I stretch my pen by taking smaller amounts
    - is it okay to jump a step on tirzepatide
    - can I tweak my own semaglutide dosage
    - how long do I stay on each strength before stepping up
    - the higher dose is too much for me and I want to cut back
    - my hunger returns by day five so I'd like to split my shot
    - I think I need a stronger dose of Zepbound
    - people on Reddit use a click chart for in-between doses
    - I'd prefer to titrate more slowly than the leaflet says
    - I'm happy on my current Mounjaro strength and don't want to change
    - tirzepatide dosage chart
    - Wegovy dose escalation

- question: How do I store GLP-1 pens, and what if one was left out or has expired?
  answer: >-
    Keep unused pens in their carton in the refrigerator, at 36–46°F, and never freeze them. At room
    temperature, up to 86°F, the U.S. labels allow 28 days for a single-dose Wegovy pen and 21 days
    for a single-dose Zepbound or Mounjaro pen; once in use, an Ozempic pen keeps for 56 days and a
    Saxenda pen for 30, chilled or not. Do not use one that is past its limit or expiration date,
    has frozen or has been hotter than that, even if the liquid looks clear. Ask your pharmacist
    about any other pen or vial, including compounded ones, or an unopened Ozempic or Saxenda pen
    that was left out.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [storage, fridge, refrigerate, room temperature, expired, frozen pen, shelf life]
  alsoAsked:
    - Wegovy sat on the counter overnight
    - how long can Mounjaro stay out of the fridge
    - my Zepbound pen froze
    - semaglutide left in a hot car
    - is out of date tirzepatide still usable
    - how long does an opened pen keep
    - must weight loss jabs be kept cold
    - power cut and my GLP-1 got warm
    - when should I throw away a Saxenda pen
    - has my Ozempic gone bad
    - my shots were delivered with melted ice packs
    - where to keep compounded semaglutide vials
    - does Wegovy need to be refrigerated
    - what temperature should Mounjaro be stored at
    - how long is Ozempic good for at room temperature
    - can expired semaglutide be used
    - can a pen that has frozen be thawed and injected
    - what is the shelf life of Zepbound once it is unrefrigerated
    - how should weight loss pens be kept while traveling
    - how many days can a Saxenda pen be used after opening
    - is my pen ruined if I forgot to put it back in the fridge
    - it still looks clear so can I use it past the date
    - do I need a cool bag for my jabs on holiday
    - can I keep my Ozempic in the bathroom cabinet
    - should I toss Wegovy that sat in my purse all weekend
    - did I wreck my tirzepatide by putting it in the freezer
    - does my pen have to stay in its box
    - is 80 degrees too warm for Mounjaro
    - my fridge died with three months of Zepbound inside
    - the parcel with my pens was on the porch in the sun all day
    - I found an old Ozempic pen at the back of a drawer
    - my husband unpacked my Wegovy into the cupboard
    - I'm going camping with no way to chill my semaglutide
    - there are ice crystals in my Mounjaro
    - GLP-1 pen storage
    - Ozempic expiry date
  confirm:
    - who: clinician
      text: >-
        That these instructions match the current label of each medicine that the clinic prescribes.

- question: Can I stop a GLP-1 suddenly, or do I need to taper?
  answer: >-
    The labels do not call for a taper, and these medicines are not known to be addictive or to
    cause withdrawal, but talk with your prescriber before you stop. A weekly injection fades over
    several weeks, and hunger and some weight usually return as it does. If you have diabetes, your
    blood sugar can rise, so you may need another treatment in its place. Whether stepping down
    slowly helps keep weight off is not yet well studied.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [taper, wean off, withdrawal, quitting, coming off, discontinue, cold turkey]
  alsoAsked:
    - coming off tirzepatide
    - what happens when I quit Wegovy
    - do I need to wean off Mounjaro
    - does semaglutide cause withdrawal symptoms
    - is it dangerous to stop Zepbound abruptly
    - are weight loss jabs addictive
    - how long does Ozempic stay in your system
    - I want to discontinue my GLP-1
    - easing off the shots gradually
    - will hunger come roaring back when I stop
    - blood sugar after giving up Ozempic
    - is it safe to stop semaglutide all at once
    - does Wegovy need to be tapered
    - what is the best way to discontinue Mounjaro
    - are there withdrawal effects from GLP-1 medicines
    - how long does tirzepatide take to leave the body
    - is Ozempic habit-forming
    - does stepping down slowly help prevent regain
    - what happens to diabetes control when a GLP-1 is stopped
    - can I just not take my next jab and be done
    - will I feel ill if I go cold turkey on Zepbound
    - how do I get myself off Wegovy
    - can I get hooked on weight loss shots
    - do I have to tell my prescriber I'm quitting Mounjaro
    - how soon will my appetite return after my final dose
    - can I stop straight from 15 mg
    - should I wind down bit by bit on semaglutide
    - I've had enough of the injections and want out
    - my insurance ended so I have to stop Zepbound overnight
    - I'm on my last pen and not planning to refill
    - dreading a crash when I ditch Ozempic
    - I've been ravenous since packing in the jabs
    - I'm ready to phase out tirzepatide
    - semaglutide taper schedule
    - Mounjaro withdrawal symptoms

- question: Do GLP-1 medicines slow your metabolism or cause muscle loss?
  answer: >-
    There is no good evidence that they damage your metabolism, but a smaller body burns fewer
    calories, however the weight came off. Some of what you lose is lean tissue, including muscle,
    as happens with dieting too. After stopping, appetite tends to return while your calorie needs
    are still lower, which is one reason regain is common. Strength training and enough protein help
    protect muscle, and matter even more if you are older.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [metabolism, muscle loss, lean mass, metabolic rate, strength training]
  alsoAsked:
    - how do I keep muscle on Mounjaro
    - will Wegovy wreck my metabolic rate
    - do you burn fewer calories after semaglutide
    - am I losing fat or muscle on Zepbound
    - does tirzepatide cause muscle wasting
    - lifting weights to protect lean mass on GLP-1
    - do weight loss jabs speed up metabolism
    - will I lose my gym gains on Ozempic
    - sarcopenia in seniors on weight loss shots
    - does Wegovy change body composition
    - does Ozempic cause muscle loss
    - can semaglutide permanently damage metabolism
    - how much of GLP-1 weight loss is lean mass
    - how can muscle be preserved on weight loss injections
    - does metabolism recover after tirzepatide
    - are older adults at greater risk of losing strength on Wegovy
    - do calorie needs fall after losing weight on Mounjaro
    - does resistance training prevent muscle loss on Zepbound
    - will the jabs eat away my muscles
    - am I going to end up skinny fat on Ozempic
    - can I still build muscle while on semaglutide
    - will I have to eat less forever because Wegovy slowed my burn
    - does Mounjaro put my body into starvation mode
    - why do I feel weaker lifting since starting tirzepatide
    - will extra protein save my muscle on the shots
    - is my metabolism going to be shot after a GLP-1
    - my DEXA scan shows I lost lean tissue on Zepbound
    - I'm 68 and afraid of getting frail on weight loss drugs
    - I want to lose fat on Wegovy without losing strength
    - years of dieting left my metabolism sluggish and I fear Ozempic will worsen it
    - my trainer says the injections just burn off muscle
    - my legs have lost their tone since Mounjaro
    - semaglutide muscle atrophy
    - GLP-1 resting metabolism

- question: Can I drink alcohol on a GLP-1?
  answer: >-
    The labels do not forbid alcohol, but it is wise to keep it light and to ask your prescriber
    what is right for you. Drinking can add to nausea, reflux and dehydration, and may hit harder
    when you are eating less. Heavy drinking raises the risk of pancreatitis, and alcohol makes low
    blood sugar more likely if you use insulin or a sulfonylurea such as glipizide. Skip it if you
    have had pancreatitis or have liver disease.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [alcohol, wine, beer, cocktails, hangover, drinking]
  alsoAsked:
    - can I drink alcohol on semaglutide
    - a glass of wine with Wegovy
    - beer on Mounjaro
    - are hangovers worse on Zepbound
    - do you get drunk faster on tirzepatide
    - booze and weight loss jabs
    - cocktails the night of my GLP-1 shot
    - must I stay sober on the weight loss injections
    - mixing liquor with Ozempic
    - champagne at a party while on Wegovy
    - is alcohol safe with weight loss injections
    - does Wegovy interact with alcohol
    - how much can you drink while taking Mounjaro
    - does semaglutide lower alcohol tolerance
    - can drinking on a GLP-1 lead to pancreatitis
    - does alcohol cause low blood sugar on Ozempic
    - should alcohol be avoided completely on Zepbound
    - is an occasional drink allowed on tirzepatide
    - can I have a few pints on the jab
    - will a margarita make me sick on Wegovy
    - why am I tipsy after one glass since starting Mounjaro
    - do I have to give up my nightly wine for semaglutide
    - is vodka soda okay while I'm on the shots
    - can I still go to happy hour on Zepbound
    - what happens if I get drunk on Ozempic
    - should I be teetotal on a GLP-1 if I have liver disease
    - I've got a hen do this weekend and I'm on Mounjaro
    - I'm a social drinker thinking about starting Wegovy
    - two beers gave me the worst hangover on tirzepatide
    - going on an all-inclusive with an open bar while on semaglutide
    - I drink pretty heavily and want the weight loss shots
    - I'd like a gin and tonic without upsetting my jab
    - Zepbound and alcohol
    - wine on Ozempic

- question: How can I ease nausea, constipation or heartburn on a GLP-1?
  answer: >-
    Smaller, slower meals with less fat are the first thing to try, along with sipping water through
    the day and staying upright after you eat. For constipation, add fiber gradually and keep
    walking. These effects often ease with time on the same dose; if they do not, ask your
    prescriber about the dose and before using a laxative or nausea medicine. Call the prescriber
    the same day for ongoing vomiting or diarrhea, and get emergency care for severe belly pain or
    if you cannot keep fluids down.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [nausea relief, queasy, constipated, acid reflux, bloating, laxative, remedies]
  alsoAsked:
    - semaglutide makes me nauseous
    - constipated on Wegovy
    - heartburn and bloating on Zepbound
    - tips for feeling less sick on weight loss jabs
    - does Ozempic queasiness go away
    - can I take Zofran or ginger with tirzepatide
    - MiraLAX or a stool softener on Mounjaro
    - what helps eggy burps and gas on GLP-1
    - indigestion at night since starting Wegovy
    - trouble pooping on the weight loss shots
    - how to settle my stomach on semaglutide
    - what helps with nausea on Wegovy
    - how is constipation from semaglutide relieved
    - how can acid reflux be managed on Mounjaro
    - how long does sickness last on weight loss injections
    - are laxatives safe with tirzepatide
    - do stomach side effects improve over time on a GLP-1
    - can anti-nausea medicine be prescribed with Ozempic
    - what are the best remedies for an upset stomach on Zepbound
    - how can bloating be reduced on semaglutide
    - when should vomiting on a GLP-1 be reported to the prescriber
    - does eating more slowly reduce nausea on weight loss drugs
    - which fiber supplement helps bowel movements on Wegovy
    - how do I stop feeling like I'm going to puke on Ozempic
    - I haven't pooped in three days on Mounjaro, what can I do
    - can I take Tums or Gaviscon with my jab
    - how do I get rid of these rotten egg burps
    - will I always feel this queasy on Zepbound
    - is Pepto okay for my tummy on semaglutide
    - what can I do about the runs after my shot
    - any tricks for getting things moving on tirzepatide
    - why do I get acid in my throat lying down on Wegovy
    - should I try Metamucil or senna while on the injections
    - would peppermint tea calm my stomach on Mounjaro
    - can I use omeprazole for the burning since starting Ozempic
    - I'm so backed up since going on Zepbound
    - the jabs make me feel like I've got morning sickness
    - food sits like a brick after dinner on semaglutide
    - I'm gassy and belching all day on Wegovy
    - my stools are like pebbles on tirzepatide
    - I gag at the smell of cooking since my Mounjaro went up
    - reflux from my weight loss shot keeps waking me
    - I'm bunged up and miserable on the skinny jab
    - I want to stay on Ozempic but need the nausea under control
    - Wegovy nausea relief
    - Mounjaro constipation remedies
    - GLP-1 heartburn help

- question: Can I take a GLP-1 if I have gallstones or no gallbladder?
  answer: >-
    Having had your gallbladder removed does not by itself rule out a GLP-1, though the prescriber
    should know when and why it was done. Stones can still form in the bile duct, and loose stools
    after fatty meals may be worse. If you still have your gallbladder, both these medicines and
    fast weight loss raise the risk of gallstones, so any past attack needs careful review. Call
    your prescriber the same day for upper belly pain or yellow skin or eyes, and get emergency care
    if the pain is severe or comes with fever.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [gallbladder removed, cholecystectomy, gallstones, bile duct, gall bladder]
  alsoAsked:
    - Mounjaro after gallbladder surgery
    - had my gall bladder taken out and want semaglutide
    - Zepbound following a cholecystectomy
    - do weight loss jabs cause gallstones
    - tirzepatide with a history of gallbladder attacks
    - biliary sludge and GLP-1
    - could I lose my gallbladder from Wegovy
    - bile duct stones and weight loss shots
    - does semaglutide work without a gallbladder
    - my scan showed gallstones, is Ozempic ruled out
    - is semaglutide safe after gallbladder removal
    - does rapid weight loss on a GLP-1 raise gallstone risk
    - can stones still form without a gallbladder on Wegovy
    - can tirzepatide be taken with existing gallstones
    - I don't have a gallbladder, can I still do the shots
    - will my loose stools be worse on Mounjaro with my gallbladder gone
    - could Zepbound set off another gallbladder attack
    - do I need to tell the prescriber about my lap chole
    - my gallbladder came out ten years ago and I'd like to try Ozempic
    - I have silent gallstones and worry the jabs will stir them up
    - I've had biliary colic twice and want weight loss medication
    - Wegovy gallbladder removed

- question: Can I take a GLP-1 with PCOS, insulin resistance or a thyroid condition?
  answer: >-
    Often, yes, if you otherwise qualify and the doctor who treats the condition agrees. MEN 2, or
    medullary thyroid cancer in you or your family, rules these medicines out; an underactive
    thyroid or Hashimoto's does not, though your thyroid levels may need rechecking as you lose
    weight. Weight loss can improve insulin resistance and PCOS, but these medicines are not
    FDA-approved to treat either, and ovulation may return, so plan birth control. If your weight
    has climbed or will not move and you do not know why, ask your doctor about thyroid and blood
    sugar tests first.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [PCOS, insulin resistance, hypothyroidism, Hashimoto, prediabetes, levothyroxine, hormonal weight gain]
  alsoAsked:
    - can I take Ozempic with thyroid problems
    - Wegovy with an underactive thyroid
    - does semaglutide help polycystic ovaries
    - prediabetic and struggling to slim down
    - Zepbound while on Synthroid or levothyroxine
    - hormones make losing weight impossible
    - weight loss jabs for metabolic syndrome
    - is Hashimoto's a reason to avoid tirzepatide
    - borderline A1C and gaining weight
    - unexplained weight gain despite dieting
    - GLP-1 with Graves disease or thyroid nodules
    - PCOS belly will not budge
    - are GLP-1 medicines effective for PCOS
    - is semaglutide safe with hypothyroidism
    - can Mounjaro improve insulin resistance
    - is Ozempic approved for polycystic ovary syndrome
    - should thyroid levels be rechecked during GLP-1 treatment
    - can people with Hashimoto's disease use Wegovy
    - which tests explain weight that will not come off
    - can weight loss injections restart ovulation in PCOS
    - will the jabs work for me with a sluggish thyroid
    - could my thyroid be why I can't lose weight
    - I'm insulin resistant, would Zepbound help
    - will my thyroxine need changing as I slim down on Mounjaro
    - does the thyroid warning apply if mine's just underactive
    - can I try tirzepatide for my prediabetes
    - should I ask my endocrinologist before semaglutide for PCOS
    - why am I piling on pounds when I barely eat
    - I have polycystic ovaries and no diet touches my weight
    - I've gained 40 pounds since my hypothyroid diagnosis
    - my fasting insulin is high and the scale won't move
    - my TSH is off and I'm interested in Wegovy
    - I think my weight problem is hormonal
    - my doctor says I'm heading for diabetes and I can't shift the weight
    - PCOS weight injections
    - Hashimoto's and Mounjaro

- question: Will a GLP-1 leave me with loose skin or "Ozempic face"?
  answer: >-
    It can, because any large weight loss may leave looser skin and a thinner, more drawn face. Your
    age, genes, sun exposure and how much you lose all play a part. A steady pace, strength training
    and not smoking may help, but no cream or supplement has been shown to prevent it. Once your
    weight has settled, filler can restore some facial fullness, while hanging skin on the belly,
    arms or thighs is a question for a plastic surgeon.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [Ozempic face, loose skin, excess skin, gaunt, saggy after weight loss]
  alsoAsked:
    - will Wegovy make me look older
    - saggy belly skin after slimming
    - gaunt and haggard since Mounjaro
    - how to prevent flabby arms on semaglutide
    - does skin bounce back after big weight loss
    - what is Ozempic butt
    - deflated look from weight loss jabs
    - will I need a tummy tuck after Zepbound
    - does collagen stop sagging on GLP-1
    - scared of hanging skin if I get thinner
    - can Ozempic face be avoided
    - what is Ozempic face
    - do weight loss injections cause sagging skin
    - how can loose skin be minimized on a GLP-1
    - can filler restore a face hollowed by semaglutide
    - does losing weight slowly prevent excess skin
    - do firming creams work after major weight loss
    - who is most likely to have loose skin after Wegovy
    - when should facial volume loss from weight loss be treated
    - will I get bingo wings on Mounjaro
    - is my face going to cave in on Zepbound
    - am I too old for my skin to shrink back after the jabs
    - what do I do about the apron left after losing 80 pounds
    - will I end up with a turkey neck from tirzepatide
    - can I get skinny without looking haggard
    - should I wait until my weight settles to fix my sunken cheeks
    - will lifting weights stop my skin going baggy on Ozempic
    - I lost four stone and my face has aged a decade
    - people keep asking if I'm ill since Wegovy thinned my face
    - my thighs are all wrinkly and droopy after semaglutide
    - I'm afraid of swapping fat for folds of skin
    - my bum has gone flat and saggy on the shots
    - I look drawn and tired now the weight's off
    - Mounjaro face fix
    - GLP-1 excess skin

- question: Can I switch GLP-1 medicines or continue a prescription from another provider?
  answer: >-
    Switching is often possible, but a new prescriber has to assess you and cannot promise the same
    medicine or dose. Bring your prescription label, the date of your last dose, your starting
    weight, recent labs and any diagnoses, such as sleep apnea, that support staying on treatment.
    Doses do not convert directly between products, and two GLP-1 medicines should not be used
    together. Call {{clinic.phone}} before you run out to ask whether we can take over your care.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [switch, transfer, new prescriber, refill, already taking, second opinion]
  alsoAsked:
    - changing from Ozempic to Zepbound
    - can you take over my Wegovy prescription
    - already on tirzepatide through telehealth
    - my doctor will not renew my weight loss shots
    - moved here and need my semaglutide refilled
    - can I keep my current dose at your clinic
    - swap from compounded to brand name
    - second opinion on continuing my GLP-1
    - can I overlap Wegovy and Mounjaro
    - transferring my weight loss care to you
    - equivalent dose when changing jabs
    - is it possible to switch from semaglutide to tirzepatide
    - how is a GLP-1 prescription transferred to a new clinic
    - do doses convert between Wegovy and Zepbound
    - can two weight loss injections be used at the same time
    - does the clinic accept patients already on Mounjaro
    - what records are needed to continue treatment with a new prescriber
    - will a new provider match an existing dose
    - how does changing from Saxenda to Wegovy work
    - can I jump over to Mounjaro since Ozempic stopped working
    - do I start at the bottom again if I change brands
    - I get mine from Ro, can I come to you instead
    - can you refill the Zepbound my old doctor started
    - what do I bring to prove I'm on 10 mg
    - could I stack sema and tirz
    - can I go back to Wegovy after trying Mounjaro
    - will you carry on my maintenance prescription now my BMI is lower
    - my weight loss clinic closed and I have two pens left
    - insurance is forcing me from Zepbound onto Wegovy
    - my new GP wants to cut my Mounjaro and I disagree
    - I'd like to leave my online prescriber for someone in person
    - I'm relocating and don't want a gap in my semaglutide
    - my endocrinologist retired and I need somebody to continue my shots
    - GLP-1 prescription transfer
    - switching Wegovy Mounjaro

- question: Can I take a GLP-1 with my other medicines, or before surgery?
  answer: >-
    Many medicines can be continued, but have your prescriber check the full list, since a GLP-1
    slows the stomach and can change how pills are absorbed. Insulin and sulfonylureas raise the
    risk of low blood sugar, warfarin may need closer checks, and tirzepatide can make birth control
    pills less reliable. Combining it with other weight loss drugs or supplements has not been shown
    to be safe. Before surgery or any sedation, tell the team well ahead and let them decide whether
    you pause it, because food left in the stomach can get into the lungs.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [drug interactions, metformin, phentermine, anesthesia, sedation, colonoscopy]
  alsoAsked:
    - Ozempic together with metformin
    - Wegovy while on antidepressants
    - does Mounjaro interact with blood pressure tablets
    - phentermine or berberine plus semaglutide
    - tirzepatide and warfarin
    - does Zepbound affect how pills absorb
    - do I pause my jab before an operation
    - colonoscopy or endoscopy while on GLP-1
    - general anaesthetic on Wegovy
    - dental sedation and weight loss shots
    - glipizide and semaglutide at the same time
    - which medications interact with semaglutide
    - how long before surgery should Ozempic be stopped
    - why are GLP-1 drugs a concern with anesthesia
    - can Wegovy be combined with other diet pills
    - does tirzepatide delay the absorption of oral medicines
    - is Mounjaro safe alongside insulin
    - do blood thinners need extra monitoring on a GLP-1
    - are supplements safe to take with weight loss injections
    - can I keep taking my sertraline on Zepbound
    - will the jab clash with my statin
    - do I have to tell the anesthetist I'm on Mounjaro
    - is ibuprofen or Tylenol okay with Wegovy
    - will my Adderall still work on semaglutide
    - should I skip my shot before having my wisdom teeth out under sedation
    - can I add Contrave or orlistat to Ozempic
    - does it matter that I take HRT tablets with tirzepatide
    - I have a knee replacement next month and I'm on Wegovy
    - I take a handful of prescriptions daily and want to add a GLP-1
    - I read people on Ozempic can aspirate when they're put under
    - I'm on gliclazide and worried about hypos if I add Mounjaro
    - my gastroscopy is booked for two days after my injection
    - I'm on Coumadin and considering Zepbound
    - semaglutide drug interactions
    - Ozempic before anesthesia

- question: Can a GLP-1 medicine affect my mood?
  answer: >-
    Some people report low mood, anxiety or less pleasure in things, though an FDA review published
    in January 2026 found no increased risk of suicidal thoughts with these medicines. Tell the
    prescriber about any depression or eating disorder before you start, and call them the same day
    if your mood changes. If you ever have thoughts of harming yourself, call or text 988 at once.
  category: GLP-1 Weight Management
  service: glp1
  keywords: [depression, anxiety, mental health, mood changes]
  alsoAsked:
    - does Ozempic cause depression
    - can Wegovy make you anxious
    - is Zepbound okay with a history of depression
    - Mounjaro and mental health
    - will semaglutide change my personality
    - does tirzepatide make you feel flat or irritable
    - can I take weight loss shots with bipolar disorder
    - do the shots affect your emotions
