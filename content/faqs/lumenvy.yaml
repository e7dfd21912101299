- question: What is LumEnvy?
  answer: >-
    LumEnvy is an in-clinic treatment that takes {{lumenvy.visit}}, with results expected in
    {{lumenvy.onset}}. Its ingredients and method are not listed on this site. Book a free
    consultation to see the labeling and hear what it involves before you decide.
  category: LumEnvy
  service: lumenvy
  keywords: [lum envy, lumi envy, ingredients, how it works, how long is the appointment]
  alsoAsked:
    - tell me about LumEnvy
    - what does LumEnvy do
    - what is in LumEnvy
    - how does LumEnvy work
    - is LumEnvy a laser or an injection
    - what is LumEnvy used for
    - how long is a LumEnvy visit
    - LumEnvy benefits
    - never heard of LumEnvy
    - can I see the LumEnvy label
    - what kind of treatment is LumEnvy
    - what are the ingredients of LumEnvy
    - what happens during a LumEnvy session
    - how is LumEnvy performed
    - is LumEnvy some sort of facial
    - what's this LumEnvy thing on your menu
    - can someone explain LumEnvy to me before I book
    - will LumEnvy take more than half an hour
    - I can't find any description of LumEnvy
    - a friend mentioned LumEnvy and I'm curious
    - I'd like to know what LumEnvy involves before deciding
    - LumEnvy treatment overview
  confirm:
    - who: clinician
      text: Rewrite the LumEnvy answers once the clinic supplies the product's labeling.

- question: When do LumEnvy results show, and how long do they last?
  answer: >-
    Results are expected to appear in {{lumenvy.onset}}, so it is not a last-minute choice before an
    event. We have no reliable figure to publish for how long they last. Ask about that, and the
    number of visits, when you ask the price.
  category: LumEnvy
  service: lumenvy
  keywords: [how soon, timeline, wear off, duration, how many sessions]
  alsoAsked:
    - how long does LumEnvy last
    - how soon does LumEnvy work
    - when will I see a change from LumEnvy
    - how many LumEnvy sessions
    - does LumEnvy wear off
    - how often do I get LumEnvy
    - is LumEnvy permanent
    - LumEnvy results
    - will LumEnvy show in time for an event
    - how many weeks until LumEnvy kicks in
    - are LumEnvy results immediate
    - how many visits does LumEnvy require
    - how long do the effects of LumEnvy hold
    - when does LumEnvy take effect
    - will I notice anything from LumEnvy by this weekend
    - do I have to keep going back for LumEnvy
    - how many months will I get out of LumEnvy
    - how far ahead of my wedding should LumEnvy be done
    - had LumEnvy a week ago and see no difference
    - I don't want LumEnvy if it fades fast
    - hoping LumEnvy works before my party
    - LumEnvy results timeline

- question: Does LumEnvy hurt, and is there downtime?
  answer: >-
    Both depend on how it is given, which we go over in person. Do not assume that a short visit
    means no recovery. Text {{clinic.phone}} before booking it close to work, travel or an occasion.
  category: LumEnvy
  service: lumenvy
  keywords: [pain, painful, numbing, healing time, back to work, bruising]
  alsoAsked:
    - is LumEnvy painful
    - LumEnvy recovery time
    - can I work after LumEnvy
    - what does LumEnvy feel like
    - will I be red after LumEnvy
    - do I need numbing for LumEnvy
    - time off for LumEnvy
    - how long to heal from LumEnvy
    - can I travel straight after LumEnvy
    - does LumEnvy sting or leave marks
    - how uncomfortable is LumEnvy
    - is there a healing period after LumEnvy
    - can LumEnvy be done on a lunch break
    - does LumEnvy require days off
    - how much is LumEnvy going to hurt
    - will I need to hide at home after LumEnvy
    - can I fly the morning after LumEnvy
    - it's a short visit so is LumEnvy zero recovery
    - I'm bad with pain and considering LumEnvy
    - I have a shift straight after my LumEnvy appointment
    - worried I'll look rough the day after LumEnvy
    - LumEnvy pain level

- question: How do I prepare for LumEnvy, and what is the aftercare?
  answer: >-
    Bring a list of your medicines, allergies and recent treatments, and ask for preparation steps
    when you book. Keep taking your prescriptions unless the prescriber tells you otherwise. Get the
    aftercare in writing before you leave, including when to go back to makeup and exercise.
  category: LumEnvy
  service: lumenvy
  keywords: [prep, preparation, before appointment, post care, what to avoid]
  alsoAsked:
    - what to do before LumEnvy
    - what to do after LumEnvy
    - LumEnvy prep
    - makeup after LumEnvy
    - exercise after LumEnvy
    - what to avoid with LumEnvy
    - getting ready for LumEnvy
    - LumEnvy post care
    - do I pause my medication for LumEnvy
    - written instructions for LumEnvy
    - how should I care for my skin after LumEnvy
    - is any preparation needed for LumEnvy
    - what should I bring to a LumEnvy appointment
    - are aftercare instructions provided for LumEnvy
    - when can I hit the gym after LumEnvy
    - can I put foundation on once LumEnvy is done
    - do I take my usual pills on LumEnvy day
    - do you need my allergy list before LumEnvy
    - my LumEnvy is tomorrow and I haven't had any instructions
    - lost the sheet telling me what to do after LumEnvy
    - I want the dos and don'ts for LumEnvy
    - LumEnvy aftercare steps

- question: What are the side effects of LumEnvy?
  answer: >-
    Ask to go through the product's own list of risks before agreeing, as we cannot give a
    dependable one here. After any treatment, call 911 for trouble breathing, throat swelling,
    vision changes, severe pain or skin that turns white or dusky. Fever, pus or growing redness
    needs a same-day call to {{clinic.phone}}.
  category: LumEnvy
  service: lumenvy
  keywords: [risks, is it safe, reaction, complications, warning signs]
  alsoAsked:
    - is LumEnvy safe
    - LumEnvy risks
    - can I react to LumEnvy
    - what can go wrong with LumEnvy
    - swelling after LumEnvy
    - is LumEnvy dangerous
    - rash from LumEnvy
    - LumEnvy complications
    - downsides of LumEnvy
    - which LumEnvy symptoms need a call
    - what adverse effects can LumEnvy cause
    - is there a list of risks for LumEnvy
    - can LumEnvy cause an infection
    - what are the warning signs after LumEnvy
    - could LumEnvy mess up my face
    - has anyone had a bad experience with LumEnvy
    - when should I worry about redness from LumEnvy
    - can LumEnvy harm me
    - nervous about having a reaction to LumEnvy
    - I want the cons of LumEnvy before I agree
    - my skin seems a bit irritated since LumEnvy
    - LumEnvy safety concerns

- question: Who should wait before having LumEnvy?
  answer: >-
    Hold off if you are pregnant, trying to conceive, nursing or unwell, or if the skin is infected
    or inflamed. With severe allergies, a bleeding or immune condition or ongoing cancer care, have
    your doctor review the product first. Everyone should wait until they know what is in it.
  category: LumEnvy
  service: lumenvy
  keywords: [contraindications, candidate, who should not, pregnancy]
  alsoAsked:
    - am I a candidate for LumEnvy
    - who cannot get LumEnvy
    - LumEnvy while pregnant
    - who should avoid LumEnvy
    - LumEnvy with an immune condition
    - is LumEnvy for everyone
    - LumEnvy with allergies
    - reasons to skip LumEnvy
    - LumEnvy while breastfeeding or trying for a baby
    - LumEnvy during chemo
    - what are the contraindications for LumEnvy
    - who is not suitable for LumEnvy
    - should LumEnvy be postponed during illness
    - can LumEnvy be done on inflamed skin
    - can I have LumEnvy if I've got lupus
    - is LumEnvy ok while I'm doing IVF
    - should my doctor sign off on LumEnvy first
    - do I hold off on LumEnvy until I stop nursing
    - I have a bleeding disorder and I'm interested in LumEnvy
    - I've come down with a cold and LumEnvy is booked
    - I carry an EpiPen and want to try LumEnvy
    - LumEnvy eligibility requirements

- question: Is LumEnvy FDA-approved?
  answer: >-
    We have no FDA record to cite under that name and do not claim that it is approved or cleared.
    Ask for the manufacturer and exact product name so you can check. It is not the same as Lumecca
    or Luminescens.
  category: LumEnvy
  service: lumenvy
  keywords: [fda approval, evidence, studies, research]
  alsoAsked:
    - is LumEnvy cleared by the FDA
    - are there studies on LumEnvy
    - is LumEnvy legit
    - who makes LumEnvy
    - is LumEnvy regulated
    - is LumEnvy proven
    - is LumEnvy the same as Lumecca
    - evidence for LumEnvy
    - has LumEnvy had clinical trials
    - which company manufactures LumEnvy
    - does LumEnvy have FDA clearance
    - what is the official product name of LumEnvy
    - is LumEnvy another name for Luminescens
    - has any regulator reviewed LumEnvy
    - how can I check LumEnvy is above board
    - what brand is behind LumEnvy
    - is LumEnvy experimental
    - has LumEnvy been properly tested and licensed
    - I can't find LumEnvy in the FDA database
    - I only want LumEnvy if it's officially approved
    - I think I'm mixing up LumEnvy and Lumecca
    - LumEnvy approval status
