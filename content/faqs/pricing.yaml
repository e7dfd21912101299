- question: How much do treatments cost?
  answer: >-
    Our pricing page lists {{prices.count}}, by the unit, syringe, area or session. Your total
    depends on the treatment, the area, how much product is used and how many sessions you need.
    Your consultation is free, so use it to ask for the full price of your plan, including any
    upkeep, before you decide. Prices for Osmosis products and the acne packages are on this site
    too.
  otherwise: >-
    The cost depends on the treatment, the area, how much product is used and how many sessions you
    need. Clinics usually price toxin by the unit or the area, filler by the syringe, and laser by
    the area and session. Your consultation is free, so use it to ask for the full price of your
    plan, including any upkeep, before you decide. Prices for Osmosis products and the acne packages
    are on this site. For the current price of a particular treatment, call or text
    {{clinic.phone}}.
  keepIfHidden: true
  category: Pricing
  link: { label: See all prices, url: /rejuvenate/pricing }
  keywords: [prices, price list, fees, expensive, affordable, per unit, per syringe, estimate, per session, per month]
  alsoAsked:
    - pricing
    - prices
    - your rates
    - cuánto cuesta el Botox
    - precios
    - how much is Botox
    - what do you charge per unit
    - price of lip filler
    - how much is a syringe
    - laser hair removal prices
    - what does a facial cost
    - how much is semaglutide per month
    - is there a price list
    - is it expensive
    - can I get a quote
    - how much should I budget
    - what are your rates for waxing
    - ballpark figure for forehead Botox
    - what will jaw slimming set me back
    - are injections priced by area or by amount
    - how pricey is microneedling or PRP
    - going rate for a thread lift
    - are there hidden extras in the total
    - how many dollars for half a syringe
    - what are your prices
    - what is the average cost of Botox
    - how much do dermal fillers cost
    - what is the cost of laser hair removal per session
    - how much does microneedling cost
    - what is the monthly price of GLP-1 injections
    - how much does a PDO thread lift cost
    - what is the price of PRP hair restoration
    - how much is a Glo2Facial
    - what factors affect the cost of treatment
    - is Botox charged per unit or per area
    - where can I find your fee schedule
    - how much would it be to get my lips done
    - what's a Brazilian wax going to run me
    - roughly what do I pay for crow's feet
    - how much for a B12 shot
    - what does masseter tox go for
    - can you give me an estimate for cheek filler
    - how dear is dermaplaning
    - what's the damage for a full face of Dysport
    - how much are the skinny jabs
    - what do you charge for NAD injections
    - will I know the total before you start
    - how much is it to laser my underarms
    - I can't find prices anywhere on your site
    - I need a rough idea of cost before I book
    - shopping around for Juvederm prices
    - I want to know what a year of Botox adds up to
    - worried an exosome facial will cost an arm and a leg
    - saving up for knee PRP and need a number
    - I have $500 and wonder what that buys
    - I'd like a quote for the salmon DNA facial
    - I don't want any surprises on the bill
    - Botox cost
    - filler pricing
    - treatment price list
  popular: 9

- question: Do you have any specials or discounts?
  answer: >-
    When we have a special offer, it appears on our home page with a link to the details. Read what
    it includes and when it ends before you book. If you are planning several sessions, our pricing
    page lists any series price or membership, and you can ask us about a manufacturer's rewards
    program.
  category: Pricing
  link: { label: Look for offers on the home page, url: /rejuvenate }
  keywords: [deals, promotion, promo code, coupon, sale, loyalty, Alle, Groupon]
  alsoAsked:
    - any deals right now
    - is there a new client offer
    - do you have a promo code
    - is Botox on sale
    - do you take Groupon
    - do you accept Alle or Aspire points
    - is there a referral or birthday discount
    - discounts for students or nurses or military
    - how can I save money
    - current promotions
    - do you price match
    - holiday or Black Friday offers
    - can you do it any cheaper
    - is the price negotiable
    - I am on a tight budget
    - any bargains or reduced rates
    - do you have a sliding scale
    - do regulars earn rewards
    - are there any special offers this month
    - where can I find your current specials
    - do first-time clients get a discount
    - do you run Botox promotions
    - are there any laser hair removal deals
    - do you participate in manufacturer rewards programs
    - do you offer a senior or teacher discount
    - when does the current offer end
    - is there a loyalty program
    - do you have seasonal sales
    - are there coupons for facials
    - do you ever discount lip filler
    - what's the cheapest way to get my tox
    - can you knock anything off the price
    - got any deals on microneedling
    - can I use my Allergan points
    - do I get money off for bringing a friend
    - is there a voucher code for booking online
    - will you beat another spa's price
    - anything on offer for Mother's Day
    - can you cut me a break on the weight loss shots
    - do I save if I book a few sessions
    - what does the special on your home page include
    - when's your next sale
    - I'm a broke student hunting for a bargain
    - I saw cheap Botox advertised somewhere else
    - money is tight and I'm hoping for a lower rate
    - I'm waiting for a promotion before I book filler
    - I never pay full price if I can help it
    - I heard you had an introductory offer
    - I have Xperience rewards I'd like to redeem
    - looking for a good deal on waxing
    - times are hard and any discount would help
    - Botox specials
    - discount code
    - filler deals

- question: What forms of payment do you accept?
  answer: >-
    {{policies.payment}} To ask about another way to pay, call or text {{clinic.phone}} before your
    visit.
  otherwise: >-
    Please call or text {{clinic.phone}} before your visit to check that we take the card or payment
    method you plan to use. It is also worth asking when payment is due and whether your appointment
    needs a deposit.
  category: Pricing
  link: { label: Read our policies, url: /rejuvenate/policies }
  keywords: [credit card, debit, cash, Apple Pay, Venmo, Zelle, tipping, gratuity]
  alsoAsked:
    - do you take credit cards
    - can I pay cash
    - do you accept Venmo or Zelle
    - is Apple Pay okay
    - how do I pay
    - do you take American Express
    - can I write a check
    - when is payment due
    - can I pay with PayPal or debit
    - is Visa or Mastercard fine
    - do you have contactless or Google Pay
    - is there a card surcharge
    - do I settle up before or after
    - which payment methods are accepted
    - do you accept debit cards
    - is the clinic cash only
    - which credit cards do you take
    - are personal checks accepted
    - do you accept mobile wallets
    - is payment taken at the time of service
    - can I pay by bank transfer
    - can I put my Botox on a card
    - do you take Amex or Discover
    - can I tap my phone to pay
    - is Cash App all right
    - do I need to stop at an ATM first
    - can I pay for my facial half cash and half card
    - will my foreign card work
    - do I pay when I book or on the day
    - I only carry plastic
    - I'd prefer to pay for my filler in cash
    - I want to be sure you take my card before I come
    - I don't have a credit card
    - I usually pay for everything with my watch
    - payment methods
    - cards accepted
    - cash or card

- question: Can I use my HSA or FSA?
  answer: >-
    Under IRS rules, treatments done only to improve appearance generally do not qualify for a
    health savings account (HSA) or flexible spending account (FSA). Care for a diagnosed condition,
    such as acne, sometimes does, and your plan may want a letter of medical necessity. Check with
    your plan administrator first. Then ask us whether we can take the card or give you an itemized
    receipt.
  category: Pricing
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [HSA card, FSA card, flex spending, pre-tax, reimbursement, eligible expense]
  alsoAsked:
    - do you take HSA cards
    - is Botox FSA eligible
    - can I pay with my health savings account
    - can I use flexible spending money
    - can I get a receipt for reimbursement
    - are treatments HSA eligible
    - can I use pre-tax dollars
    - letter of medical necessity
    - does acne care qualify for flex dollars
    - can I get an itemized receipt for my benefits plan
    - does the IRS count cosmetic work as medical
    - are med spa services eligible for FSA or HSA
    - can HSA funds be used for laser hair removal
    - is acne treatment an eligible FSA expense
    - do cosmetic procedures qualify for a flexible spending account
    - can I swipe my flex card for filler
    - could I put the weight loss shots on my HSA
    - do I need a doctor's note to use my health savings
    - will my FSA administrator reimburse a facial
    - I have FSA money to use up before the year ends
    - hoping to pay for microneedling from my tax-free health account
    - HSA eligible
    - FSA card

- question: Do you offer financing or payment plans?
  answer: >-
    Call or text {{clinic.phone}} to ask whether any payment plan or financing is available. Before
    you sign up for medical credit anywhere, read the terms, because some "no interest" offers add
    interest back to the first day if the balance is not paid in time. You can also share your
    budget at your free consultation and ask what is worth doing first.
  category: Pricing
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [CareCredit, Cherry, Affirm, Klarna, installments, pay over time, monthly payments]
  alsoAsked:
    - can I pay in installments
    - do you take CareCredit
    - can I make monthly payments
    - buy now and pay later
    - do you use Cherry or Afterpay
    - I cannot afford it all at once
    - can I split the bill over time
    - is there interest-free financing
    - do I have to pay everything up front
    - can I spread the cost
    - can I pay it off weekly
    - is there a catch with deferred interest
    - do you offer credit or layaway
    - is financing available for treatments
    - do you have a payment plan for laser hair removal
    - can Botox be financed
    - do you accept medical credit cards
    - are there zero percent payment options
    - can filler be paid for monthly
    - what should I know before signing up for medical financing
    - do you offer in-house payment arrangements
    - can I use Klarna or Affirm
    - can I pay for threads a bit at a time
    - could I do half now and half next month
    - can I get my lips done on finance
    - do you work with PatientFi
    - will I get hit with back interest on a no interest deal
    - can I break the acne package into smaller payments
    - can I have it now and pay after payday
    - I want microneedling but can't manage a lump sum
    - I'd need to spread PRP over a few paychecks
    - my credit isn't great and I need a way to pay gradually
    - thinking of taking out a loan for treatment
    - I can only put about $100 a month toward this
    - financing options
    - installment plan
    - pay monthly

- question: Does health insurance cover treatments?
  answer: >-
    Health plans generally do not cover cosmetic treatments, and they rarely cover wellness
    injections or platelet-rich plasma (PRP). Coverage for prescription weight-loss medicine varies
    widely from plan to plan. Check your benefits with your insurer, and ask us whether we bill any
    plan or can provide paperwork for a claim.
  category: Pricing
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [covered, in network, out of pocket, Kaiser, Medicare, Medi-Cal, superbill, copay]
  alsoAsked:
    - do you take insurance
    - is Botox covered by my plan
    - will insurance pay for weight loss shots
    - do you accept Medicare
    - are you in network with Blue Shield
    - can you bill my insurer
    - is it all out of pocket
    - can I get a superbill
    - is joint therapy covered
    - will Aetna, Cigna or Anthem reimburse me
    - can I claim microneedling or laser on my policy
    - does Medicaid or Tricare pay for this
    - is PRP self-pay
    - are med spa treatments covered by insurance
    - which insurance plans do you accept
    - does insurance cover laser hair removal
    - is semaglutide covered by health insurance
    - does insurance pay for PRP injections
    - are dermal fillers ever covered
    - will my health plan cover B12 or NAD shots
    - can you provide paperwork for an insurance claim
    - do you take Kaiser
    - will UnitedHealthcare pay for my Wegovy
    - can I use my PPO here
    - is there just a copay or do I pay the lot
    - would my insurer chip in for hair restoration
    - does Medi-Cal cover any of this
    - can I get my acne care through my insurance
    - will this count toward my deductible
    - I'm hoping my benefits will pick up the cost of Botox
    - I have Blue Cross and want to know what's covered
    - my insurer denied Zepbound coverage
    - I want to submit my knee injections to my health plan
    - I have private medical cover through work
    - insurance coverage
    - insurance accepted
    - GLP-1 insurance

- question: Can I buy a gift card?
  answer: >-
    {{policies.giftCards}} A dollar amount usually makes a better gift than a named treatment, since
    not every treatment suits every person. Whoever receives it can start with a free consultation.
  otherwise: >-
    Call or text {{clinic.phone}} to ask whether gift cards are available and how to get one. A
    dollar amount usually makes a better gift than a named treatment, since not every treatment
    suits every person. Under California law, most purchased gift cards cannot expire, though
    promotional ones can. Whoever receives it can start with a free consultation.
  category: Pricing
  link: { label: Read our policies, url: /rejuvenate/policies }
  keywords: [gift certificate, voucher, present, birthday, Mother's Day]
  alsoAsked:
    - do you sell gift certificates
    - I want to give a facial as a present
    - can I buy a treatment for my wife
    - gift idea for my mom
    - do you have e-gift cards
    - how do I redeem a voucher
    - can I pay for someone else's visit
    - birthday present for a friend
    - does a gift card have an expiration date
    - is my old voucher still valid
    - can I check my gift card balance
    - Christmas or anniversary pamper gift
    - are gift cards available
    - how do I purchase a gift certificate
    - do gift cards expire in California
    - what amounts do your gift cards come in
    - can a gift card be used toward any service
    - is it better to gift a dollar amount or a specific treatment
    - do promotional certificates have a use-by date
    - can Botox be given as a gift
    - can I get a voucher emailed to my sister
    - I found a certificate from two years ago, can I still spend it
    - could I treat my girlfriend to something for Valentine's Day
    - do you do spa vouchers for Mother's Day
    - I was given a gift card, where do I start
    - can I put money toward my daughter's laser as a surprise
    - what do I get her if I don't know which treatment she wants
    - could I order a gift card over the phone
    - looking for a last-minute present for my mum
    - my coworkers and I want to chip in on a retirement gift
    - I won a certificate in a raffle and never used it
    - my husband wants to buy me credit for the holidays
    - I need a thank-you gift for my bridesmaids
    - gift vouchers
    - spa gift certificate
    - gift card expiry

- question: Do you offer packages or memberships?
  answer: >-
    Yes, we offer: {{prices.memberships}}. The pricing page says what a membership includes, and
    lists any series of treatments and our acne packages. Before you prepay, ask when sessions
    expire, how to cancel and what happens if a treatment turns out not to suit you.
  otherwise: >-
    Our acne packages are on this site, with their prices. For a series of any other treatment, or a
    membership, call or text {{clinic.phone}} to ask what is available. Before you prepay, ask when
    sessions expire, how to cancel and what happens if a treatment turns out not to suit you.
  category: Pricing
  link: { label: See all prices, url: /rejuvenate/pricing }
  keywords: [bundle, series price, subscription, member, prepaid sessions]
  alsoAsked:
    - is there a monthly membership
    - do you sell a series of sessions
    - is it cheaper to buy a bundle
    - laser packages
    - can I prepay for several treatments
    - do you have a VIP club
    - is there a Botox membership
    - do prepaid sessions expire
    - multi-session pricing
    - can I buy a course of six
    - is there a block booking rate
    - how do I end a membership
    - do you have a membership program
    - are treatment packages available
    - do you offer package pricing for microneedling
    - is there a monthly facial subscription
    - what should I ask before prepaying for a series
    - how long do I have to use a package
    - can a prepaid package be canceled
    - do you have an annual plan for regular clients
    - do I save anything if I pay for all my laser sessions up front
    - I come every month, is there a club I can join
    - what happens to my leftover sessions if the treatment doesn't suit me
    - can I get a wax pass
    - am I locked into a contract if I become a member
    - is it pay as you go or do I buy a block
    - can I bank money each month toward my tox
    - what perks do members get
    - I would like to buy three Glo2Facials together
    - worried about paying for a whole course and not finishing it
    - I am moving away with unused sessions on my package
    - interested in signing up as a member
    - I want a bundle for underarms and bikini
    - membership options
    - package deals
    - prepaid series

- question: Should I tip?
  answer: >-
    Customs differ: tipping is common for facials and waxing, and is not usual for medical
    treatments such as injections or laser. Where people do tip, 15 to 20 percent of the regular
    price is typical, including with a gift card, and it is always optional. Ask us when you book or
    pay whether tips are accepted, and in what form.
  keepIfHidden: true
  category: Pricing
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [tipping, gratuity, how much to tip]
  alsoAsked:
    - do I tip my injector
    - is gratuity expected
    - how much do people tip for a facial
    - are tips included
    - do you tip at a med spa
    - can I add a tip to my card
    - tipping etiquette
    - should I leave something extra for the esthetician
    - is 20 percent the norm
    - do I tip on a voucher or discounted service
    - should I tip the nurse or laser technician
    - is it rude not to tip
    - do I hand over a cash tip at checkout
    - is tipping customary at a medical spa
    - do you accept gratuities
    - what is an appropriate tip for a Brazilian wax
    - are you supposed to tip for Botox
    - which services do people normally tip on
    - is a service charge added automatically
    - should the tip be based on the full price
    - is tipping optional
    - do I need to bring cash for my waxer
    - can I Venmo my facialist a tip
    - would it be weird to tip after lip filler
    - is ten dollars enough to leave after dermaplaning
    - will I look cheap if I skip the tip on microneedling
    - my facial was a gift, do I still leave gratuity
    - am I meant to tip at every laser session
    - is 15 percent stingy
    - I never know what to do when the tip screen comes up
    - 20 percent on top of injectables seems like a lot
    - I am from the UK and American tipping confuses me
    - I forgot to tip last time and feel awful
    - I would like to give my aesthetician a little extra as thanks
    - gratuity policy
    - tipping for injections
    - facial tip amount

- question: Do I need to pay a deposit?
  answer: >-
    {{policies.deposits}} If paying ahead would be hard, call or text {{clinic.phone}} and ask what
    your options are.
  otherwise: >-
    Call or text {{clinic.phone}} to ask whether your appointment needs one. Many clinics take a
    deposit or keep a card on file to hold a time, then count any deposit toward the treatment.
    Before you pay, ask how much it is and whether it is refunded or carried over if your plans
    change. If paying ahead would be hard, say so and ask what your options are.
  category: Pricing
  link: { label: Read our policies, url: /rejuvenate/policies }
  keywords: [deposit, booking fee, card on file, down payment, refundable, hold my spot]
  alsoAsked:
    - how much is the deposit
    - is the booking fee refundable
    - does the deposit come off my bill
    - do you need a card to hold my slot
    - can I reserve with no money down
    - I cannot cover a deposit until payday
    - will my deposit transfer to a new date
    - is anything charged when I book
    - why do you want my card number to schedule
    - is there a down payment
    - can the deposit be reduced
    - is a deposit required to book
    - what is your deposit policy
    - do you keep a credit card on file
    - is the deposit applied to the cost of treatment
    - are deposits nonrefundable
    - do new clients have to pay in advance
    - is there a reservation fee for filler appointments
    - does a consultation require a deposit
    - do I have to put money down for Botox
    - will I get my deposit back if I change my mind
    - do I forfeit what I put down if something comes up
    - can you waive the deposit this once
    - do I pay up front or on the day
    - is the holding fee on top of the price
    - can my deposit roll over to next month
    - how much do I need to secure my laser appointment
    - I would rather not hand over card details just to book
    - paying ahead is a stretch for me right now
    - I already paid a deposit and my plans have changed
    - I don't want to lose my booking fee
    - I am short of cash this week but want to hold a time
    - deposit refund
    - booking deposit
    - card on file
