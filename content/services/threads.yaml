name: PDO Threads
commonName: PDO Thread Lift
alsoKnownAs: [thread lift, smooth threads, nonsurgical lift]
shortDesc: Dissolvable threads for a modest lift of the cheeks, jowls and jawline.
description: >-
  PDO thread lifts in {{clinic.serviceArea}} for early jowls and softening cheeks. Compare lifting
  and smooth threads, with a frank look at recovery and results.
image:
  file: services/threads.svg
  alt: "Five fine gold threads lift the stem of a pink tulip in front of a green arch, beside a spool."
injectable: true

tagline: A quiet lift, held by a thread.
intro: >-
  If you have ever nudged your cheeks upward in the mirror, you know the idea behind a thread
  lift. Fine, dissolvable sutures go under the skin to give a smaller version of that lift,
  without surgery.
bookLabel: Book a thread consultation
textTopic: a PDO thread lift

facts:
  visit: varies by area
  downtime: 3–5 days
  onset: right away for a lift
  lasts: 12–18 months
figures:
  smoothDowntime: 1–3 days
  dissolve: 6–8 months
  carePeriod: 2 weeks
  noAlcohol: a day or two

about:
  title: Surgical thread, put to a different use
  paragraphs:
    - >-
      PDO stands for polydioxanone, a material surgeons use for stitches that the body absorbs.
      Lifting threads have tiny barbs that catch the tissue and hold it slightly higher. Smooth
      threads have none, and are chosen for texture instead.
    - >-
      The threads dissolve over {{threads.dissolve}}. Collagen that forms along their path is
      thought to carry the effect further, to around {{threads.lasts}}, though some people see it
      fade much sooner. No skin is removed, so heavy sagging is better taken to a surgeon.
evidence: >-
  Studies generally show an early improvement, but a 2019 review found that the long-term benefit
  of absorbable threads is still unclear. FDA status depends on the brand. One, MINT, is cleared
  to temporarily suspend the mid-face for moderate to severe smile folds, and many others are
  cleared only as ordinary sutures. Clearance is not the same as approval, and lifting other areas
  is generally off-label.

benefits:
  - title: Position, without added fullness
    description: >-
      Threads move the tissue you have, which may suit a face that does not need more volume.
  - title: A cleaner jawline
    description: Drawing early jowls up and back can make the edge of the jaw easier to see.
  - title: Awake, and home the same day
    description: Local numbing is used, and the entry points are about the size of a needle.
candidates:
  - You are seeing the beginning of jowls or a slight slide in your cheeks.
  - Your skin still has some spring and is not very thin.
  - A modest, temporary lift would be enough to please you.
  - You can clear {{threads.downtime}} on your social calendar.

sections:
  - type: options
    title: Two kinds of thread, two different jobs
    items:
      - title: Lifting threads
        description: >-
          Longer barbed threads for the cheeks, smile folds and jowls. The change shows at once,
          and most people want {{threads.downtime}} out of the spotlight.
      - title: Smooth threads
        description: >-
          Short, fine threads laid in a mesh under crepey skin to encourage collagen. They do not
          lift, any change comes gradually, and downtime is {{threads.smoothDowntime}}.

visitSteps:
  - title: Map the lift
    description: While you sit upright, the path of each thread is drawn on your skin.
  - title: Numb the entry points
    description: A local anesthetic is injected, and it stings briefly before it takes hold.
  - title: Place the threads
    description: >-
      Each one slides in through a slim tube or needle. Expect tugging, pressure and sometimes a
      faint pop.
  - title: Set and trim
    description: >-
      The two sides are adjusted against each other, and the ends are cut to sit beneath the skin.
before:
  - >-
    Get any dental appointments out of the way first, since you will not want to open wide
    afterward.
  - Skip alcohol for {{threads.noAlcohol}} before your lift.
  - >-
    If you take a blood thinner, ask its prescriber whether threads are wise, and do not pause it
    yourself.
  - Stock the kitchen with soup, eggs, yogurt and other easy chewing.
after:
  - Sleep on your back, with your head raised, for about {{threads.carePeriod}}.
  - Choose soft food and small bites, and try not to yawn widely.
  - >-
    Put off facials, face massage, dental work and strenuous exercise for {{threads.carePeriod}}.
  - Wash with light upward strokes, and never pull or snip a thread that shows.
sideEffects: >-
  Soreness, swelling and bruising are usual in the first week, and a tight feeling can linger for
  {{threads.carePeriod}}. Small dimples or puckers often relax without help. Sometimes the sides
  heal unevenly, or a thread moves, shows through, pokes out or becomes infected and has to be
  removed. Injury to a nerve or saliva duct is rare.
whoShouldWait:
  - You have an active infection on your face or in your teeth.
  - You bleed easily or take an anticoagulant.
  - You form keloids, or have reacted to dissolving stitches.
  - You have an autoimmune condition that is currently active.
  - You are pregnant or breastfeeding.
warningSigns:
  emergency:
    - >-
      Fast-growing swelling of the face or neck, or swelling that makes it hard to breathe
    - >-
      Sudden weakness on one side of the face, especially with arm weakness or garbled speech
    - A high fever with redness spreading across the cheek or toward the eye
  sameDay:
    - A thread end coming through the skin or inside the mouth
    - Pus, heat or worsening pain along a thread
    - Numbness or a lopsided smile that outlasts the anesthetic
    - A cheek that swells when you eat

products:
  - name: Clear Facial Conditioner
    reason: >-
      Once the entry points close, a mist lets you freshen your face without dragging on new
      threads.
  - name: Cleanse
    reason: >-
      Use it with fingertips alone, and leave brushes and washcloths in the drawer while the lift
      settles.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: Sun wears down collagen, the very thing threads are meant to encourage.
related: [fillers, microchanneling, toxin]
closing:
  title: Find out how much lift is realistic
  text: >-
    Threads suit some faces far better than others. Come in, and we will look at yours before you
    decide anything.
sources:
  - title: >-
      Thread-Lifts: A Double-Edged Suture? A Comprehensive Review of the Literature (Dermatologic
      Surgery, 2019)
    url: https://journals.lww.com/dermatologicsurgery/Fulltext/2019/07000/Thread_Lifts__A_Double_Edged_Suture__A.9.aspx
  - title: FDA 510(k) clearance K192423 for MINT threads (copy at Innolitics)
    url: https://510k.innolitics.com/search/K192423
confirm:
  - who: clinician
    text: >-
      Which thread brand the clinic uses, what it is cleared for and which areas the clinic treats
      with it.
  - who: lawyer
    text: >-
      That the clinic can support its figure for how long a lift lasts. Published long-term evidence
      is weak.
  - who: clinician
    text: >-
      That the numbing, the visit steps and the aftercare period match the clinic's own protocol.
