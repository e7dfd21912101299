name: Hair Restoration
alsoKnownAs: [PRP for hair, hair loss treatment, scalp injections]
shortDesc: >-
  A series of scalp treatments for thinning hair, a widening part or a sparse crown.
description: >-
  Nonsurgical hair restoration in {{clinic.serviceArea}} for women and men with pattern thinning.
  See how a PRP series is spaced and what studies say about it.
image:
  file: services/hair-restoration.svg
  alt: "Three vases hold pampas grass, from a single plume to a full bunch."
featured: true
injectable: true

tagline: Steady care for the hair you still have.
intro: >-
  Maybe your part looks wider, your ponytail feels thinner or a photo caught the top of your head.
  Hair restoration is a course of {{hair-restoration.schedule}} that aims to support thinning hair
  while the follicles are still at work.
bookLabel: Book a hair consultation
textTopic: hair restoration

facts:
  visit: varies by scalp area
  downtime: little to none
  onset: several months
  lasts: 12–24+ months
  schedule: 3–6 sessions
figures:
  initialSeries: 3–4 treatments
  spacing: 4–6 weeks
  maintenance: 1–2 sessions a year
  colorPause: 3 days

about:
  title: Follicles shrink before they stop
  paragraphs:
    - >-
      In inherited hair loss, each follicle makes a finer, shorter strand with every cycle. That
      slow shrinking leaves time to act. PRP, short for platelet-rich plasma, is spun from a
      little of your blood and injected where hair is thinning, with the aim of keeping those
      follicles growing longer.
    - >-
      Nothing is transplanted, so a smooth bald spot is unlikely to fill in. Low iron, thyroid
      trouble, childbirth and some medicines also cause shedding, and each calls for different
      care. Knowing your cause is the best first step.
evidence: >-
  A 2018 review found improvement in 21 of 24 studies of PRP for pattern hair loss, but only 8 of
  them were randomized and their methods differed widely. Some placebo-controlled trials have found
  no benefit. PRP is not FDA-approved for hair loss, so this use is off-label. Topical minoxidil
  and, for men, finasteride are approved and better studied, and are worth raising with your
  physician.

benefits:
  - title: Possibly less in the brush
    description: >-
      When the treatment helps, slower shedding is often the first thing people notice.
  - title: Strands that may thicken
    description: Several studies measured modest gains in hair count or width after a series.
  - title: Nothing to shave or hide
    description: The needle goes between your hairs, so you keep your cut and have no stitches.
candidates:
  - Your part or crown has thinned gradually, and it runs in the family.
  - Fine hairs still grow in the area you want to treat.
  - >-
    You want something to try alongside minoxidil, or before considering a transplant.
  - You can finish a series and wait months to judge it.

sections:
  - type: steps
    title: A plan on hair's own timetable
    intro: >-
      Most plans come to {{hair-restoration.schedule}}, depending on how your scalp responds.
    items:
      - title: Lay the groundwork
        description: >-
          Begin with {{hair-restoration.initialSeries}}, spaced {{hair-restoration.spacing}} apart.
      - title: Let it grow
        description: >-
          Any new growth takes {{hair-restoration.onset}} to show. Compare photos before deciding on
          further sessions.
      - title: Keep it up
        description: >-
          If you have responded, results can last {{hair-restoration.lasts}}, with maintenance of
          {{hair-restoration.maintenance}}.

visitSteps:
  - title: A close look at your scalp
    description: >-
      Your hair is parted section by section to find where it is thinning and check that the skin
      is healthy.
  - title: A short blood draw
    description: >-
      A tube or so is collected and spun until the golden plasma rises above the red cells.
  - title: Row by row
    description: >-
      The plasma goes in as many shallow injections. The scalp is sensitive, so ask about numbing
      and take breaks as you like.
  - title: Tidy up and plan ahead
    description: >-
      Pinpoints of blood are blotted away, and you choose a date for the next session.
before:
  - Have a physician or dermatologist confirm why you are losing hair.
  - Photograph your part, hairline and crown in light you can repeat.
  - Shampoo that morning, and leave out gel, spray and fibers.
  - Eat breakfast and drink plenty of water to make the draw easier.
after:
  - Leave your hair unwashed until the next day, then use lukewarm water.
  - Take a few days off from sweaty workouts and direct sun on your head.
  - >-
    Hold off on dye and other chemical services for {{hair-restoration.colorPause}}.
  - If you use minoxidil, ask when to put it on the treated skin again.
sideEffects: >-
  A tender, tight or pink scalp and a headache are the effects most often reported, and they are
  usually brief. Puffiness can drift down to the forehead before it clears. Pinpoint bleeding,
  itching and bruising can happen too, and infection is uncommon.
whoShouldWait:
  - >-
    Your hair is falling out suddenly or in round patches, which needs a diagnosis first.
  - Your scalp is infected, scarred, scaly or sore.
  - You have a platelet disorder, chronic liver disease or cancer.
  - You take blood thinners and have not yet spoken with the prescriber.
  - You are pregnant or nursing, or recently gave birth.
warningSigns:
  emergency:
    - A sudden, crushing headache, confusion or altered eyesight
    - Swollen lips or labored breathing, which can be an allergy to numbing medicine
    - Fever with scalp redness that is spreading quickly
  sameDay:
    - Pus-filled bumps or oozing on the scalp
    - Forehead swelling that reaches your eyelids
    - Scalp pain or a headache that is getting worse instead of better

products:
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: >-
      A wide part and bare temples burn easily. Cover them between sessions, after the skin has
      healed.
  - name: Cleanse
    reason: >-
      For washing your forehead and hairline on treatment night without wetting the rest of your
      head.
related: [holistic-consultation, joint-therapy, microchanneling]
closing:
  title: It is not too early to ask
  text: >-
    Thinning hair can be hard to bring up, even with friends. Tell us when you first noticed it,
    and we will go from there.
sources:
  - title: >-
      Platelet-Rich Plasma for the Treatment of Androgenic Alopecia: A Systematic Review (2018)
    url: https://thieme-connect.de/products/ejournals/html/10.1055/s-0038-1660845
  - title: >-
      Platelet-Rich Plasma in Female Androgenic Alopecia: A Comprehensive Systematic Review and
      Meta-Analysis (Frontiers in Pharmacology, 2021)
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC8204330
confirm:
  - who: clinician
    text: >-
      What the clinic uses for hair restoration. The page and its FAQs assume injected PRP from the
      client's own blood.
  - who: lawyer
    text: That the clinic can support its figure for how long hair results last.
  - who: clinician
    text: >-
      That scalp numbing is available, and that the visit steps and washing advice match the
      clinic's protocol.
