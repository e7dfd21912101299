# Settings for the Product Safety Checker's page. Its evidence is in the checker folder.

# "Real User Feedback" is written by the AI, and labelled so. Set this to false to leave it out.
showUserFeedback: true

# Searches that a visitor can tap. `text` is what is checked, when that differs from the label.
examples:
  - label: Retinol
  - label: Differin
  - label: Smoked salmon
  - label: CeraVe
  - label: A whole label
    text: "Ingredients: Water, Glycerin, Isopropyl Myristate, Niacinamide, Retinyl Palmitate, Tocopherol, Fragrance"

# What we suggest when the AI is off, or suggests nothing that we can offer.
# A product with any warning of its own, such as a vitamin A serum or a supplement, is never shown.
suggestions:
  acne:
    name: Deep Clean
    reason: A cleanser for oily, breakout-prone skin, and a simple start to a routine.
  gentle:
    name: Cleanse
    reason: A cleanser for dry or easily upset skin, for when you want to keep things simple.
  food:
    name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Whatever is on your plate, daily sunscreen is among the best-supported things you can do for your skin.

confirm:
  - who: lawyer
    text: You have decided whether to show "Real User Feedback" (showUserFeedback). It is an AI summary, not real reviews, and the FTC's rule on reviews may apply to it.
