# Settings for the prices in products.csv.
# The prices are samples: import the real list, then delete the next line.
sample: true

# When the prices were last checked.
updated: 2026-12-25
brandUrl: https://osmosisbeauty.com

# A product with "Vitamin A" in its name gets a pregnancy note by itself. List any others here.
# The kits are listed because they may include a vitamin A serum.
alsoContainVitaminA:
  - Aging Kit
  - Blemish Kit
  - Sensitive Kit
  - Pigmentation Kit

confirm:
  - who: clinician
    text: The products listed under alsoContainVitaminA do contain it, and no other product does.
  - The prices are the brand's own retail prices, as the guide says once the sample flag is gone, and brandUrl is its website.
  - who: lawyer
    text: Your legal adviser accepts prices written as "From $28". California asks for exact prices in medical advertising.
