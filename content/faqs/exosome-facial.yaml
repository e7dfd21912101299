- question: What is an exosome facial?
  answer: >-
    It is a facial in which a serum containing exosomes, tiny packets that cells use to signal each
    other, is applied to the skin. The visit runs {{exosome-facial.visit}} and involves no
    injections. Research is at an early stage, so we offer it as a cosmetic treatment only.
  category: Exosome Facial
  service: exosome-facial
  keywords: [how it works, what happens during, regenerative facial, extracellular vesicles]
  alsoAsked:
    - what are exosomes
    - what do exosomes do for skin
    - how does the exosome facial work
    - explain exosome therapy
    - what happens in an exosome treatment
    - benefits of exosomes
    - are the exosomes injected or applied on top
    - do you offer a regenerative facial
    - what are cell messenger serums
    - how long does the exosome appointment run
    - what is exosome therapy for the face
    - how are exosomes used in skincare
    - what are the steps of an exosome facial
    - do you offer exosome facials
    - what on earth is an exosome
    - do you just rub the exosome serum on
    - how much time do I block out for an exosome facial
    - why is everyone talking about exosomes
    - I saw exosomes on Instagram and don't understand them
    - curious about the facial with tiny cell signaling packets
    - exosome facial
    - exosomes explained
  confirm:
    - who: clinician
      text: Confirm that the serum is applied only to unbroken skin. The exosome answers on pain and
        downtime depend on it.

- question: Are exosome facials FDA-approved?
  answer: >-
    No, the FDA has not approved any exosome product. It issued a public safety notice in 2019 after
    serious reactions in patients given unapproved ones. Be wary of any claim that exosomes cure or
    treat a medical condition.
  category: Exosome Facial
  service: exosome-facial
  keywords: [fda approval, evidence, research, legal, fda warning]
  alsoAsked:
    - are exosomes approved
    - are exosomes legal
    - is there an FDA warning on exosomes
    - are exosomes regulated
    - is there science behind exosomes
    - are exosomes legit
    - has the FDA cleared exosome serum
    - are exosomes proven
    - can exosomes cure a skin condition
    - what was the 2019 exosome safety notice
    - has the FDA approved any exosome products
    - what is the regulatory status of exosomes
    - why did the FDA issue a notice about exosomes
    - are exosome treatments allowed in the United States
    - aren't exosomes banned
    - has the government signed off on exosome facials
    - can I believe claims that exosomes heal diseases
    - is this exosome stuff officially authorized
    - another spa told me their exosomes are FDA approved
    - I read that regulators warned people about exosomes
    - exosomes FDA
    - exosome approval

- question: Does an exosome facial hurt?
  answer: >-
    It should feel like any gentle facial. The exfoliation or serum may tingle a little. Let us know
    at once if that turns to burning or itching.
  category: Exosome Facial
  service: exosome-facial
  keywords: [painful, feel like, sting, needles]
  alsoAsked:
    - is the exosome facial painful
    - what does an exosome facial feel like
    - do exosomes sting
    - are there needles in the exosome facial
    - do I need numbing for exosomes
    - is exosome treatment uncomfortable
    - will the exosome serum burn
    - how bad do exosomes hurt
    - is tingling normal with exosome serum
    - is the exosome facial gentle
    - is there any discomfort during an exosome facial
    - how painful is exosome therapy
    - is an exosome facial comfortable
    - should the exosome serum sting
    - will getting exosomes hurt me
    - does it feel like a normal facial when you get exosomes
    - what do I do if it starts itching during the exosome facial
    - is the exfoliating part of the exosome facial sore
    - I am a wuss with pain and want to try exosomes
    - nervous that exosomes will smart on my face
    - exosome pain
    - exosome tingling

- question: Is there downtime after an exosome facial?
  answer: >-
    None is expected, though you may be flushed for a while and the serum can irritate. Accounts of
    days of redness usually describe exosomes applied after microneedling or laser. That is a
    different procedure with added risks.
  category: Exosome Facial
  service: exosome-facial
  keywords: [recovery, back to work, healing time, peeling]
  alsoAsked:
    - exosome facial recovery
    - will I be red after exosomes
    - can I work after an exosome facial
    - does skin peel after exosomes
    - how long to heal from exosomes
    - can I go out after an exosome facial
    - do I need time off for exosomes
    - how will I look right after exosomes
    - why do others look raw after exosomes
    - will exosomes leave me flushed
    - what is the downtime for an exosome facial
    - how long does redness last after an exosome facial
    - is any recovery needed after topical exosomes
    - can normal plans go ahead after exosome treatment
    - can I get exosomes on my lunch break
    - will I look like a tomato after exosomes
    - am I okay to go to dinner after the exosome facial
    - why do people online say they were red for days after exosomes
    - I have a video call right after my exosome appointment
    - I cannot hide indoors after getting exosomes
    - exosome downtime
    - exosome redness

- question: When will I see results from an exosome facial?
  answer: >-
    Your skin may look dewier that day, mostly from the exfoliation and moisture. Small studies have
    looked for changes in tone and texture over weeks, often with repeated use. They cannot tell us
    what a single facial will do for you.
  category: Exosome Facial
  service: exosome-facial
  keywords: [how soon, timeline, does it work, worth it]
  alsoAsked:
    - how fast do exosomes work
    - do exosomes really work
    - exosome results
    - will one exosome facial make a difference
    - when does the exosome glow show
    - are exosomes worth the money
    - how long until exosomes kick in
    - no change after my exosome facial
    - are exosomes just hype
    - will exosomes improve tone and texture
    - what results can be expected from an exosome facial
    - how soon do exosome facials show results
    - are exosome facials effective
    - what do studies show about exosomes and skin texture
    - will I be glowing the same day as my exosomes
    - am I going to notice anything from exosomes
    - do exosomes take weeks to do their thing
    - is the dewiness from the exosomes or just the moisturizer
    - I had exosomes last week and look the same
    - skeptical that a single exosome facial does much
    - exosome effectiveness
    - exosome results timeline

- question: How long does an exosome facial last?
  answer: >-
    Research has not yet established how long any effect of exosomes lasts. The hydrated look of a
    facial generally fades over days. Try one and judge it before planning more.
  category: Exosome Facial
  service: exosome-facial
  keywords: [wear off, duration, how often, how many sessions]
  alsoAsked:
    - how often should I get exosomes
    - how many exosome facials do I need
    - when do exosomes wear off
    - are exosome results permanent
    - do I need a series of exosome treatments
    - how long does the exosome glow stay
    - exosome maintenance
    - when to repeat an exosome facial
    - does the dewy look from exosomes fade quickly
    - should I try one exosome facial first
    - how long do exosome results last
    - how frequently should exosome facials be repeated
    - are the effects of exosomes long lasting
    - how many exosome sessions are recommended
    - do I have to keep getting exosomes every month
    - how many days will I stay dewy after exosomes
    - when should I rebook my exosome facial
    - is one round of exosomes plenty
    - my exosome glow was gone within a week
    - unsure whether to commit to a course of exosomes
    - exosome longevity
    - exosome frequency

- question: Where do the exosomes in an exosome facial come from?
  answer: >-
    Depending on the product, they come from human cells, animals or plants. They are particles
    released by cells and are not stem cells themselves. Text {{clinic.phone}} for the name and
    source of the serum before your visit.
  category: Exosome Facial
  service: exosome-facial
  keywords: [stem cell facial, source, ingredients, donor, vegan]
  alsoAsked:
    - what are exosomes made from
    - are exosomes stem cells
    - are your exosomes human or plant
    - are exosomes vegan
    - what is the source of the exosomes
    - do exosomes come from umbilical cords or placenta
    - which exosome brand do you use
    - are exosomes from donors or animals
    - are exosomes taken from milk or roses
    - do exosomes contain living cells
    - how are exosomes sourced
    - are exosomes derived from human tissue
    - what is the difference between exosomes and stem cells
    - are plant-based exosomes used in the facial
    - am I putting someone else's cells on my face with exosomes
    - whose exosomes are they
    - is there anything from animals in the exosome serum
    - can you tell me the name of the exosome product
    - the idea of donor exosomes creeps me out
    - I need to know the origin of the exosomes for religious reasons
    - exosome source
    - human derived exosomes

- question: How do I prepare for an exosome facial?
  answer: >-
    Go {{exosome-facial.pauseActives}} without retinol or exfoliating acids, and consult your
    prescriber if one of them is prescribed. Tell us about allergies, immune conditions and any
    history of cancer. Come with skin that is unbroken and not sunburned.
  category: Exosome Facial
  service: exosome-facial
  keywords: [prep, before appointment, get ready, preparation]
  alsoAsked:
    - what to do before exosomes
    - exosome facial prep
    - do I stop retinol before an exosome facial
    - what to avoid ahead of exosomes
    - getting ready for exosome treatment
    - can I exfoliate before exosomes
    - instructions before my exosome appointment
    - should I arrive bare-faced for exosomes
    - pause tretinoin or glycolic acid for exosomes
    - which health history matters before exosomes
    - what should be done before an exosome facial
    - are there pre-care instructions for exosomes
    - how long before exosomes should acids be stopped
    - what should I disclose before an exosome facial
    - can I use my retinol the night before exosomes
    - do I need to mention my allergies before the exosome appointment
    - should I keep out of the sun ahead of exosomes
    - anything I need to do the week before exosomes
    - my exosome facial is in five days and I want to be ready
    - I am on prescription Retin-A and have exosomes coming up
    - before exosome facial
    - exosome preparation

- question: What is the aftercare for an exosome facial?
  answer: >-
    Use a mild cleanser, moisturizer and sunscreen, and nothing new, for a couple of days. Return to
    stronger products when your skin feels like itself. Do not use a needle roller at home to push
    the serum deeper.
  category: Exosome Facial
  service: exosome-facial
  keywords: [post care, what to avoid, wash face, wear makeup]
  alsoAsked:
    - what to do after exosomes
    - can I wear makeup after an exosome facial
    - when can I wash my face after exosomes
    - skincare following exosomes
    - when can I restart retinol after exosomes
    - sun after an exosome facial
    - what not to do after exosomes
    - exercise after an exosome facial
    - can I dermaroll the exosome serum in
    - which cleanser and moisturizer after exosomes
    - how should I care for my skin after exosomes
    - what should be avoided after an exosome facial
    - which products are safe to use after exosomes
    - is sunscreen needed after an exosome facial
    - when can I go back to my actives after exosomes
    - can I try a new serum the day after exosomes
    - should I use my needle roller so the exosomes sink deeper
    - what do I put on my face tonight after exosomes
    - just had exosomes and unsure of my evening routine
    - I want to restart my acids after the exosome facial
    - exosome aftercare
    - post exosome care

- question: What are the side effects of an exosome facial?
  answer: >-
    Redness, irritation and allergy are possible, and long-term effects are not well studied.
    Inflamed lumps have appeared weeks or months after exosome injections, which are not part of
    this facial. Call {{clinic.phone}} about any new bump or lasting rash, and 911 for difficulty
    breathing.
  category: Exosome Facial
  service: exosome-facial
  keywords: [risks, is it safe, reaction, granuloma, complications]
  alsoAsked:
    - are exosomes safe
    - risks of exosomes
    - can exosomes cause a reaction
    - bumps after an exosome facial
    - rash from exosome serum
    - are exosomes dangerous
    - long-term effects of exosomes
    - can I be allergic to exosomes
    - delayed lumps or nodules from exosomes
    - downsides of exosome skincare
    - do exosome facials have side effects
    - how safe are topical exosomes
    - can exosomes cause granulomas
    - are the long-term risks of exosomes known
    - could exosomes mess up my skin
    - what can go wrong with exosomes
    - why is my face irritated days after exosomes
    - should I call about a new bump since my exosome facial
    - I read about people getting lumps months after exosome injections
    - worried I will react badly to the exosome serum
    - exosome side effects
    - exosome safety

- question: Who should not have an exosome facial?
  answer: >-
    Pass on it if you have active cancer, are pregnant or are nursing. Infected or broken skin needs
    to heal first, and an allergy to the serum's source rules it out. With a past cancer or an
    immune condition, get your doctor's view beforehand.
  category: Exosome Facial
  service: exosome-facial
  keywords: [contraindications, candidate, pregnancy, who should wait]
  alsoAsked:
    - am I a candidate for exosomes
    - who should avoid exosomes
    - can I have exosomes with a history of cancer
    - exosomes with an immune condition
    - is the exosome facial okay for everyone
    - exosomes on broken skin
    - reasons to skip an exosome facial
    - exosome facial while nursing
    - are exosomes okay in remission
    - exosomes while expecting a baby
    - who is not suitable for exosome treatment
    - what are the contraindications for an exosome facial
    - are exosomes safe during pregnancy
    - can cancer survivors have exosome facials
    - can I get exosomes while breastfeeding
    - is there any reason I shouldn't try exosomes
    - can I have exosomes if I am allergic to what they are made from
    - do I need my doctor's okay for exosomes with lupus
    - I am going through chemo and was offered an exosome facial
    - I have an infected patch on my face and exosomes booked
    - exosome contraindications
    - exosome eligibility
