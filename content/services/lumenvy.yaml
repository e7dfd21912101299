name: LumEnvy
shortDesc: A short treatment with gradual results. It starts with a conversation.
description: LumEnvy is a short in-clinic treatment with results that appear gradually. See the timing and the questions to ask at a free consultation before you decide.
image:
  file: services/lumenvy.svg
  alt: "A large pearl glows in an open scallop shell on a dark green plinth."

tagline: Get to know it before you say yes.
intro: >-
  A LumEnvy appointment takes {{lumenvy.visit}}, and results are expected to show in
  {{lumenvy.onset}}. Whether it suits you depends on details best covered in person, so begin with a
  free consultation and the questions below.
bookLabel: Book Free Consultation
textTopic: LumEnvy

facts:
  visit: 30–45 minutes
  onset: 2–4 weeks

about:
  title: What we can tell you here
  paragraphs:
    - >-
      The timing is simple. The visit is short and the change is not immediate, which makes LumEnvy
      something to plan ahead for, not a fix for this weekend.
    - >-
      This page does not list its ingredients, how it is given or how long it lasts, and a name alone
      should never be enough to choose a treatment. Before you agree, you will be shown the product's
      labeling and told what the visit involves, what can go wrong and what it costs.
evidence: >-
  We have no published studies or FDA records to cite under the name LumEnvy, so we make no claim
  that it is approved, cleared or proven. Ask for the manufacturer and the exact product name, which
  let you or your doctor look it up. What you read about products with similar names does not apply.

benefits:
  - title: Under an hour
    description: The appointment is brief, though you should ask about recovery before planning the rest of the day.
  - title: A date to check back
    description: With results expected in {{lumenvy.onset}}, you know when to look and judge for yourself.
  - title: Room to think
    description: The consultation costs nothing, and you can take the answers home before deciding.
candidates:
  - You have heard the name and want the facts behind it.
  - You have a month or more before any date that matters.
  - You would like to compare it with better-documented treatments for the same concern.

sections:
  - type: options
    title: Six questions worth asking
    intro: Keep this list open on your phone during the consultation.
    items:
      - title: Who makes it, and from what?
        description: Get the maker's name and the full ingredient list, including anything of human or animal origin.
      - title: How is it given?
        description: Something applied, needled or injected carries a different level of risk in each case. Ask who performs it and under what license.
      - title: What is its FDA status?
        description: Approved, cleared and sold as a cosmetic are three different things. Find out which applies to the way it would be used on you.
      - title: What might I see, and for how long?
        description: Ask which concern it addresses, what the evidence is and how many visits that takes.
      - title: What could go wrong?
        description: Cover discomfort, downtime, the rare problems and whom to call after hours.
      - title: What else would work?
        description: Compare the total cost with at least one alternative, and with doing nothing for now.

visitSteps:
  - title: Begin with your goal
    description: Describe what you hope will change, before any product enters the conversation.
  - title: See the labeling
    description: Read it against your allergies, medicines and health history, with us there to explain.
  - title: Decide in your own time
    description: If you go ahead, set aside {{lumenvy.visit}} for the treatment.
  - title: Leave with instructions
    description: Make sure you have the aftercare in writing and know what is normal in the first days.
before:
  - Write down your medicines, supplements and allergies.
  - Note the dates of recent injections, peels or laser sessions.
  - Ask how to prepare when you book, and change no prescription without the person who prescribed it.
after:
  - Follow the instructions for LumEnvy itself, not advice found online for a similar name.
  - Check with us before returning to exercise, makeup or strong skincare.
  - Give it {{lumenvy.onset}} before judging the result, but report a worrying symptom right away.
sideEffects: >-
  We cannot give a reliable list for LumEnvy here, and that does not mean it has none. Aesthetic
  treatments in general can cause redness, swelling or allergy, and any that break the skin can bruise
  or become infected. The warning signs on this page apply after a treatment of any kind.
whoShouldWait:
  - You have not yet seen what is in it and how it is given.
  - You are pregnant, trying to conceive or nursing.
  - You feel unwell, or the skin to be treated is infected or inflamed.
  - You have a history of severe allergy, a bleeding or immune condition or current cancer care, until your doctor has reviewed the product.
warningSigns:
  emergency:
    - Difficulty breathing, swallowing or speaking
    - A swelling tongue or throat, or hives with faintness
    - Any sudden change in sight, a drooping face or one-sided weakness
    - Severe pain, or skin turning white, gray or blotchy purple
  sameDay:
    - Fever, pus or a hot red patch that keeps growing
    - Blisters, a new rash or a tender lump
    - Soreness or swelling that is building instead of easing

products:
  - name: Cleanse
    reason: Keeping to one basic cleanser makes it easier to tell what a new treatment is doing.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Worth wearing whatever you decide about LumEnvy; ask when to restart it on treated skin.
related: [holistic-consultation, microchanneling, glo2facial]
closing:
  title: Bring every question
  text: We would much rather talk it through than have you book on a name.
confirm:
  - who: clinician
    text: Supply LumEnvy's maker, ingredients, route, purpose, risks, FDA status, downtime and duration, then rewrite this page and its FAQs. No public source was found.
  - who: clinician
    text: If LumEnvy is injected, mark it as injectable and have a clinician review the warning signs.
  - who: clinician
    text: Confirm that {{lumenvy.onset}} is when results appear.
  - Confirm that clients see the labeling, hear the risks and cost before agreeing, and get written aftercare.
