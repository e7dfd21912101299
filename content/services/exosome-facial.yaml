name: Exosome Facial
alsoKnownAs: [exosome serum, topical exosomes]
shortDesc: An unhurried facial featuring a topical exosome serum, with no downtime.
description: An exosome facial applies a serum of tiny cell-made particles to the skin. Read what early research shows, where the FDA stands and what to ask first.
image:
  file: services/exosome-facial.svg
  alt: "A pipette releases a drop above a clear sphere of golden beads in a glass dish."

tagline: New science, taken slowly.
intro: >-
  Exosomes are among the most talked-about ingredients in skincare, and among the least settled.
  This facial takes {{exosome-facial.visit}}, in which we prepare your skin and apply an exosome
  serum to its surface. No downtime is expected, and nothing is injected.
textTopic: the exosome facial

facts:
  visit: 60–90 minutes
  downtime: none
  lasts: not yet established
figures:
  pauseActives: 3–5 days

about:
  title: The envelopes that cells send
  paragraphs:
    - >-
      Cells communicate partly by releasing exosomes, tiny packets of proteins, fats and genetic
      material. They are not stem cells, and they are not alive. The hope behind putting them in a
      serum is that skin will pick up some of those signals.
    - >-
      How much gets through intact skin is still an open question. It is fair to expect the soft,
      hydrated look of a long facial, and wise to treat anything beyond that as a possibility.
evidence: >-
  Human studies are small and early, and products differ so much that results from one say little about
  another. No exosome product is FDA-approved for any use. In 2019 the FDA issued a safety notice after
  patients treated with unapproved exosome products had serious reactions. We offer this as a cosmetic
  facial and make no claim that it treats a condition or regenerates skin.

benefits:
  - title: A well-hydrated finish
    description: Layers of serum and moisture can leave skin looking fuller and feeling comfortable.
  - title: A long pause
    description: The pace is slow enough to count as real rest.
  - title: Nothing to hide afterward
    description: On unbroken skin, a passing flush is usually all there is to see.
candidates:
  - You follow skincare research and are at ease with its unknowns.
  - You want a longer facial for skin that looks flat or weathered.
  - You prefer to keep things on the surface.

sections:
  - type: options
    title: Not all exosomes are the same
    intro: The word covers very different products. Ask to see which kind is in the vial before it is opened.
    items:
      - title: From human cells
        description: These come from donated tissue or platelets. Ask how donors are screened and how each batch is tested.
      - title: From animals
        description: Milk is one source, which matters if you have an allergy or avoid animal products.
      - title: From plants
        description: Plant particles resemble human exosomes only loosely, so findings about one kind do not carry over.

visitSteps:
  - title: Look at the vial together
    description: We cover where the serum comes from, your allergies and what is still unknown.
  - title: Clear the way
    description: Cleansing and mild exfoliation give the serum a bare surface to sit on.
  - title: Apply, then wait
    description: The serum is pressed in by hand and left in place while you rest.
  - title: Close gently
    description: A simple moisturizer and sun protection are the only things added.
before:
  - Take {{exosome-facial.pauseActives}} off from retinol and exfoliating acids, clearing any prescription change with your prescriber.
  - Share any history of cancer or immune problems ahead of the visit.
  - Ask for the product's name and source in advance if you would like to research it.
after:
  - Choose bland, familiar skincare for the next couple of days.
  - Put sunscreen on before you head out the next morning.
  - Save the product name and your visit date, in case a reaction turns up weeks later.
sideEffects: >-
  Redness and irritation are the most likely effects of the serum, and an allergic reaction is
  possible. Long-term safety has not been well studied. Firm, inflamed lumps have been reported weeks
  to months after exosomes were injected, which is one reason to keep them on the surface. Report any
  new bump or lasting rash, and get emergency help if breathing becomes difficult.
whoShouldWait:
  - You have cancer now or are being treated for it.
  - You are pregnant or breastfeeding, when its effects are unknown.
  - Your skin is infected, broken or badly irritated.
  - You are allergic to the serum's source or another of its ingredients.

products:
  - name: Cleanse
    reason: One plain cleanser keeps the days after an unfamiliar serum uneventful.
  - name: Quench Plus
    reason: Much of the look you leave with is hydration, and this is the way to top it up.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Daily sunscreen has far stronger evidence against skin aging than any exosome serum does.
related: [microchanneling, vamp, osmosis-facials]
closing:
  title: Think it over with us
  text: A free consultation can set this facial beside longer-studied options for the same goal.
sources:
  - title: "FDA: Public Safety Notification on Exosome Products"
    url: https://www.fda.gov/vaccines-blood-biologics/safety-availability-biologics/public-safety-notification-exosome-products
confirm:
  - who: clinician
    text: Name the exosome product and its source, and have the medical director review its regulatory status. No exosome product is FDA-approved.
  - who: clinician
    text: Confirm that the serum is only applied to unbroken skin, never injected or needled in. If it is needled, the downtime and cautions must change.
  - Confirm the visit steps, and that clients can see the product's name and source in advance.
