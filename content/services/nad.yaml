name: NAD+ Injections
alsoKnownAs: [NAD shots, NAD therapy, nicotinamide adenine dinucleotide]
shortDesc: >-
  A wellness shot of a coenzyme your cells use for energy. Research is still early.
description: >-
  NAD+ injections in {{clinic.serviceArea}}, explained plainly. What this coenzyme does, how the
  shot feels, its side effects and what research has yet to show.
image:
  file: services/nad.svg
  alt: "A glowing orb circled by gold rings stands beside an ampoule of golden liquid."
injectable: true

tagline: Interesting science, with questions still open.
intro: >-
  NAD+ comes up in nearly every conversation about energy and aging. The shots are given
  {{nad.schedule}}, and this page separates what is known from what is only hoped.
bookLabel: Book an NAD+ visit
textTopic: NAD injections

facts:
  visit: a short appointment
  downtime: usually none
  lasts: not established
  schedule: weekly or bi-weekly

about:
  title: A small molecule with a big reputation
  paragraphs:
    - >-
      Nicotinamide adenine dinucleotide, or NAD+, is a helper molecule that your body makes from
      vitamin B3. Cells rely on it to turn food into usable energy and to carry out repairs.
      Levels appear to dip with age in some tissues, which is what caught researchers' attention.
    - >-
      Whether topping it up by injection makes a person feel or age any better is a separate
      matter, and an unsettled one. If you want to try it, treat it as a personal experiment with
      a clear goal and an end date.
evidence: >-
  Most of the excitement comes from animal studies and from trials of related supplements taken by
  mouth. Good human evidence that injections improve energy, focus or aging is lacking. Injectable
  NAD+ is mixed by compounding pharmacies and is not FDA-approved for any use. The FDA has warned
  against making it from food-grade ingredients, and has received reports of severe chills, shaking,
  vomiting and fatigue consistent with contamination.

benefits:
  - title: What people hope for
    description: >-
      Steadier energy and a clearer head are the usual reasons for trying it. Those are personal
      reports, and you may feel no different.
  - title: Less time than a drip
    description: An injection spares you an IV line and a long sit in the chair.
  - title: Easy to reconsider
    description: >-
      It is given one dose at a time, so you can stop whenever it does not seem worthwhile.
candidates:
  - >-
    You are a generally healthy adult who is curious and has read the limits above.
  - Your physician has already looked into any ongoing tiredness.
  - You see it as an extra, after sleep, food and exercise.

sections:
  - type: steps
    title: How to give it a fair test
    intro: Energy rises and falls for many reasons, and memory is a poor judge of why.
    items:
      - title: Rule out the ordinary
        description: >-
          Anemia, thyroid problems, sleep apnea and depression all drain energy, and all have
          proven treatments.
      - title: Pick one thing to track
        description: >-
          Score your afternoon slump, for instance, every day before your first dose and after it.
      - title: Change nothing else
        description: A new diet or supplement in the same month will muddy the answer.
      - title: Set a date to decide
        description: If your notes look the same by then, save your money.

visitSteps:
  - title: Say what brings you in
    description: >-
      Describe how you have been feeling, along with any conditions, prescriptions and supplements.
  - title: Ask about the vial
    description: You are welcome to ask which pharmacy made it and what dose you are getting.
  - title: Take it slowly
    description: >-
      The dose goes under the skin or into a muscle. Speak up if you feel warm, queasy or tight in
      the chest.
  - title: Stay a little while
    description: Reactions often come on early, so remain seated until you feel like yourself.
before:
  - Have a light meal and a glass of water first.
  - Write down anything you take that contains niacin, NR or NMN.
  - Choose an unhurried day for your first dose, in case it leaves you nauseated.
after:
  - Stand up slowly, and drive only when your head is clear.
  - A cool cloth can settle stinging where the needle went in.
  - Note anything you felt, good or bad, and report it before the next dose.
sideEffects: >-
  People describe stinging, flushing, nausea, stomach cramps, headache and a passing tightness in
  the chest. Allergic reactions and infection are possible, and a contaminated product can make
  you seriously ill. The effects of long-term use have not been well studied.
whoShouldWait:
  - >-
    You are pregnant, hoping to be or nursing, since there are no safety data to go on.
  - You have or have had cancer, and your oncologist has not agreed to it.
  - >-
    You live with heart, liver or kidney disease and have not asked your physician.
  - You feel feverish today, or a previous NAD+ dose made you ill.
warningSigns:
  emergency:
    - Shaking chills, fever or repeated vomiting after a dose
    - Chest pain, or chest tightness that is severe or does not pass quickly
    - Breathlessness, a closing throat or passing out
  sameDay:
    - Nausea, cramps or a headache that hangs on for hours
    - Unusual exhaustion following the shot
    - A hard, hot or widening red patch at the site

products:
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: >-
      If aging well is what drew you to NAD+, sunscreen is the step with solid evidence for skin.
  - name: Correct Vitamin A Serum
    reason: >-
      A more direct way to work on the look of fine lines. Set it aside during pregnancy or
      nursing, when vitamin A serums are not advised.
related: [micb12, holistic-consultation, osmosis-facials]
closing:
  title: Curious and skeptical are both welcome
  text: >-
    Tell us what you have heard about NAD+ and what you hope it will do. A conversation may be all
    you need today.
sources:
  - title: FDA reminds compounders to use ingredients suitable for sterile compounding
    url: https://www.fda.gov/drugs/human-drug-compounding/fda-reminds-compounders-use-ingredients-suitable-sterile-compounding
confirm:
  - who: clinician
    text: >-
      Which pharmacy supplies the NAD+, that its ingredients are suitable for sterile drugs and that
      staff will name it when asked.
  - who: clinician
    text: >-
      That NAD+ is given as a short injection under the skin or into a muscle, one dose at a time,
      with a brief wait afterward.
  - who: clinician
    text: That "bi-weekly" means every other week.
