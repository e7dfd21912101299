# The acne program, shown on the Acne Solutions and teen acne pages.
# Prices are whole dollars. Write each product's name exactly as it is in products.csv.
# Keep counts and prices out of the descriptions, and never say that a supplement treats acne.

# The packages' contents are samples. Remove this line once they list what you really sell.
sample: true

consultationMinutes: 15

packages:
  - id: clear-start
    name: Clear Start
    tagline: A simple place to begin
    description: >-
      A short list of Osmosis wellness supplements, with the option to add a cleanser, a vitamin A
      serum and sunscreen. It may suit you if you are new to a routine and want one that is easy to
      keep.
    teenDescription: >-
      Never had a routine? This one has the fewest things to remember: wellness supplements, with a
      cleanser, vitamin A serum and sunscreen if you add skincare. Parents, please show the labels
      to your teen's doctor first, since many supplements are made for adults.
    basePrice: 397
    skincarePrice: 747
    products:
      - Skin Clarifier
      - Restore
      - Skin Defense
    skincareAddons:
      - Deep Clean
      - Clarify Vitamin A Serum
      - Protect SPF 30 Broad Spectrum Sunscreen

  - id: breakout-breakthrough
    name: Breakout Breakthrough
    tagline: A fuller routine, morning and night
    description: >-
      The Clear Start supplements and a wider wellness selection. The skincare option adds a second
      serum and a light moisturizer to the basics. It may suit you if you already keep a routine and
      want a more complete one.
    teenDescription: >-
      Ready for a few more steps before school and bed? You get a wider set of wellness supplements,
      and the skincare option covers washing, serums, moisturizer and sunscreen. Parents, ask your
      teen's doctor to check the supplements against their age and any medicines.
    basePrice: 647
    skincarePrice: 1197
    products:
      - Skin Clarifier
      - Restore
      - Skin Defense
      - Digestive Support
      - Recovery
      - Regenerate
    skincareAddons:
      - Deep Clean
      - Clarify Vitamin A Serum
      - Protect SPF 30 Broad Spectrum Sunscreen
      - Rescue Epidermal Repair Serum
      - Quench
    popular: true

  - id: flawless-freedom
    name: Flawless Freedom
    tagline: The whole routine, skincare included
    description: >-
      All of the Breakout Breakthrough supplements and skincare, plus a facial mist and a spot
      treatment. It may suit you if you would like to replace a crowded shelf with a single routine,
      chosen all at once.
    teenDescription: >-
      Everything comes together here: the wellness supplements, the full skincare routine, a mist
      and a spot treatment. It is the most to keep up with, so decide together whether it fits your
      day. Parents, go over the full list with your teen's doctor before starting.
    price: 1497
    products:
      - Skin Clarifier
      - Restore
      - Skin Defense
      - Digestive Support
      - Recovery
      - Regenerate
      - Deep Clean
      - Clarify Vitamin A Serum
      - Protect SPF 30 Broad Spectrum Sunscreen
      - Rescue Epidermal Repair Serum
      - Quench
      - Clear Plus
      - Accelerate Blemish Spot Treatment
    premium: true

# `service` is the name of a file in content/services, without .yaml.
treatments:
  - name: Osmosis Facial
    service: osmosis-facials
    description: >-
      A hands-on facial with the cleanser, mask and serums chosen for how your skin looks that day.
      It is supportive care for breakout-prone skin and does not replace acne medicine.
    benefits:
      - Cleanses oily, congested skin gently
      - Adjusts as your skin changes
      - Pairs with your home routine
    ideal: Clogged pores, oiliness and mild breakouts.
    caution: >-
      Wait if your skin is broken, infected or sunburned, or if you have a cold sore. Tell us about
      pregnancy and any acne medicine, especially isotretinoin (Accutane). Deep, painful or scarring
      acne needs a dermatologist.

  - name: Candela Laser
    service: candela-laser
    description: >-
      A series of short sessions that send pulses of light into the skin, aimed at redness and
      inflamed breakouts. Studies in acne are small, and responses vary.
    benefits:
      - Aims at the redness around breakouts
      - Uses no needles
      - Has settings for lighter and deeper skin tones
    ideal: Adults with stubborn, red breakouts that home care has not settled.
    caution: >-
      Acne is an off-label use of this laser, and it goes alongside standard acne care. Wait if you
      are pregnant, recently tanned, have a cold sore or have taken isotretinoin in recent months.
      Burns and changes in skin color are possible.

  - name: Microchanneling for Acne Scars
    service: microchanneling
    description: >-
      A form of microneedling for after the breakouts have settled. Fine needles stamp tiny channels
      in the skin to prompt its own collagen repair.
    benefits:
      - May soften shallow, indented scars
      - Works on uneven texture
      - Builds gradually over a series
    ideal: Adults whose acne is quiet but has left scars or rough texture.
    caution: >-
      Not for active or inflamed acne, and not for teens: the FDA has authorized microneedling
      devices only for adults. Wait if you are pregnant or nursing or have taken isotretinoin in
      recent months, and tell us if you form keloids or take a blood thinner.

homeCare:
  - category: Cleanse
    description: >-
      Wash morning and night, and after sweating, with your fingertips and lukewarm water. Pick one
      cleanser and skip the scrubbing, which only irritates breakouts.
    products:
      - Deep Clean
      - Balance Botanical
      - Cleanse

  - category: Target
    description: >-
      Add one product at a time, and start vitamin A on just a few nights a week. Leave vitamin A
      out if you are pregnant, nursing or trying to conceive, and ask your prescriber before pairing
      it with an acne medicine.
    products:
      - Clarify Vitamin A Serum
      - Rescue Epidermal Repair Serum
      - Accelerate Blemish Spot Treatment

  - category: Hydrate and Protect
    description: >-
      Oily skin needs moisture too, especially while it gets used to vitamin A. Finish every morning
      with sunscreen, because sun darkens the marks that breakouts leave behind.
    products:
      - Clear Plus
      - Quench
      - Protect SPF 30 Broad Spectrum Sunscreen

# Statements to verify before the site goes live. Never shown to visitors.
confirm:
  - The products in each package, its skincare option and the home-care routine are the ones you sell, under their current names.
  - who: clinician
    text: A clinician has checked each supplement's label for age limits, pregnancy warnings and interactions, and has approved taking them together and offering them to teens.
  - who: lawyer
    text: You have reviewed the FDA's August 2023 warning letter to Osmosis, which cited the labeling of Skin Clarifier, Recovery and Regenerate, among other products.
  - who: lawyer
    text: Your legal adviser accepts selling supplements-only packages under an acne heading, and the package names. Either may imply that a supplement treats acne.
  - who: lawyer
    text: Sales figures support the Most Popular badge, and product prices support the Best Value badge.
  - who: clinician
    text: Osmosis facials, the Candela laser and microchanneling are the treatments you offer for acne and acne scars, with the age limits given here.
  - who: clinician
    text: Whether your laser's FDA clearance covers acne. Until you confirm it, the page says that this use is off-label.
  - The acne page's own promises hold. There is a free follow-up, one check-in with each package, a lower monthly cost after the starting price, and virtual consultations nationwide.
