name: Dermaplaning
alsoKnownAs: [dermaplane facial, peach fuzz removal, face shaving]
shortDesc: Sweeps away peach fuzz and dead skin for a smooth, makeup-ready face.
description: Dermaplaning lifts peach fuzz and dull surface cells with a single-use blade, and the hair does not grow back thicker. Book a dermaplaning facial in {{clinic.serviceArea}}.
image:
  file: services/dermaplaning.svg
  alt: "A peach on a stone disc, a white feather in a small vase and a slim gold tool."

tagline: Smooth, one feather-light stroke at a time.
intro: >-
  Dermaplaning skims peach fuzz and dead skin from your face with a fine, single-use blade. It takes
  {{dermaplaning.visit}}, most people feel the difference before they leave the table, and no, the
  hair does not come back thicker.
textTopic: dermaplaning

facts:
  visit: 45–60 minutes
  downtime: usually none
  onset: immediate
  lasts: a few weeks
  schedule: every 3–4 weeks
figures:
  pauseActives: 3–7 days
  sunCare: at least 2 weeks
  isotretinoinWait: 6 months
  beforeEvent: 2–3 days

about:
  title: Two jobs, one blade
  paragraphs:
    - >-
      Nearly every face has a veil of soft, pale hair, and under it a layer of cells that are ready to
      shed. Together they scatter light and give powder something to cling to. Held at an angle
      against taut skin, the blade takes both in the same short stroke.
    - >-
      Hair is made in the follicle, well below anything the blade touches, so its color and thickness
      stay the same. The cut ends are blunt and may feel different for a while. Those who love the
      finish come back {{dermaplaning.schedule}}.
evidence: >-
  Dermaplaning has been studied very little, and its known effects are on the surface and temporary.
  Research on shaving has found no change in how thick or fast hair grows. It is a cosmetic technique,
  so FDA approval does not apply, and it should not be expected to remove wrinkles or scars.

benefits:
  - title: Makeup that lies flat
    description: Foundation tends to glide on, and you may find you use less.
  - title: No halo of fuzz
    description: It reaches the fine, light hairs that a laser cannot see.
  - title: Exfoliation without acids
    description: The blade does the work, which can suit people who dislike the sting of a peel.
candidates:
  - You notice downy hair in the car mirror or in side-lit photos.
  - Dry flakes show through your makeup.
  - Facial waxing leaves you red for too long.
  - Your skin is calm and mostly free of raised pimples.

sections:
  - type: options
    title: Where the blade goes
    intro: Eyelids and lips are never touched, and moles are worked around.
    items:
      - title: Cheeks and jawline
        description: Fuzz is usually thickest in front of the ears, so this is where the change shows most.
      - title: Forehead
        description: Strokes run from just below the hairline to above the brows. Point out any baby hairs you want to keep.
      - title: Upper lip and chin
        description: Soft hair comes away easily. Coarse, dark strands regrow as stubble and may be better waxed or lasered.

visitSteps:
  - title: Wash and dry
    description: The blade needs a clean surface with no makeup or sunscreen in its way.
  - title: Check the terrain
    description: We note any bumps, moles or tender places to steer clear of.
  - title: Short, light strokes
    description: One hand holds the skin taut while the other works. You hear a faint rasp and feel a tickle.
  - title: Soothe and shield
    description: Moisture goes back in and sunscreen goes on top. You will want to touch your face; try not to.
before:
  - Let the fuzz grow, with no shaving, waxing or hair removal cream in the days before.
  - Set aside retinol and acid toners {{dermaplaning.pauseActives}} ahead, with your prescriber's OK for a prescription cream.
  - Flag a nickel allergy, since the blade is metal.
  - Move the appointment if a breakout or cold sore appears.
after:
  - Be strict about sunscreen for {{dermaplaning.sunCare}}, reapplying outdoors.
  - Take several days off from scrubs, cleansing brushes, acids and retinol.
  - Sleep on a fresh pillowcase, and use clean brushes when you next wear makeup.
sideEffects: >-
  Slight pinkness is common, and your usual products may tingle for a day. A small nick or a scatter of
  whiteheads can happen, and skin is more sensitive to the sun. Infection and scarring are rare, but
  have us look at any scratch that grows redder or more sore.
whoShouldWait:
  - You have inflamed acne, which a blade can open and irritate.
  - A cold sore, sunburn, or rosacea or eczema flare is on your face now.
  - You take a blood thinner or have diabetes that is not well controlled.
  - Nickel gives you a rash.
  - Your last dose of isotretinoin (Accutane) was less than {{dermaplaning.isotretinoinWait}} ago.

products:
  - name: Quench
    reason: Freshly planed skin can feel tight, and moisturizer morning and night eases that.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: The cells we removed gave a little cover from the sun, so this is the step not to skip.
related: [osmosis-facials, glo2facial, waxing]
closing:
  title: Meet the skin under the fuzz
  text: For an occasion, choose a time {{dermaplaning.beforeEvent}} before, so any pinkness has passed.
confirm:
  - Confirm that a new single-use blade is used for each client, and the areas and finishing steps described.
  - who: clinician
    text: Have a clinician confirm the care intervals, the downtime and the list of who should wait.
