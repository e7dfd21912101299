name: Toxin Injections
commonName: Botox
alsoKnownAs: [Botox, Dysport, Xeomin, wrinkle relaxers, neuromodulators]
shortDesc: Botox-type injections that soften frown lines, forehead lines and crow's feet.
description: >-
  Botox-type toxin injections in {{clinic.serviceArea}} for frown lines, forehead lines and crow's
  feet. See the timing, the aftercare and the risks before you book.
image:
  file: services/toxin.svg
  alt: "Ripples of raked sand smooth out beside a dark pebble and a small glass vial."
injectable: true

tagline: For the lines that expression leaves behind.
intro: >-
  Most people just call it Botox. A few small injections quiet the muscles that crease your skin
  when you frown, squint or raise your brows, in a visit that takes {{toxin.visit}}.
bookLabel: Book your visit ({{toxin.visit}})
textTopic: Botox and other toxin injections

facts:
  visit: 15–20 minutes
  downtime: little to none
  onset: 3–7 days
  fullResult: 10–14 days
  lasts: 3–4 months
figures:
  upright: 4 hours
  minimumGap: 3 months

about:
  title: Why a resting muscle means smoother skin
  paragraphs:
    - >-
      Every frown folds the skin in the same place, and over the years the fold starts to stay.
      Botulinum toxin is a prescription medicine that interrupts the signal from nerve to muscle
      for a while. With less pull underneath, the skin on top lies flatter.
    - >-
      You will leave looking much as you arrived. The effect usually begins in {{toxin.onset}}, is
      complete at {{toxin.fullResult}} and lasts {{toxin.lasts}}. Botox is one brand among several,
      so ask which one is planned for you.
evidence: >-
  Botox Cosmetic is FDA-approved to temporarily improve moderate to severe frown lines, crow's feet,
  forehead lines and neck bands in adults, on the strength of placebo-controlled trials. Other
  brands have their own approved areas, and their units are not interchangeable. Lip flips and jaw
  slimming are off-label, meaning the FDA has not approved those uses. Every brand carries a boxed
  warning that the effect can spread beyond the injection site and cause life-threatening trouble
  swallowing or breathing.

benefits:
  - title: A more rested look
    description: >-
      Easing the crease between the brows can help if people ask whether you are tired or upset
      when you are neither.
  - title: Movement you have a say in
    description: >-
      Dose and placement can be adjusted toward a light touch or a stiller, smoother finish.
  - title: Fits in a lunch break
    description: Most people drive themselves home or go straight back to their desk.
  - title: No lasting commitment
    description: >-
      If you decide it is not for you, skip the next visit and let the effect wear off.
candidates:
  - Your lines deepen when you frown, squint or look surprised.
  - Makeup has started to settle into your forehead creases.
  - >-
    You would like a subtle change and do not mind repeating it a few times a year.

sections:
  - type: options
    title: Where toxin is used
    intro: >-
      Make the face in a mirror. If the line appears when you move, toxin may soften it.
    items:
      - title: Frown lines
        description: The "elevens" between your brows, and the most studied area of all.
      - title: Forehead lines
        description: >-
          Usually treated together with frown lines, which lowers the chance of a heavy brow.
      - title: Crow's feet
        description: The fan of fine lines that opens beside each eye when you smile.
      - title: Neck bands
        description: >-
          Vertical cords that stand out when you tense your neck. Loose skin is a different
          problem, and toxin does not tighten it.
      - title: Lip flip (off-label)
        description: >-
          A very small dose lets the upper lip roll outward without adding volume. Straws and
          whistling can feel awkward for a while.
      - title: Jaw slimming (off-label)
        description: >-
          Relaxing a bulky chewing muscle can gradually narrow the lower face. It may also tire
          your chewing or alter your smile.

visitSteps:
  - title: Tell us what you see
    description: >-
      Point out the lines that bother you, then go over your health, your medicines and any toxin
      you have had before.
  - title: Make some faces
    description: >-
      You frown, squint and lift your brows so your injector can see how each muscle pulls.
  - title: A few quick pinches
    description: The skin is cleaned, and small doses go in through a very fine needle.
  - title: Back to your day
    description: Any little bumps, much like mosquito bites, tend to flatten within the hour.
before:
  - >-
    Allow the full {{toxin.fullResult}} before a wedding or photo day, and longer if this is your
    first time.
  - Skip the wine the night before, since alcohol makes bruising more likely.
  - >-
    Mention blood thinners, muscle relaxants and recent antibiotics, and keep taking whatever is
    prescribed.
  - >-
    Know the date and brand of your last toxin treatment, including any for migraine or sweating.
after:
  - Stay upright for {{toxin.upright}}.
  - Keep from rubbing or pressing the treated spots for the rest of the day.
  - Save the gym, hot yoga and the sauna for tomorrow.
  - Wait the full {{toxin.fullResult}} before deciding whether you want more.
sideEffects: >-
  Tenderness, slight swelling, a small bruise or a headache are the usual complaints. Less often,
  an eyelid or brow droops, the eyes feel dry or a smile looks uneven until the toxin wears off.
  Rarely, there is a serious allergic reaction, or weakness spreads to other muscles hours to
  weeks after treatment.
whoShouldWait:
  - You are pregnant or breastfeeding, when cosmetic toxin is postponed.
  - >-
    You have reacted to any botulinum toxin product, which rules this treatment out.
  - The skin where the needle would go is infected.
  - >-
    You have myasthenia gravis, ALS, Lambert-Eaton syndrome or another nerve or muscle disorder.
  - You already have difficulty swallowing or breathing.
  - You are allergic to cow's milk protein, which rules out Dysport. Tell us before a brand is chosen.
  - You are not yet an adult, as cosmetic toxin is approved for adults only.
warningSigns:
  emergency:
    - Trouble swallowing, speaking or breathing, even weeks after your injections
    - Weakness all over, or loss of bladder control
    - Double or blurred vision, a suddenly hoarse voice, or both eyelids drooping
    - Wheezing, widespread hives or feeling faint
  sameDay:
    - One drooping eyelid or brow. Call right away, and get medical help if you cannot reach us
    - Eyes that stay dry or irritated
    - An injection spot that turns hot, red and more tender

products:
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: >-
      Toxin works on lines made by movement. Daily sunscreen helps guard against the ones made by
      sun.
  - name: Renew Vitamin A Serum
    reason: >-
      An evening step for the fine surface lines that a relaxed muscle leaves behind. Like any
      vitamin A serum, it is not for use during pregnancy or nursing.
  - name: Quench
    reason: >-
      Dryness makes forehead creases look deeper, so pat on moisturizer lightly from the next
      morning.
related: [fillers, microchanneling, glo2facial]
closing:
  title: Bring your best frown
  text: >-
    Show us the lines you notice, and we will tell you which ones toxin is likely to soften and
    which it will not.
sources:
  - title: Botox Cosmetic product information for clinicians (from the manufacturer)
    url: https://hcp.botoxcosmetic.com/product-information
confirm:
  - >-
    Which toxin brands the clinic stocks. The page names Botox, Dysport and Xeomin as words that
    visitors use.
  - >-
    That the clinic treats every listed area, including neck bands and the off-label lip flip and
    jaw slimming.
  - who: clinician
    text: >-
      That the visit steps and the aftercare, including the hours upright, match the injector's own
      instructions.
