name: Vamp
alsoKnownAs: [PDRN facial, salmon DNA facial]
shortDesc: A PDRN serum treatment for dull, thirsty skin, aimed at gradual change.
description: Vamp is a topical PDRN serum treatment, sometimes called a salmon DNA facial. Learn what is in it, what research shows and who should skip it.
image:
  file: services/vamp.svg
  alt: "A bottle of rose serum stands beside a double helix of white and coral pearls."

tagline: Dramatic name, quiet results.
intro: >-
  Vamp is a serum treatment built around PDRN, the ingredient behind the "salmon DNA facial." A visit
  takes {{vamp.visit}}, and the aim is skin that looks progressively fresher and better hydrated. It
  has nothing to do with a "vampire facial," and no blood is drawn.
textTopic: the Vamp treatment

facts:
  visit: 30–45 minutes
  downtime: depends on needling
  onset: progressive
  lasts: 3–6 months

about:
  title: So, what is salmon DNA doing in a serum?
  paragraphs:
    - >-
      PDRN is short for polydeoxyribonucleotide, purified fragments of DNA that usually come from
      salmon. Researchers first studied it for wound healing, and skincare borrowed the idea. Vamp
      blends it with hyaluronic acid, peptides, amino acids and vitamins.
    - >-
      The serum goes on the skin and is often paired with microneedling. It is not a filler, so it
      will not change the shape of your face. It is aimed at the surface, for skin that looks papery
      or tired.
evidence: >-
  Much of the research on PDRN involves injections, wounds or laboratory models, which says little
  about a serum on healthy skin. We have not seen independent trials of Vamp itself. It is sold as a
  cosmetic, a category the FDA does not approve, and we know of no PDRN product approved for
  injection in the United States. Applying it with needling is not an FDA-authorized use either.

benefits:
  - title: A drink for parched skin
    description: Hyaluronic acid holds water at the surface, which can make dry lines less obvious.
  - title: A more rested look
    description: The goal is a modest lift in radiance that builds after the visit.
  - title: Your features, unchanged
    description: Nothing adds volume or relaxes a muscle, so your expressions stay your own.
candidates:
  - Your moisturizer no longer seems to be enough.
  - You are more bothered by dullness than by deep wrinkles.
  - You already plan on microneedling and are weighing serums to go with it.

sections:
  - type: options
    title: Two ways a serum like this is used
    intro: Ask which one your appointment includes, because the recovery differs.
    items:
      - title: On intact skin
        description: The serum is smoothed on and works mainly at the surface. There is little or nothing to recover from.
      - title: Alongside microchanneling
        description: Needling adds its own collagen response, its own risks and {{microchanneling.downtime}} of redness.

visitSteps:
  - title: The fish question
    description: Allergies come first, since the key ingredient is salmon-derived.
  - title: Settle on the method
    description: You hear whether needling is planned and what that would mean for tomorrow.
  - title: Serum, in thin layers
    description: Vamp is worked over clean skin, with extra attention to the driest places.
  - title: Take a starting photo
    description: Gradual change is hard to see in a mirror, and a daylight picture on your phone helps you judge it.
before:
  - Let us know about any reaction to fish or seafood, however long ago.
  - Find out whether your visit includes needling, and keep the next evening quiet if so.
  - For a needled visit, rest from retinol for {{microchanneling.pauseRetinoids}}; a prescription retinoid is your prescriber's call.
after:
  - Keep the first night simple, with lukewarm water and a plain moisturizer.
  - If you were needled, makeup and the gym can wait {{microchanneling.bareSkin}}.
  - Bring acids and retinol back only when nothing stings, usually after {{microchanneling.resumeActives}}.
  - Stay in the shade at first, and make sunscreen a habit from the next morning.
sideEffects: >-
  The serum can sting or leave you pink for a while, and allergy is possible. With needling come
  swelling, a small chance of infection or darkening and, rarely, lasting bumps where the skin reacts
  to a product. Hives with wheezing, or swelling of the lips or throat, means calling 911.
whoShouldWait:
  - You are allergic to fish or seafood, in which case choose another treatment.
  - You are pregnant or nursing, as the serum has not been shown to be safe then.
  - There is an infection, cold sore, rash or active breakout on your face.
  - Needling is planned and you are under {{microchanneling.minimumAge}}, take blood thinners, scar with keloids or recently used isotretinoin.
  - You are in cancer treatment or have an autoimmune condition and have yet to ask your doctor.

products:
  - name: Quench Plus
    reason: Vamp is largely about hydration, and a moisturizer carries that work on at home.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Sun dulls and dries the skin, and sunscreen matters all the more after needling.
related: [microchanneling, exosome-facial, glo2facial]
closing:
  title: Curious, and a little skeptical?
  text: That is a good way to arrive. Come read the label with us and decide from there.
sources:
  - title: "FDA: Cosmetics Q&A: Why are cosmetics not FDA-approved?"
    url: https://fda.gov/cosmetics/consumers/cosmetics-qa-why-are-cosmetics-not-fda-approved
confirm:
  - who: clinician
    text: Confirm that Vamp is Prollenium's topical PDRN serum and involves no blood draw. The clinic has not defined it, and the whole page rests on this.
  - who: clinician
    text: Check the ingredients (salmon-derived PDRN, hyaluronic acid, peptides, amino acids, vitamins) against the label, and confirm that clients may read it.
  - who: clinician
    text: Confirm that Vamp is never injected, and say whether it is applied with needling, without, or both.
  - who: clinician
    text: Confirm that {{vamp.lasts}} is how long results last, rather than how long they take to build.
