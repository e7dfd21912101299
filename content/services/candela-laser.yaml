name: Candela Laser
commonName: Laser Hair Removal and Skin Care
alsoKnownAs: [laser hair removal, GentleMax, laser facial, Nd:YAG laser, alexandrite laser]
shortDesc: Two wavelengths for unwanted hair, spider veins, sun spots and more.
description: Candela laser in {{clinic.serviceArea}}, with {{candela-laser.alexandrite}} and {{candela-laser.ndYag}} wavelengths for hair reduction, spider veins, sun spots, acne and rejuvenation. Compare the five plans.
image:
  file: services/candela-laser.svg
  alt: "Two beams of light cross a glass prism on a stone block and leave it rose and gold."
featured: true
medical: true

tagline: Two wavelengths, matched to your skin.
intro: >-
  Our Candela is two lasers in one, a {{candela-laser.alexandrite}} alexandrite and a
  {{candela-laser.ndYag}} Nd:YAG. It is best known for laser hair removal, and it also treats spider
  veins, sun spots and fine wrinkles. Having both wavelengths lets us work with light and deep skin tones.
textTopic: Candela laser treatments

facts:
  visit: varies by area
  downtime: up to 4 days of redness
  onset: over several weeks
  lasts: varies by concern
  schedule: a series, by concern
figures:
  alexandrite: 755nm
  ndYag: 1064nm
  hairSessions: 6–8 treatments
  hairInterval: 4–8 weeks
  acneSessions: 4–6 treatments
  vascularSessions: 1–4 treatments
  pigmentSessions: 2–4 treatments
  pigmentInterval: 4–6 weeks
  rejuvenationSessions: 3–5 treatments
  noTanOrWax: 4 weeks
  noSelfTanner: 2 weeks
  pauseRetinoids: 5 days
  resumeActives: a week
  isotretinoinWait: 6 months
  shaveWithin: a day

about:
  title: Light that looks for color
  paragraphs:
    - >-
      A laser pulse is absorbed by something darker than its surroundings, such as a hair root, a
      brown spot or the blood in a tiny vein. The target heats up in an instant while cooling helps
      protect the surface. Your body then sheds or clears it over the following weeks.
    - >-
      The {{candela-laser.alexandrite}} beam is strongly drawn to pigment and generally suits lighter
      skin. The {{candela-laser.ndYag}} beam goes deeper and is absorbed less on the way, which makes it
      the lower-risk choice for brown and Black skin.
evidence: >-
  Candela's GentleMax lasers are FDA-cleared for permanent hair reduction in all six skin types, and for
  benign pigmented spots, visible blood vessels and wrinkles. Reduction means a lasting drop in how many
  hairs regrow, not that every hair is gone. Clearance means the FDA found the device comparable to one
  already on the market, which is different from approval. Using it for acne is off-label and rests on
  smaller studies.

benefits:
  - title: Less time with a razor
    description: After a series, hair that does return is often sparser and finer.
  - title: Relief from razor bumps
    description: Fewer coarse hairs can mean fewer that curl back into the skin.
  - title: A choice for deeper skin
    description: The longer wavelength opens treatment to many people who were once told no.
  - title: Precision
    description: A single vein or spot can be treated while the skin around it is largely left alone.
candidates:
  - Your unwanted hair is brown or black. White, gray, red and pale blond hair respond poorly.
  - You cover small veins or sun spots with concealer most days.
  - You can stay out of the sun and keep a run of appointments.

sections:
  - type: plans
    title: Five ways to use it
    intro: Session counts are typical ranges. Yours depends on the area and how it responds.
    items:
      - name: Laser Hair Removal
        featured: true
        description: Long-term hair reduction. Each visit reaches only the hairs that are actively growing, which is why it takes a series.
        areas: [Upper lip and chin, Underarms, Bikini, Legs, Arms, Back and chest]
        benefits: [Less regrowth over time, Often fewer ingrown hairs, No growing out between visits]
        sessions: "{{candela-laser.hairSessions}}, {{candela-laser.hairInterval}} apart"
      - name: Acne Treatment
        description: Controlled heat aimed at inflamed breakouts. This use is off-label, and it goes alongside standard acne care, not in place of it.
        areas: [Face, Chest, Back]
        benefits: [May calm inflamed pimples, May fade leftover redness]
        sessions: "{{candela-laser.acneSessions}}"
      - name: Vascular Lesions
        description: For spider veins, broken capillaries and small red spots. Bulging varicose veins need a vein specialist.
        areas: [Nose, Cheeks, Legs]
        benefits: [Can fade fine red and blue lines, No needles or incisions]
        sessions: "{{candela-laser.vascularSessions}}"
      - name: Pigmentation
        description: For sun spots and age spots known to be harmless, which darken before they flake away. Melasma can get worse with heat.
        areas: [Face, Hands, Chest, Shoulders]
        benefits: [Can lighten distinct brown spots, Helps skin look more uniform]
        sessions: "{{candela-laser.pigmentSessions}}, {{candela-laser.pigmentInterval}} apart"
      - name: Skin Rejuvenation
        description: A laser facial that warms the deeper skin to encourage collagen without removing the top layer. Expect a subtle change.
        areas: [Face, Neck, Chest]
        benefits: [May soften fine wrinkles, May refine texture]
        sessions: "{{candela-laser.rejuvenationSessions}}"

visitSteps:
  - title: Match the wavelength
    description: Your skin tone, recent sun and medicines decide the settings. Ask for a test spot if you mark easily.
  - title: Eye protection on
    description: It stays on for as long as the laser is in use.
  - title: Snap, then cool
    description: Each pulse feels like a warm flick of a rubber band. An upper lip takes minutes, and legs much longer.
  - title: Set the next date
    description: We check how the skin has reacted and space your next session to suit the area.
before:
  - Avoid tanning for {{candela-laser.noTanOrWax}} and self-tanner for {{candela-laser.noSelfTanner}}.
  - For hair removal, shave within {{candela-laser.shaveWithin}} of your visit, and do not wax or tweeze for {{candela-laser.noTanOrWax}}.
  - Keep retinoids off your face for {{candela-laser.pauseRetinoids}}, asking the prescriber if yours is prescribed.
  - Tell us every medicine you take, since some antibiotics and others increase light sensitivity. Do not stop one on your own.
  - Have a dermatologist check any new, changing or unusual spot before it is lasered.
after:
  - Use a cool compress for warmth or swelling, and pass on hot baths until it settles.
  - Cover treated skin or wear SPF 30 or higher throughout the series.
  - Go {{candela-laser.resumeActives}} without scrubs, retinoids or glycolic acid.
  - Let darkened spots and shedding hairs come away by themselves.
sideEffects: >-
  Most people go straight back to their day with some redness, itching or puffiness around the
  follicles. Treated veins may bruise and brown spots may crust. Burns, blisters, scars and lighter
  or darker patches are less common, with more risk on tanned or deeper skin, and occasionally hair
  grows in thicker nearby. Call the same day about a blister, and get emergency care for eye pain or
  changed vision.
whoShouldWait:
  - You have a tan or sunburn, or are pregnant or nursing.
  - You have used isotretinoin (Accutane) in the last {{candela-laser.isotretinoinWait}}.
  - A condition or medicine makes you sensitive to light, or flashing light triggers seizures.
  - The area has a tattoo, permanent makeup, an open wound, a cold sore or an unexamined mole.
  - You have ever had gold therapy for arthritis, since some lasers can leave lasting blue-gray marks even decades later.
warningSigns:
  emergency:
    - Eye pain, new sensitivity to light or any change in vision
    - A burn that is white, charred or bigger than your hand, or that blisters on the face or genitals
    - A seizure, irregular heartbeat or trouble breathing, especially after numbing cream
    - Fever with fast-spreading redness
  sameDay:
    - Any other blister, or skin that is raw or weeping
    - Pus, or pain and redness that are getting worse
    - A cold sore or a cluster of small sores in the treated area

products:
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: A tan can postpone your next session and bring treated spots back.
  - name: Quench
    reason: Lasered facial skin can feel dry for a few days, and plain moisture is what it needs.
related: [waxing, microchanneling, glo2facial]
closing:
  title: Find out which beam fits
  text: Bring the area you have in mind to a free consultation, and get a session estimate before you commit.
sources:
  - title: FDA 510(k) clearance K140122, GentleMAX Family of Laser Systems (summary at Innolitics)
    url: https://510k.innolitics.com/search/K140122
  - title: "Paradoxical effects of hair removal systems: a review (Journal of Cosmetic Dermatology, 2006)"
    url: https://scholars.mssm.edu/en/publications/paradoxical-effects-of-hair-removal-systems-a-review-2
  - title: "Ocular Injuries Due to Cosmetic Laser (EyeWiki)"
    url: https://eyewiki.org/Ocular_Injuries_Due_to_Cosmetic_Laser
  - title: "NHS Greater Glasgow and Clyde: Burns and scalds"
    url: https://rhc.nhsggc.org.uk/home/about-your-childs-health-information-resources/concerned-about-accidents-and-injuries/burns-and-scalds
  - title: "FDA Alerts Public About Danger of Skin-Numbing Products (U.S. Pharmacist, 2009)"
    url: https://uspharmacist.com/article/fda-alerts-public-about-danger-of-skin-numbing-products
confirm:
  - who: clinician
    text: Confirm that the device is a Candela GentleMax model covered by clearance K140122 or a later one.
  - who: clinician
    text: Check the device's labeling for acne. The page treats that use as off-label.
  - Confirm the areas listed under each plan, that all skin tones are treated and that test spots are offered.
  - who: clinician
    text: Confirm that only a physician, or a registered nurse or physician assistant under physician supervision, operates the laser.
  - who: clinician
    text: Have a clinician confirm the care intervals and downtime.
  - who: clinician
    text: Have a clinician confirm the warning signs.
