name: Glo2Facial
alsoKnownAs: [oxygen facial, Geneo facial, OxyGeneo]
shortDesc: A three-step oxygen facial for a fresh glow, with no downtime.
description: Glo2Facial by Geneo exfoliates, oxygenates and infuses skin in one visit. Compare six formulas and see what to expect at our clinic in {{clinic.serviceArea}}.
image:
  file: services/glo2facial.svg
  alt: "Clear bubbles rise from a gold-rimmed ceramic bowl of water."

tagline: A little fizz, a lot of light.
intro: >-
  Glo2Facial is a 3-step oxygen facial that exfoliates, oxygenates and infuses your skin in
  {{glo2facial.visit}}. It is designed for an instant glow with no downtime, so you can come in at
  lunch and keep your dinner plans.
textTopic: a Glo2Facial

facts:
  visit: 45–60 minutes
  downtime: none
  onset: right away
  lasts: days to weeks
  schedule: monthly
figures:
  series: 4–6 sessions
  pauseActives: 3–7 days
  resumeExfoliants: about 3 days
  minimumAge: "18"

about:
  title: The oxygen facial without the air hose
  paragraphs:
    - >-
      A traditional oxygen facial blows gas at your face. Glo2Facial, made by Geneo, starts with a
      small fizzing tip called an OxyPod. As it glides through a layer of gel, it polishes away dull
      surface cells and works up a foam of carbon dioxide bubbles.
    - >-
      Once you know how your skin takes it, one visit suits the week of a wedding or a photo shoot.
      For a benefit that builds, we recommend coming {{glo2facial.schedule}} for a series of
      {{glo2facial.series}}. You can change formulas along the way as the weather and your skin
      change.
evidence: >-
  The smoother feel comes largely from exfoliation, which is well understood. The oxygen effect is
  the maker's explanation, and we have not seen large independent trials of it. The FDA has cleared a
  Geneo system whose radiofrequency handpiece treats mild to moderate wrinkles, but that handpiece is
  not one of these three steps. The facial itself is not FDA-approved.

benefits:
  - title: Brightness the same day
    description: With the dull top layer buffed off, skin tends to catch the light more evenly.
  - title: A softer surface
    description: Flaky patches and rough spots around the nose and chin often feel smoother at once.
  - title: No needles or suction
    description: Everything happens on the surface, and you should not expect to peel afterward.
candidates:
  - You have an event coming and no room in the calendar for recovery.
  - Your face looks tired even when you are not.
  - You swing between oily summers and dry winters and want a facial that can follow.
  - You are curious about a medical spa and would like an easy first visit.

sections:
  - type: steps
    title: How it works
    intro: The first two steps happen together, in the same pass of the handpiece.
    items:
      - title: Exfoliation
        description: The OxyPod vibrates across your face and loosens dead cells, with the feel of a very fine pumice.
      - title: Oxygenation
        description: >-
          Bicarbonate and citric acid in the pod react with the gel and begin to bubble. Geneo says
          the carbon dioxide draws your own oxygen-rich blood toward the surface.
      - title: Infusion
        description: A smooth ultrasound tip works serum over the freshly polished skin, followed by a massage.
  - type: variants
    title: Six formulas, one for today's skin
    intro: Only the lead ingredients are shown. Ask for the full label if you have allergies or avoid retinol.
    items:
      - name: Balance
        subtitle: For oily or problematic skin
        color: charcoal
        description: The charcoal formula, for a face that shines by noon and clogs easily.
        benefits: [Lifts surface oil, Helps pores look clearer, Smooths a bumpy feel]
        ingredients: [Bamboo charcoal]
        idealFor: Oily, blemish-prone skin between breakouts. Let inflamed acne calm down first.
      - name: Revive
        subtitle: Anti-aging
        color: coral
        description: Made for skin that has lost some of its bounce and started to show fine lines.
        benefits: [Can soften the look of fine lines, Refreshes a tired complexion, Leaves a supple feel]
        ingredients: [Red algae]
        idealFor: Mature skin, or the first signs of aging.
      - name: Hydrate
        subtitle: For dry skin
        color: blue
        description: Moisture comes first here, for skin that feels a size too small after washing.
        benefits: [Helps ease tightness, Buffs away flakes, Gives a dewy finish]
        ingredients: [Blue spirulina]
        idealFor: Dry or dehydrated skin, especially in winter or after a long flight.
      - name: Illuminate
        subtitle: Brightening
        color: amber
        description: Two familiar brighteners, paired for a complexion that looks patchy or sallow.
        benefits: [Helps tone look more even, Perks up dullness, May soften the look of sun spots over a series]
        ingredients: [Vitamin C, Kojic acid]
        idealFor: Uneven tone left by past summers, once any tan has faded.
      - name: Detox
        subtitle: Deep cleansing
        color: green
        description: A thorough cleanse of the skin's surface. Despite the name, it does not draw toxins from the body.
        benefits: [Clears sunscreen and makeup buildup, Loosens surface debris, Leaves a just-washed feel]
        ingredients: [Green tea]
        idealFor: Skin that spends its days under makeup, sweat or city air.
      - name: Glam
        subtitle: Instant event glow
        color: gold
        description: The dressed-up formula, chosen for how skin looks that evening.
        benefits: [Adds a luminous finish, Preps skin for makeup, Can look briefly plumper]
        ingredients: [Gold]
        idealFor: Weddings, reunions and any day with a camera in it.

visitSteps:
  - title: Pick your pod
    description: Tell us what your skin has been doing lately, and we narrow six formulas down to one.
  - title: Cleanse and prime
    description: Makeup comes off, and a cool layer of the matching gel goes on.
  - title: Lie back for the bubbles
    description: Expect a light buzz and a tingle through the buffing, then a slow glide as the serum goes on.
  - title: Out the door
    description: Moisturizer and sunscreen finish the visit, and the rest of the day is yours.
before:
  - Put retinol and exfoliating acids away for {{glo2facial.pauseActives}}. Ask the prescriber first if yours is a prescription.
  - Come without a sunburn or a fresh tan.
  - Mention any pacemaker or metal implant, because the infusion step uses ultrasound.
  - If this is your first Glo2Facial and a big day is coming, try one a few weeks ahead.
after:
  - Protect the glow with SPF 30 or higher each morning.
  - Leave scrubs, acids and retinol on the shelf for {{glo2facial.resumeExfoliants}}.
  - Wash with something mild that night, and moisturize well.
sideEffects: >-
  Tingling during the bubbles and a short-lived flush are the usual ones. Some people get a few small
  breakouts in the days that follow. A pod's ingredients can also cause an allergic reaction, so call
  us about an itchy rash, and call 911 for a swollen tongue or trouble breathing.
whoShouldWait:
  - You are pregnant, nursing or under {{glo2facial.minimumAge}}.
  - Acne, rosacea or eczema is flaring, or you have a cold sore.
  - You are sunburned or newly tanned.
  - You have a pacemaker, another implanted device or metal in the face.
  - You have had skin cancer or keloids, or your immune system is suppressed, and your doctor has not weighed in.
  - You recently had a peel or took isotretinoin (Accutane).

products:
  - name: Cleanse
    reason: The pod has done the exfoliating, so a simple wash is all your face needs that night.
  - name: Quench
    reason: A daily moisturizer helps hold on to the dewy look between facials.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Just-polished skin burns more easily, and sun works against the brightening you came for.
related: [dermaplaning, osmosis-facials, microchanneling]
closing:
  title: Not sure which formula is yours?
  text: Book the facial and choose on the day, with your skin in front of us.
sources:
  - title: FDA 510(k) clearance K233766, Geneo X Elite (summary at Innolitics)
    url: https://510k.innolitics.com/search/K233766
confirm:
  - who: clinician
    text: Check each formula's lead ingredients against the OxyPod packaging. No official ingredient list was available.
  - Confirm that the clinic stocks all six formulas and that clients can choose on the day.
  - who: clinician
    text: Confirm that infusion uses ultrasound and massage, and that radiofrequency is not part of this facial.
  - who: clinician
    text: Check the list of who should wait against the current device manual. It follows guidance for an earlier Geneo model.
  - who: clinician
    text: Have a clinician confirm the care intervals and that the glow lasts "days to weeks".
