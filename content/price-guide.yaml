# Settings for the prices in products.csv.
# The prices are samples: import the real list, then delete the next line.
sample: true

# When the prices were last checked.
updated: 2026-12-25
brandUrl: https://osmosisbeauty.com

# These two lists keep a product's caution from being lost. When you rename a product, rename it
# here too. Delete a line only when you stop selling the product.
#
# These get a pregnancy note, as does any product with "Vitamin A" in its name.
# The kits are listed because they may include a vitamin A serum.
alsoContainVitaminA:
  - Aging Kit
  - Blemish Kit
  - Sensitive Kit
  - Pigmentation Kit
  - Calm Vitamin A Serum
  - Clarify Vitamin A Serum
  - Correct Vitamin A Serum
  - Relieve Vitamin A Serum
  - Renew Vitamin A Serum

# These are swallowed. They must stay under Internal Support or Elixirs, which carry that caution.
supplements:
  - Ageless Vitality Elixir
  - Collagen Activator
  - Digestive Relief Elixir
  - Digestive Support
  - Elevate
  - Emotional Well-Being Elixir
  - Hormone Relief Elixir
  - Immune Activator
  - Immune Defense Elixir
  - Recovery
  - Regenerate
  - Restore
  - Skin Clarifier
  - Skin Defense
  - Skin Perfection Elixir
  - Sugar Detox Elixir

confirm:
  - who: clinician
    text: The products listed under alsoContainVitaminA do contain it, and no other product does.
  - The prices are the brand's own retail prices, as the guide says once the sample flag is gone, and brandUrl is its website.
  - who: lawyer
    text: Your legal adviser accepts prices written as "From $28". California asks for exact prices in medical advertising.
