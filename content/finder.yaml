# The Treatment Finder. A visitor picks one concern and one priority, and `plans` under the concern
# says which treatments to show for each priority, best first.
#
# The build refuses a plan that offers a treatment with no `why` under its concern or its priority,
# or that offers an injection to someone who asked for none.
# Downtime, who should wait and the recommended skincare come from each service's own file.

treatments:
  microchanneling:
    service: microchanneling
    name: Microchanneling
    product: Procell Therapies
    description: Fine needles stamp tiny channels in the skin, which prompts it to build collagen as it heals.
    benefits: [May smooth fine lines and texture, May soften shallow scars, Builds gradually]
    wellness: [Wear sunscreen every day, Eat enough protein to support healing]
  osmosis_facial:
    service: osmosis-facials
    name: Osmosis Facial
    product: Osmosis Skincare
    description: A hands-on facial, with the cleanser, mask and serums chosen for your skin that day.
    benefits: [Gentle and adjustable, No needles, Pairs with a home routine]
    wellness: [Keep a regular sleep schedule, Note what seems to set your skin off]
  toxin:
    service: toxin
    name: Toxin Injections
    product: Botox-type wrinkle relaxers
    description: A few small injections relax the muscles that crease the skin when you frown or squint.
    benefits: [Softens expression lines, A short visit, Wears off by itself]
    wellness: [Wear sunglasses so that you squint less, Skip alcohol the night before]
  fillers:
    service: fillers
    name: Dermal Fillers
    product: Injectable gel fillers
    description: A gel placed under the skin adds volume and shape to cheeks, lips, chin or folds.
    benefits: [Visible right away, Can be added a little at a time, Lasts for months]
    wellness: [Keep your weight steady, Avoid smoking]
  glo2facial:
    service: glo2facial
    name: Glo2Facial
    product: Geneo
    description: A three-step facial that exfoliates, oxygenates and works in a serum.
    benefits: [Brighter-looking skin the same day, No needles, A formula for each skin type]
    wellness: [Stay out of strong sun beforehand, Moisturize morning and night]

concerns:
  - id: wrinkles
    label: Fine lines and wrinkles
    hint: Frown lines, crow's feet, creases
    why:
      toxin: It softens the lines that movement makes, on the forehead and around the eyes.
      microchanneling: It may smooth the fine lines that stay when your face is at rest.
      fillers: It can soften deeper folds, such as those from nose to mouth.
      glo2facial: Exfoliating and hydrating can make fine surface lines less noticeable for a while.
      osmosis_facial: Well-moisturized skin shows fine lines less, though deep ones will not change.
    plans:
      anti-aging: [toxin, microchanneling, fillers]
      glow: [glo2facial, microchanneling, toxin]
      minimal-downtime: [toxin, glo2facial]
      budget: [osmosis_facial, toxin]
      natural-look: [microchanneling, toxin]
      long-lasting: [microchanneling, fillers, toxin]
      non-invasive: [glo2facial, osmosis_facial]
      maintenance: [toxin, glo2facial, osmosis_facial]

  - id: volume
    label: Lost volume
    hint: Flatter cheeks, thinner lips
    why:
      fillers: It is the treatment here that replaces lost volume.
      microchanneling: It cannot replace volume, but new collagen may firm the thinning skin above it.
    plans:
      anti-aging: [fillers, microchanneling]
      glow: [fillers, microchanneling]
      minimal-downtime: [microchanneling, fillers]
      budget: [fillers]
      natural-look: [fillers, microchanneling]
      long-lasting: [fillers, microchanneling]
      non-invasive: [microchanneling]
      maintenance: [fillers, microchanneling]

  - id: pigmentation
    label: Dark spots and pigmentation
    hint: Sun spots, uneven tone
    why:
      glo2facial: Its Illuminate formula is made for dull, uneven tone.
      osmosis_facial: Gentle exfoliation and a brightening routine may help tone look more even.
      microchanneling: It may help uneven tone from sun damage, though this is not an FDA-authorized use of needling.
    warnings:
      microchanneling: Needling can darken skin instead, more often in deeper skin tones and in melasma. Ask about a test patch.
    elsewhere:
      - title: Candela Laser
        why: Laser is aimed directly at distinct brown spots. Have a dermatologist check any new or changing spot first.
        url: /rejuvenate/services/candela-laser
    plans:
      anti-aging: [microchanneling, glo2facial, osmosis_facial]
      glow: [glo2facial, osmosis_facial]
      minimal-downtime: [glo2facial, osmosis_facial]
      budget: [osmosis_facial]
      natural-look: [osmosis_facial, glo2facial, microchanneling]
      long-lasting: [microchanneling, osmosis_facial]
      non-invasive: [glo2facial, osmosis_facial]
      maintenance: [osmosis_facial, glo2facial]

  - id: acne
    label: Acne and breakouts
    hint: Clogged pores, oil, pimples
    why:
      osmosis_facial: It cleanses congested skin gently, as support for your acne care.
      glo2facial: Its Balance formula is made for oily, clog-prone skin between breakouts.
    warnings:
      glo2facial: Not on active or inflamed acne, not under {{glo2facial.minimumAge}}, and not soon after isotretinoin (Accutane).
      toxin: It does not treat acne, and is not injected through inflamed or infected skin.
      fillers: It does not treat active acne, and is not injected through inflamed or infected skin.
    elsewhere:
      - title: Acne Solutions
        why: Acne responds to daily care more than to any one visit. Deep, painful or scarring acne needs a dermatologist.
        url: /rejuvenate/acne
    plans:
      anti-aging: [osmosis_facial, glo2facial]
      glow: [glo2facial, osmosis_facial]
      minimal-downtime: [glo2facial, osmosis_facial]
      budget: [osmosis_facial]
      natural-look: [osmosis_facial, glo2facial]
      long-lasting: [osmosis_facial, glo2facial]
      non-invasive: [osmosis_facial, glo2facial]
      maintenance: [osmosis_facial, glo2facial]

  - id: texture
    label: Texture and pores
    hint: Rough, dull or uneven skin
    why:
      microchanneling: It may smooth rough texture and the look of pores, though this is not an FDA-authorized use of needling.
      glo2facial: It buffs away the dead cells that make skin feel rough.
      osmosis_facial: Gentle exfoliation and moisture leave the surface smoother.
    elsewhere:
      - title: Dermaplaning
        why: It sweeps away dead skin and peach fuzz for a smooth surface the same day.
        url: /rejuvenate/services/dermaplaning
    plans:
      anti-aging: [microchanneling, glo2facial, osmosis_facial]
      glow: [glo2facial, osmosis_facial, microchanneling]
      minimal-downtime: [glo2facial, osmosis_facial]
      budget: [osmosis_facial, glo2facial]
      natural-look: [microchanneling, osmosis_facial]
      long-lasting: [microchanneling, glo2facial]
      non-invasive: [glo2facial, osmosis_facial]
      maintenance: [glo2facial, osmosis_facial, microchanneling]

  - id: laxity
    label: Sagging or loose skin
    hint: A softer jawline, early jowls
    why:
      microchanneling: New collagen may firm mildly loose skin, though it will not lift it.
      fillers: Restoring support in the cheeks or jawline can make mild sagging less noticeable.
    elsewhere:
      - title: PDO Threads
        why: Threads are our treatment made for a modest lift. They go under the skin with a needle and have their own downtime.
        url: /rejuvenate/services/threads
    plans:
      anti-aging: [fillers, microchanneling]
      glow: [microchanneling, fillers]
      minimal-downtime: [microchanneling]
      budget: [microchanneling]
      natural-look: [microchanneling, fillers]
      long-lasting: [fillers, microchanneling]
      non-invasive: [microchanneling]
      maintenance: [microchanneling, fillers]

  # Needling and buffing can both set off rosacea, so one treatment is left for every priority.
  - id: redness
    label: Redness and sensitivity
    hint: Flushing, visible vessels
    why:
      osmosis_facial: It can be kept very gentle for skin that reddens easily. It does not treat rosacea.
    warnings:
      osmosis_facial: Wait until a flare of rosacea or eczema has settled.
      glo2facial: Not during a flare of rosacea or eczema, which buffing can make worse.
      toxin: It does not treat redness, and is not injected through inflamed or infected skin.
      fillers: It does not treat redness, and is not injected through inflamed or infected skin.
    elsewhere:
      - title: Candela Laser
        why: Laser is aimed at visible vessels, which no facial can remove. Ongoing redness deserves a dermatologist's diagnosis too.
        url: /rejuvenate/services/candela-laser
    plans:
      anti-aging: [osmosis_facial]
      glow: [osmosis_facial]
      minimal-downtime: [osmosis_facial]
      budget: [osmosis_facial]
      natural-look: [osmosis_facial]
      long-lasting: [osmosis_facial]
      non-invasive: [osmosis_facial]
      maintenance: [osmosis_facial]

  - id: scars
    label: Scars
    hint: Dents and marks left by acne
    why:
      microchanneling: It may soften shallow, indented acne scars over a series.
      fillers: It can raise some indented scars closer to the skin around them.
    warnings:
      microchanneling: Not on active acne, and not if you form raised or keloid scars.
    plans:
      anti-aging: [microchanneling, fillers]
      glow: [microchanneling, fillers]
      minimal-downtime: [microchanneling]
      budget: [microchanneling]
      natural-look: [microchanneling, fillers]
      long-lasting: [microchanneling, fillers]
      non-invasive: [microchanneling]
      maintenance: [microchanneling, fillers]

  - id: event-fast
    label: An event is coming up
    hint: A wedding or photos, and I need results fast
    urgent: true

priorities:
  - id: anti-aging
    label: Anti-aging
    hint: Soften the signs of time
    why:
      toxin: Less folding may give lines less chance to deepen.
      microchanneling: It works on collagen, which thins with age.
      fillers: It restores some of the fullness that faces lose with age.
      glo2facial: It freshens the surface of older skin.
      osmosis_facial: It is a chance to review your sunscreen and routine.
  - id: glow
    label: A healthy glow
    hint: Brighter, fresher skin
    why:
      glo2facial: Same-day brightness is what it does best.
      osmosis_facial: Freshly hydrated skin catches the light.
      microchanneling: Smoother skin reflects light more evenly.
      toxin: A smoother forehead can look more rested.
      fillers: Fewer hollows mean fewer shadows.
  - id: minimal-downtime
    label: Minimal downtime
    hint: Straight back to my day
    why:
      glo2facial: Most people go straight back to their day.
      osmosis_facial: There is little to recover from.
      toxin: Most people go straight back to work.
      microchanneling: Recovery is usually quicker than with filler, but plan on {{microchanneling.downtime}} of redness.
      fillers: It comes last because swelling or a bruise can show for days.
  - id: budget
    label: Budget-friendly
    hint: Do less, and see what it costs
    why:
      osmosis_facial: A facial and a simple routine are usually the smallest first step.
      glo2facial: You can try one before deciding on a series.
      toxin: Treating one area keeps the cost down.
      microchanneling: One kind of treatment usually costs less than a combination. Allow for the whole series.
      fillers: Starting with one area costs less than a combination. Agree on the total first.
  - id: natural-look
    label: A natural look
    hint: Still me, just rested
    why:
      microchanneling: The change is gradual, and made by your own skin.
      toxin: A light dose leaves room for expression.
      fillers: Small amounts, added over time, keep your own proportions.
      osmosis_facial: It cares for your skin and leaves your features alone.
      glo2facial: It changes the finish of your skin, not your features.
  - id: long-lasting
    label: Long-lasting results
    hint: Fewer visits
    why:
      microchanneling: Results can last {{microchanneling.lasts}}.
      fillers: Results typically last {{fillers.lasts}}.
      toxin: It needs repeating every {{toxin.lasts}}, so it comes last.
      osmosis_facial: A facial's effect is short, so what lasts is the routine that you take home.
      glo2facial: Its effect is short, so it needs repeating.
  - id: non-invasive
    label: Non-invasive
    hint: No injections
    noInjections: true
    why:
      glo2facial: It uses no needles.
      osmosis_facial: Nothing breaks the skin.
      microchanneling: Nothing is injected, but it does use fine needles. No needle-free treatment of ours does much for this concern.
  - id: fast-results
    label: Fast results
    hint: I have a date in mind
    urgent: true
  - id: maintenance
    label: Maintenance
    hint: Keep what I have
    why:
      toxin: A visit every {{toxin.lasts}} keeps the effect steady.
      fillers: A top-up when it fades keeps the shape.
      microchanneling: An occasional session can follow a first series.
      glo2facial: It is meant to be repeated {{glo2facial.schedule}}.
      osmosis_facial: A regular facial lets your routine change with your skin.

# Shown for an urgent concern or priority. The event timeline counts with `settles`, which must be
# "right away" or a number or range of days or weeks.
urgent:
  - treatment: fillers
    why: The volume shows right away, but swelling and bruising need time to go down.
    settles: "{{fillers.fullResult}}"
  - treatment: toxin
    why: Lines begin to soften in {{toxin.onset}}, and the full effect takes longer.
    settles: "{{toxin.fullResult}}"
  - treatment: glo2facial
    why: Skin usually looks brighter the same day. A first one is best tried well ahead, in case your skin reacts.
    settles: "{{glo2facial.onset}}"

confirm:
  - The product lines named here (Procell Therapies, Geneo) are the ones that the clinic uses.
  - The budget plans match the clinic's prices. They assume that a facial costs less than an injection or a needling series.
  - who: clinician
    text: The clinic uses filler for indented scars and microchanneling for uneven tone. The finder suggests both, and neither service page lists that use.
