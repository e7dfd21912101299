name: Microchanneling
commonName: Microneedling
alsoKnownAs: [microneedling, collagen induction therapy, skin needling]
shortDesc: Stamped microneedling for fine lines, acne scars and uneven texture.
description: Microchanneling is a stamped form of microneedling for fine lines, acne scars and texture. See the downtime, timeline and risks before you book in {{clinic.serviceArea}}.
image:
  file: services/microchanneling.svg
  alt: "Light passes through a perforated gold disc and dots the wall behind a green bottle."

tagline: Small channels, slow and steady change.
intro: >-
  Microchanneling is a form of microneedling. Very fine needles make tiny openings in the skin, and
  your body answers by repairing them with new collagen. Plan on {{microchanneling.downtime}} of
  looking pink, and any change in texture builds over {{microchanneling.fullResult}}.
textTopic: microchanneling

facts:
  visit: varies by area
  downtime: 1–2 days
  onset: gradual, over weeks
  fullResult: 3–6 months
  lasts: 12+ months
figures:
  absorption: up to 3000%
  volumeLoss: 1–2%
  pauseRetinoids: at least 3 days
  afterInjectables: 2 weeks
  bareSkin: 24 hours
  resumeActives: 3–5 days
  isotretinoinWait: 6 months
  minimumAge: "22"

about:
  title: Your own repair work, put to use
  paragraphs:
    - >-
      Faces thin with time; a common estimate is that we lose {{microchanneling.volumeLoss}} of facial
      volume a year. Needling cannot put that volume back the way filler can. What it can do is prompt
      collagen in the skin itself, where fine lines and shallow scars sit.
    - >-
      The tip is stamped straight down and lifted, rather than rolled or dragged, and a serum is
      applied as we go. You may hear that the channels make absorption {{microchanneling.absorption}}
      better. That is a claim made for the method, and we have not seen it independently verified.
evidence: >-
  Studies support microneedling for acne scars and wrinkles, though many are small and we have seen
  none showing that stamping beats other techniques. The FDA has authorized specific devices for facial
  acne scars, facial wrinkles and abdominal scars in people {{microchanneling.minimumAge}} and older.
  That does not cover every device, and it does not cover delivering serums into the skin. Ask us which
  device and serum would be used on you.

benefits:
  - title: Texture you can feel
    description: Rough or crepey patches may become smoother as new collagen forms.
  - title: Shallower-looking scars
    description: Old acne marks can catch less shadow, although they seldom disappear.
  - title: Change at a natural pace
    description: Improvement arrives over months, so there is no day when you suddenly look different.
  - title: A short recovery
    description: For many people, the reddest stretch fits inside a weekend.
candidates:
  - Your acne has settled but left dents behind.
  - Foundation gathers in fine lines or visible pores.
  - You would rather encourage your own collagen than add filler.
  - You can wait a season to judge the result.

sections:
  - type: options
    title: What people bring to it
    intro: Most concerns take more than one session. Ask for an estimate of the whole course before you start.
    items:
      - title: Acne scars
        description: Shallow, rolling scars tend to respond best. Narrow, deep pits usually need a dermatologist's techniques.
      - title: Fine lines
        description: Think of the light creasing on the cheeks and around the mouth. Lines made by frowning are more a job for Botox.
      - title: Pores and roughness
        description: Pores do not close, but they can be less noticeable in a smoother surface. This is outside the FDA-authorized uses.
      - title: Early loss of firmness
        description: Thin skin may feel a little more resilient, another off-label goal. Needling will not lift jowls.

visitSteps:
  - title: Map the texture
    description: We go over your health history and look closely at the scars or lines that bother you.
  - title: Clean and get comfortable
    description: Skin is cleansed thoroughly. If you are nervous about the prickle, ask about numbing cream.
  - title: Stamp, section by section
    description: The tip moves across the face in small, overlapping steps. The forehead and upper lip feel it most.
  - title: Cool down
    description: You leave warm and flushed, as if you had stayed at the beach too long.
before:
  - Pause retinol for {{microchanneling.pauseRetinoids}} beforehand, and check with your prescriber about tretinoin.
  - Leave {{microchanneling.afterInjectables}} or more after Botox, filler or threads.
  - If you get cold sores, ask about an antiviral, since needling can wake them up.
  - Tell us about blood thinners and metal allergies. Keep taking anything prescribed unless the prescriber says otherwise.
after:
  - Go without makeup and sweaty workouts for {{microchanneling.bareSkin}}.
  - Use clean hands, a mild cleanser and only the products you were told to. Open channels let irritants in, too.
  - Hold off on retinol, acids and vitamin C for {{microchanneling.resumeActives}}.
  - Rely on a hat and shade the first day, then wear sunscreen daily.
sideEffects: >-
  Redness, tightness and mild swelling are expected and can linger a day beyond the usual
  {{microchanneling.downtime}}, sometimes with light flaking. Less common problems are infection, a
  cold sore flare and dark patches, which are more likely in deeper skin tones. Rarely, needling
  leaves track marks or firm inflamed bumps called granulomas. Call the same day for pus, fever or
  redness that spreads, and call 911 for trouble breathing or a swollen tongue or throat.
whoShouldWait:
  - You are expecting or breastfeeding.
  - The area has active acne, infection, a cold sore, sunburn, eczema or psoriasis.
  - You form keloids, have a bleeding disorder or take blood thinners.
  - You have uncontrolled diabetes or a weakened immune system, or take medicine that suppresses it.
  - You are allergic to stainless steel or to numbing cream.
  - You have taken isotretinoin (Accutane) within {{microchanneling.isotretinoinWait}}.
  - You have skin cancer or an autoimmune disease, or recently had chemotherapy or radiation, and need your physician's consent.
  - You are younger than {{microchanneling.minimumAge}}, the age at which FDA authorization begins.
warningSigns:
  emergency:
    - Trouble breathing, or swelling of the tongue or throat
    - A high fever with redness spreading quickly or toward the eye
    - A painful red eye, or any change in vision
    - A seizure, confusion or irregular heartbeat after numbing cream
  sameDay:
    - Pus, yellow crusts or a mild fever
    - Redness, heat or pain that is growing instead of fading
    - A cold sore or a cluster of small blisters
    - A spreading rash or firm, tender bumps

products:
  - name: Cleanse
    reason: An uncomplicated wash for the days when needled skin cannot take a scrub.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: From the second day on, sunscreen lowers the chance of dark patches while you heal.
  - name: Correct Vitamin A Serum
    reason: For working on texture between sessions, once skin has fully recovered. Not for use during pregnancy or nursing.
related: [vamp, exosome-facial, fillers]
closing:
  title: Show us the spot you always notice
  text: At a free consultation we can tell you whether it is the kind of texture that needling tends to help.
sources:
  - title: "FDA: Microneedling Devices"
    url: https://www.fda.gov/medical-devices/aesthetic-cosmetic-devices/microneedling-devices
  - title: "FDA Alerts Public About Danger of Skin-Numbing Products (U.S. Pharmacist, 2009)"
    url: https://uspharmacist.com/article/fda-alerts-public-about-danger-of-skin-numbing-products
confirm:
  - who: lawyer
    text: Supply published support for "{{microchanneling.absorption}}" better absorption, or remove it. California requires evidence for scientific claims in advertising.
  - who: lawyer
    text: Supply a source for "{{microchanneling.volumeLoss}}" of facial volume lost per year, or remove it.
  - who: clinician
    text: Confirm that results improve for {{microchanneling.fullResult}} and last {{microchanneling.lasts}}, and say whether that is after one session or a series.
  - who: clinician
    text: Name the device and serum, and confirm the device's FDA status, the stamping technique and the minimum age treated.
  - Supply the visit length and usual number of sessions, and confirm that numbing cream is available.
  - who: clinician
    text: Have a clinician confirm the care intervals.
  - who: clinician
    text: Have a clinician confirm the warning signs.
