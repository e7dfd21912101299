name: GLP-1 Weight Management
commonName: GLP-1 Weight Loss
alsoKnownAs: [weight loss shots, semaglutide, tirzepatide, Ozempic, Wegovy, Zepbound, Mounjaro]
shortDesc: >-
  Prescription weight loss shots for adults who qualify, alongside food and exercise.
description: >-
  GLP-1 weight management in {{clinic.serviceArea}}. Who qualifies for semaglutide or tirzepatide,
  what side effects to expect and how compounded versions differ.
image:
  file: services/glp1.svg
  alt: "A gold balance holds a green pear level with two small weights."
injectable: true

tagline: Weight care that takes appetite seriously.
intro: >-
  You may know these medicines by names like Ozempic, Wegovy or Zepbound. For adults who qualify,
  a {{glp1.schedule}} injection can turn down hunger enough to make changes in eating easier to
  keep.
bookLabel: Book a weight consultation
textTopic: GLP-1 weight management

facts:
  visit: longer for the first visit
  downtime: usually none
  onset: weeks to months
  lasts: while treatment continues
  schedule: weekly
figures:
  bmi: 30 or higher
  bmiWithCondition: 27 or higher
  beforePregnancy: 2 months
  backupBirthControl: 4 weeks

about:
  title: Borrowing the body’s signal for “enough”
  paragraphs:
    - >-
      After a meal, your gut releases a hormone called GLP-1 that tells your brain you have eaten.
      Semaglutide and tirzepatide imitate that signal for days at a time and slow the stomach's
      emptying. Many people feel full sooner and think about food less.
    - >-
      This is long-term medical treatment, with real side effects and a screening that not
      everyone passes. It works together with nourishing meals and regular movement, and weight
      often comes back when it ends. Before you start, ask which product you would receive and
      which pharmacy supplies it.
evidence: >-
  Wegovy (semaglutide) and Zepbound (tirzepatide) are FDA-approved for weight management with diet
  and exercise, after large trials showed substantially more weight loss than with placebo. Ozempic
  and Mounjaro are approved for type 2 diabetes, so prescribing them for weight alone is off-label.
  Compounded versions are not FDA-approved, are not generics and cannot claim those trial results.
  The approved medicines carry a boxed warning about thyroid tumors, which were seen in rodents and
  whose risk in people is unknown.

benefits:
  - title: Quieter hunger
    description: >-
      Cravings and "food noise" often ease, leaving more room to choose what you eat.
  - title: Gradual weight loss
    description: >-
      Most trial participants on the approved medicines lost weight over many months, some far
      more than others.
  - title: More than the scale
    description: >-
      Blood sugar and blood pressure may improve as well, so keep your primary care clinician
      informed.
candidates:
  - Your body mass index (BMI) is {{glp1.bmi}}.
  - >-
    Or your BMI is {{glp1.bmiWithCondition}}, with a related condition such as high blood pressure or
    sleep apnea.
  - >-
    Changes to food and activity have not worked, or have not lasted, by themselves.
  - You are open to ongoing treatment and regular follow-up.

sections:
  - type: options
    title: Sorting out the names
    intro: >-
      This is a guide to what you may have heard about. Ask us which are currently available here.
    items:
      - title: Semaglutide
        description: >-
          Sold as Wegovy for weight and as Ozempic for diabetes, with different dosing for each.
      - title: Tirzepatide
        description: >-
          Acts on a second gut hormone signal, GIP, as well. Its weight brand is Zepbound and its
          diabetes brand is Mounjaro.
      - title: Compounded versions
        description: >-
          Mixed by a pharmacy, without FDA review of their safety, effectiveness or quality. They
          are allowed only in limited circumstances, and dosing mistakes with them have put people
          in the hospital.

visitSteps:
  - title: Share your history
    description: >-
      Talk through your weight over the years, your prescriptions and any thyroid cancer in your
      family.
  - title: Check that it fits
    description: >-
      A prescriber reviews your measurements and may order blood tests before deciding.
  - title: Begin low
    description: >-
      If you go ahead, you start on a small dose, injected under the skin of the belly, thigh or
      upper arm.
  - title: Adjust over time
    description: >-
      The dose rises in steps at follow-ups, and can stay put while your stomach catches up.
before:
  - >-
    Gather recent lab results and a full list of medicines, especially any for diabetes.
  - >-
    Ask relatives whether anyone has had medullary thyroid cancer or the syndrome MEN 2.
  - >-
    Tell the prescriber about pregnancy plans and birth control, because tirzepatide can make the
    pill less reliable. Its label advises a non-oral method, or adding condoms, for
    {{glp1.backupBirthControl}} after starting and after each dose increase.
  - Be open about any history of disordered eating or depression.
after:
  - Eat smaller, slower meals with protein first, and go light on greasy food.
  - Sip water all day, even when you are not thirsty.
  - Add strength training to help hold on to muscle.
  - Take only the dose prescribed, and never double up after a missed one.
  - >-
    Tell any surgeon, dentist or anesthesia team about this medicine well before sedation.
sideEffects: >-
  Nausea, diarrhea, vomiting, constipation, belly pain, headache and tiredness are common,
  particularly when the dose goes up. Serious problems include pancreatitis, gallbladder disease,
  kidney injury from dehydration, severe stomach slowing and allergic reactions. Blood sugar can
  drop too low if you also use insulin or a sulfonylurea, and diabetic eye disease can worsen.
whoShouldWait:
  - >-
    Do not use these medicines if you or a relative has had medullary thyroid cancer, or if you
    have MEN 2.
  - Do not use one that has caused you a serious allergic reaction.
  - >-
    You are pregnant, nursing or trying to conceive. Plan with your prescriber to stop semaglutide
    at least {{glp1.beforePregnancy}} before trying.
  - >-
    You have had pancreatitis, gallbladder or kidney disease, gastroparesis or an eating disorder,
    all of which need careful review.
  - >-
    You use insulin or another GLP-1 medicine, or have diabetic retinopathy, and your diabetes
    clinician has not weighed in.
warningSigns:
  emergency:
    - Severe belly pain that will not let up, whether or not it reaches your back
    - A swollen face, tongue or throat, or a struggle to breathe
    - >-
      Fainting, confusion, sudden vision loss or being unable to keep any fluids down
    - Thoughts of harming yourself (you can also call or text 988)
  sameDay:
    - Upper belly pain after meals, or yellowing skin or eyes
    - Ongoing vomiting or diarrhea, or much less urine than usual
    - A neck lump, lasting hoarseness or food that feels hard to swallow
    - A positive pregnancy test. Speak with the prescriber before your next dose
    - A dose larger than prescribed. Call the prescriber or Poison Control (1-800-222-1222) right away

products:
  - name: Quench Plus
    reason: >-
      A daily moisturizer for a face that feels drier or looks more drawn as your weight changes.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Keep it by the door if your new routine includes more exercise outside.
related: [holistic-consultation, fillers, threads]
closing:
  title: Talk about weight without the lecture
  text: >-
    You have probably tried plenty already. Bring your history and your questions, and find out
    whether medicine belongs in your plan.
sources:
  - title: >-
      Weight regain and cardiometabolic effects after withdrawal of semaglutide: The STEP 1 trial
      extension (Diabetes, Obesity and Metabolism, 2022)
    url: https://figshare.le.ac.uk/articles/journal_contribution/Weight_regain_and_cardiometabolic_effects_after_withdrawal_of_semaglutide_The_STEP_1_trial_extension/20012732
  - title: >-
      What Are the Safety Concerns Regarding Compounded GLP-1 Receptor Agonists? (University of
      Illinois Chicago, 2025)
    url: https://dig.pharmacy.uic.edu/faqs/2025-2/august-2025-faqs/what-are-the-safety-concerns-regarding-compounded-glp-1-receptor-agonists/
confirm:
  - who: lawyer
    text: >-
      Which GLP-1 products the clinic prescribes and whether any is compounded. If so, have counsel
      review the brand names and trial results on this page.
  - who: clinician
    text: >-
      Who prescribes, and that screening, BMI limits, blood tests and follow-up are as described,
      with a longer first visit.
  - who: clinician
    text: That the warnings match the current label of each medicine prescribed.
