name: MIC B-12 Injections
commonName: B12 Shots
alsoKnownAs: [B12 shots, lipotropic injections, Lipo B, MIC shots]
shortDesc: A quick shot of vitamin B12 blended with methionine, inositol and choline.
description: >-
  MIC B-12 shots in {{clinic.serviceArea}}. See what is in a lipotropic injection, who is likely to
  be low in B12 and what the shot can and cannot do.
image:
  file: services/micb12.svg
  alt: "Three ruby glass ampoules stand on a stone block behind whole and cut citrus."
injectable: true

tagline: Four nutrients, one quick stop.
intro: >-
  Often called a B12 shot or a lipotropic shot, MIC B-12 combines a familiar vitamin with three
  nutrients involved in how the body handles fat. It is offered {{micb12.schedule}} and fits
  between errands.
bookLabel: Book a B-12 shot
textTopic: MIC B-12 shots

facts:
  visit: a quick stop
  downtime: none
  lasts: depends on your B12 level
  schedule: weekly

about:
  title: It matters whether you are running low
  paragraphs:
    - >-
      Your nerves and red blood cells cannot do without B12. When you are short of it, you can
      feel worn out, foggy or tingly in the hands and feet, and replacing it helps. When you have
      enough, most of the extra leaves in your urine.
    - >-
      The MIC part is where marketing tends to run ahead. You may see these called "skinny shots,"
      but taking part in fat metabolism is not the same as burning fat. A simple blood test from
      your physician tells you more about what to expect than any nickname.
evidence: >-
  Plain B12 injections are FDA-approved to treat B12 deficiency. The MIC blend is a compounded
  product with no standard recipe and no FDA approval. There is no good evidence that it causes
  weight loss, or that extra B12 raises energy in people whose level is normal.

benefits:
  - title: B12 that skips the stomach
    description: >-
      An injection does not depend on digestion, which matters for people who absorb the vitamin
      poorly.
  - title: A possible lift if you are low
    description: Tiredness caused by a shortage may ease as your level recovers.
  - title: Nothing to remember each morning
    description: Some people simply prefer a standing appointment to another daily pill.
candidates:
  - You eat vegan or mostly plant-based, and get little B12 from food.
  - You have taken metformin or acid reducers for years, which can lower B12.
  - >-
    A blood test was borderline, and your physician is happy for you to use a blend.
  - You are not counting on a shot to change your weight.

sections:
  - type: options
    title: What the letters stand for
    intro: >-
      Amounts differ from pharmacy to pharmacy, and some add other ingredients, so ask to read the
      label.
    items:
      - title: M is for methionine
        description: An essential amino acid that you also get from eggs, fish and seeds.
      - title: I is for inositol
        description: >-
          A sugar-like compound that cells use to pass messages. Your body makes its own, and
          beans and fruit supply more.
      - title: C is for choline
        description: >-
          A nutrient the liver needs to move fat along, plentiful in egg yolks and soybeans.
      - title: B-12 is cobalamin
        description: >-
          The vitamin that gives the shot its red tint. It contains cobalt, which is why we ask
          about that allergy.

visitSteps:
  - title: A few questions
    description: >-
      Expect to be asked about your diet, allergies, kidneys and any inherited eye disease.
  - title: Pick a spot
    description: The upper arm and the hip are the usual choices.
  - title: One poke
    description: It takes seconds and feels much like a flu shot, sometimes with a short burn.
  - title: A bandage and a pause
    description: >-
      After a first shot, linger a few minutes so that any allergic reaction is noticed.
before:
  - >-
    If you suspect a deficiency, get tested first, because a shot will skew the result.
  - >-
    Speak up about any past reaction to cobalt, B12 or a preservative in injections.
  - Wear short sleeves or something with an easy waistband.
after:
  - Carry on with work, meals and exercise as you normally would.
  - Keep the arm or leg moving to loosen a sore muscle.
  - Switch sides from one week to the next.
  - Let your physician know about the shots before future blood work.
sideEffects: >-
  A sore spot is the most likely result, and some people get an upset stomach, loose stools, an
  acne-like rash or a change in body odor. Severe allergic reactions to injected B12 are rare, but
  some have been fatal.
whoShouldWait:
  - >-
    You are allergic to cobalt, B12 or anything else in the blend, and so should not have it.
  - >-
    You or a family member has Leber's hereditary optic neuropathy, in which B12 shots can speed
    vision loss.
  - Your kidneys or liver do not work as they should.
  - >-
    You are pregnant or breastfeeding, when your own clinician should choose your vitamins.
  - You have numbness, poor balance or anemia that nobody has evaluated.
warningSigns:
  emergency:
    - Hives with wheezing, a puffy face or a tight throat
    - Collapse, an irregular heartbeat or marked muscle weakness
    - Eyesight that dims or blurs suddenly
  sameDay:
    - An itchy rash in the hours after your shot
    - An arm or hip that grows red, swollen and warm
    - Diarrhea or stomach upset that does not settle

products:
  - name: Deep Clean
    reason: >-
      High-dose B12 can bring on blemishes in some people. This is a cleanser for oilier days, and
      any new breakout is worth mentioning to us.
  - name: Quench
    reason: >-
      If a tired-looking face is what sent you looking for B12, everyday moisture is a simple
      place to help it.
related: [nad, glp1, holistic-consultation]
closing:
  title: Wondering whether B12 is your missing piece?
  text: >-
    Bring your latest blood work if you have it, and we can talk about whether this shot makes
    sense for you.
sources:
  - title: "Cyanocobalamin injection: drug labeling and warnings (copy at FDA.report)"
    url: https://fda.report/DailyMed/7e10c47d-1036-47c1-a0ed-6929636366c2
confirm:
  - who: clinician
    text: >-
      The exact ingredients of the clinic's MIC B-12 blend, its form of B12 and the pharmacy that
      makes it.
  - who: clinician
    text: >-
      That the screening questions, injection sites and wait after a first shot match the clinic's
      practice, and that clients may read the label.
