name: Osmosis Facials
alsoKnownAs: [custom facial, holistic facial, classic facial]
shortDesc: Hands-on monthly facials, built around your skin with Osmosis products.
description: A custom facial using Osmosis skincare, adjusted for dry, congested, sensitive or dull skin. See what a visit involves at {{clinic.name}} in {{clinic.serviceArea}}.
image:
  file: services/osmosis-facials.svg
  alt: "Three strokes of clay mask on a ceramic palette, behind a mixing bowl, a fan brush and two serums."

tagline: A standing date with your skin.
intro: >-
  This is the facial as you picture it, with warm towels, a mask and someone paying close attention.
  Each one is put together from the Osmosis skincare line to suit the face you walk in with, and it
  is meant to be repeated {{osmosis-facials.schedule}}.
textTopic: an Osmosis facial

facts:
  visit: varies by facial
  downtime: little to none
  onset: the same day
  lasts: days to weeks
  schedule: monthly
figures:
  restActives: a few days

about:
  title: No two months are quite alike
  paragraphs:
    - >-
      Skin responds to a dry autumn wind, a stressful deadline or a new medicine. A custom facial has
      no fixed recipe, so the cleanser, exfoliant, mask and serum can all shift with it. Some months
      call for clearing out, and others for leaving well enough alone.
    - >-
      Because the products come from a line we also sell, a facial doubles as a way to try them. You
      can feel a texture and see how your skin takes it before spending anything on a full bottle.
evidence: >-
  Cleansing, exfoliating and moisturizing can improve how skin looks and feels in the short term, but
  we know of no independent trials of Osmosis facials. The FDA does not approve cosmetics, and
  "medical-grade" is a trade term with no FDA definition. A facial is not a treatment for acne, rosacea
  or eczema, which deserve a medical diagnosis.

benefits:
  - title: Comfort, first
    description: Tight or rough skin usually feels softer by the time you sit up.
  - title: Someone who knows your skin
    description: Regular visits make it easier to spot what a product or a season is doing.
  - title: Less guesswork at home
    description: You get practical advice on what to keep, and what you could stop buying.
  - title: Time to be still
    description: Lying down with your phone out of reach is reason enough for some.
candidates:
  - You like hands-on care better than machines.
  - Your skin is oily in one place and dry in another.
  - You want steady upkeep between bigger treatments.
  - You are thinking about switching to Osmosis at home.

sections:
  - type: options
    title: Where your facial can lean
    intro: These are directions, not a menu, and one visit can combine them.
    items:
      - title: Dry and tight
        description: Lighter exfoliation, more layers of moisture and longer under the mask.
      - title: Congested
        description: A deeper cleanse, with attention to blackheads on the nose and chin. Sore, inflamed pimples are left alone.
      - title: Easily upset
        description: Fewer products, cooler towels and a very light touch.
      - title: Dull or lined
        description: An enzyme polish for the surface, and a talk about whether vitamin A belongs in your routine.
  - type: callout
    title: Take the routine home
    intro: Browse the cleansers, serums and moisturizers by skin concern, with prices.
    label: Shop Osmosis Products
    url: /rejuvenate/osmosis

visitSteps:
  - title: Catch up
    description: We ask what you have been using and what has changed since last time.
  - title: Cleanse and look
    description: Bare skin under a good light decides the rest of the plan.
  - title: Polish, massage, mask
    description: This is the long, quiet middle, and dozing off is allowed.
  - title: Seal it in
    description: Serum, moisturizer and sunscreen go on last, and we tell you which ones they were.
before:
  - Snap a picture of the products you use now, so we can avoid doubling up.
  - Give scrubs and over-the-counter retinol a rest for {{osmosis-facials.restActives}}.
  - Say so if you are pregnant or nursing, because several Osmosis serums contain vitamin A.
  - Name any plant, nut or fragrance allergies when you book.
after:
  - Let the finishing products stay on until bedtime if you can.
  - Skip the sauna that evening, and resist picking at anything.
  - Wait {{osmosis-facials.restActives}} before exfoliating again.
  - Add new products one at a time, so that any reaction has an obvious cause.
sideEffects: >-
  You might be rosy for a few hours, particularly where pores were cleared. Vitamin A and enzymes can
  bring some dryness or flaking, and botanical ingredients can irritate or cause allergy like any
  others. If something burns or itches at home, rinse it off and get in touch.
whoShouldWait:
  - A cold sore, open cut or skin infection has not finished healing.
  - Your face is sunburned or in the middle of a rosacea or eczema flare.
  - You are still recovering from a peel, laser, needling or injections.
  - You are on isotretinoin or in cancer treatment and have not asked your prescriber about facials.
  - You are pregnant or nursing and the products have not been checked for vitamin A.

products:
  - name: Purify
    reason: A cleanser to consider when dullness is what brings you in each month.
  - name: Polish Enzyme Firming Mask
    reason: A small at-home version of the facial for the halfway point between visits.
  - name: Calm Vitamin A Serum
    reason: A starting place for vitamin A if your skin is easily upset. It is not for pregnancy or nursing.
related: [dermaplaning, glo2facial, holistic-consultation]
closing:
  title: Come as you are
  text: Makeup on, breakout and all. Working out what your skin needs is our part.
sources:
  - title: "FDA: Cosmetics Q&A: Why are cosmetics not FDA-approved?"
    url: https://fda.gov/cosmetics/consumers/cosmetics-qa-why-are-cosmetics-not-fda-approved
confirm:
  - Confirm the steps described (towels, enzyme exfoliation, clearing pores, massage, mask) and the four ways the facial is adjusted.
  - Supply the visit length, and confirm the downtime and how long the effect lasts.
  - who: clinician
    text: Confirm that a facial without vitamin A can be given during pregnancy and nursing.
