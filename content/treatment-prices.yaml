# Every treatment's prices, written once. They show on the pricing page, each treatment's page and
# card, the finder, the brochure and search. A card shows the first one listed for its treatment.
#
# California requires exact prices that include every fee but tax. So give each amount or area a line
# of its own: "from", "as low as" and "and up" are refused. A price of 0 is shown as "Free".
# These are samples: put in the real ones, then delete the next line.
sample: true

note: Each price includes the visit, any numbing and the supplies. We confirm your total before treatment begins.

prices:
  - { service: toxin, name: Botox, price: 14, per: unit }
  - { service: toxin, name: Dysport, price: 5, per: unit, note: "Its units are not the same as Botox's, so compare the total." }
  - { service: toxin, name: Xeomin, price: 13, per: unit }
  - { service: toxin, name: Lip flip, price: 95, per: session }

  - { service: fillers, name: Lip filler, price: 700, per: syringe }
  - { service: fillers, name: "Cheek, chin or jaw filler", price: 825, per: syringe }
  - { service: fillers, name: Half syringe, price: 425 }

  - { service: threads, name: Smooth threads, price: 400, per: area }
  - { service: threads, name: Thread lift, price: 1500, per: area }

  - { service: glo2facial, name: Glo2Facial, price: 225, per: session }
  - { service: glo2facial, name: Series of 4, price: 800 }

  - { service: osmosis-facials, name: Osmosis facial, price: 165, per: session }
  - { service: dermaplaning, name: Dermaplaning facial, price: 210, per: session }
  - { service: exosome-facial, name: Exosome facial, price: 450, per: session }
  - { service: vamp, name: Vamp, price: 375, per: session }
  - { service: lumenvy, name: LumEnvy, price: 450, per: session }

  - { service: microchanneling, name: Face, price: 375, per: session }
  - { service: microchanneling, name: Face and neck, price: 475, per: session }
  - { service: microchanneling, name: "Face, series of 3", price: 1000 }

  - { service: candela-laser, name: Underarm hair, price: 125, per: session }
  - { service: candela-laser, name: Upper lip or chin hair, price: 85, per: session }
  - { service: candela-laser, name: Brazilian hair removal, price: 250, per: session }
  - { service: candela-laser, name: Full leg hair, price: 450, per: session }
  - { service: candela-laser, name: Spots or small veins, price: 225, per: area }
  - { service: candela-laser, name: Full face for acne or rejuvenation, price: 350, per: session }

  - { service: waxing, name: Eyebrows, price: 28 }
  - { service: waxing, name: Upper lip or chin, price: 18, per: area }
  - { service: waxing, name: Underarms, price: 32 }
  - { service: waxing, name: Bikini line, price: 50 }
  - { service: waxing, name: Brazilian, price: 80 }
  - { service: waxing, name: Full legs, price: 95 }

  - { service: joint-therapy, name: Joint therapy, price: 850, per: joint }

  - { service: hair-restoration, name: Scalp treatment, price: 750, per: session }
  - { service: hair-restoration, name: Series of 3, price: 2000 }

  - { service: glp1, name: Medical visits, price: 150, per: month, note: The medicine is billed separately by your pharmacy. }
  - { service: nad, name: NAD+, price: 75, per: injection }
  - { service: micb12, name: MIC B-12, price: 35, per: injection }
  - { service: micb12, name: Series of 4, price: 120 }

memberships:
  - name: Skin Membership
    price: 139
    per: month
    includes:
      - One Osmosis facial each month
      - 10% off Osmosis skincare
    terms: Renews each month until you cancel, which you can do by text or email.
  - name: Glow Membership
    price: 189
    per: month
    includes:
      - One Glo2Facial or dermaplaning facial each month
      - 10% off Osmosis skincare
      - An unused month carries over once
    terms: Renews each month until you cancel, which you can do by text or email.

confirm:
  - The prices and memberships are the clinic's own, and each price includes every fee but tax.
