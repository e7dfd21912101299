name: Joint Therapy
alsoKnownAs: [joint injections, PRP for joints, knee injections]
shortDesc: >-
  An in-office injection to consider for a knee or other joint that keeps aching.
description: >-
  Joint therapy in {{clinic.serviceArea}}. How platelet (PRP) injections for knee pain are done,
  what the mixed research shows and who should see a physician first.
image:
  file: services/joint-therapy.svg
  alt: "A long stone carrying pebbles balances on a gold sphere atop a dark rock."
featured: true
injectable: true
howTo: true

tagline: For the joint that has started making your plans.
intro: >-
  A sore knee has a way of choosing the trail, the parking spot and whether you take the stairs.
  Joint therapy is a nonsurgical option to talk over, with a visit of {{joint-therapy.visit}} and
  {{joint-therapy.downtime}} recovery time.
bookLabel: Book a joint consultation
textTopic: joint therapy

facts:
  visit: 45–60 minutes
  downtime: minimal
  onset: gradual, if it helps
  lasts: varies by person
figures:
  rest: 1–2 days
  nsaidBefore: about a week
  nsaidAfter: 1–2 weeks
  course: 1–3 injections

about:
  title: What goes into the joint, and why
  paragraphs:
    - >-
      This kind of therapy usually means platelet-rich plasma (PRP) or its close relative,
      platelet-rich fibrin (PRF). Both are prepared from your own blood. Platelets carry proteins
      involved in healing, and the hope is that a concentrated dose will calm an irritated joint.
    - >-
      It has been studied most in knees with early to moderate arthritis. It has not been shown to
      regrow cartilage, and it does not replace a diagnosis, strengthening exercises or surgery
      that you need. Ask us exactly what would be injected, and whether your joint is one we
      treat.
evidence: >-
  The research is mixed. A trial of 288 adults with knee arthritis found PRP no better than salt
  water for pain or cartilage after a year, and several major guidelines do not recommend it. One
  expert panel, drawing on earlier and more favorable trials, supports {{joint-therapy.course}} for
  early to moderate cases. The FDA has not approved PRP for any joint condition, and because most
  preparation kits are cleared only for use with bone grafts, joint injection is off-label.

benefits:
  - title: A chance of easier movement
    description: >-
      Some people report less aching and stiffness, though people given a placebo often do too.
  - title: No operating room
    description: >-
      There is no incision or general anesthesia, and you go home after the appointment.
  - title: Works around your other care
    description: Physical therapy and gentle exercise can usually resume after a short rest.
candidates:
  - A clinician has diagnosed early or moderate arthritis in your knee.
  - Exercise, physical therapy and the usual pain relievers have not been enough.
  - You are comfortable trying something that may make no difference.

sections:
  - type: options
    title: Is an injection the right next step?
    intro: The story behind the pain matters as much as the place it hurts.
    items:
      - title: A knee with known wear
        description: >-
          This is the situation researchers know best, and the most reasonable one to bring to a
          consultation.
      - title: A shoulder, hip or other joint
        description: >-
          Findings from knees do not automatically carry over. Text us which joint it is before
          you book.
      - title: Bone-on-bone arthritis
        description: Advanced damage is less likely to respond, so get an orthopedic opinion first.
      - title: A new injury or unexplained swelling
        description: >-
          A joint that locks, buckles or cannot take your weight needs a medical exam. One that is
          hot and swollen needs emergency care.

visitSteps:
  - title: Review the joint
    description: >-
      Go through your diagnosis, any imaging and what you have already tried, and confirm what
      will be injected.
  - title: Give a blood sample
    description: >-
      For a platelet injection, blood is taken from your arm just as it is for lab work.
  - title: Wait while it is prepared
    description: >-
      A centrifuge separates out the platelet-rich layer while the skin over the joint is
      disinfected.
  - title: Have the injection, then rest
    description: >-
      You may feel deep pressure as the fluid goes in. Sit for a few minutes before you try
      standing.
before:
  - Bring X-ray or MRI reports and the dates of any cortisone shots.
  - >-
    Ask your prescriber whether to pause ibuprofen or naproxen for {{joint-therapy.nsaidBefore}}
    beforehand.
  - >-
    Do not stop prescribed aspirin or a blood thinner for this appointment on your own.
  - >-
    Wear clothes that roll up past the joint, and arrange a ride if it is your driving leg.
after:
  - >-
    Go easy on the joint for {{joint-therapy.rest}}, then add activity back in stages.
  - >-
    Ask what to take for soreness, as anti-inflammatory pain relievers are often avoided for
    {{joint-therapy.nsaidAfter}}.
  - Stay out of baths, pools and hot tubs until the puncture has closed.
  - >-
    Jot down how stairs and walks feel each week, so you can tell whether anything has changed.
sideEffects: >-
  The joint may ache, swell or feel stiffer than usual for several days before it settles. The
  blood draw can leave a bruise or make you lightheaded. Bleeding, nerve irritation and infection
  inside the joint are rare, and an infected joint needs hospital care quickly.
whoShouldWait:
  - You have a fever, or an infection in the joint or anywhere else.
  - You have active cancer or are being treated for it.
  - >-
    You have low platelets, severe anemia or a bleeding disorder, or you take a blood thinner.
  - The joint has been replaced, or recently had a steroid injection.
  - You are pregnant or nursing, or the cause of the pain has not been diagnosed.
warningSigns:
  emergency:
    - A hot, red, very swollen joint, or fever and chills after the injection
    - Pain so strong that you cannot bend the joint or stand on it
    - A swollen, painful calf, chest pain or shortness of breath
  sameDay:
    - Aching that is still building after the first couple of days
    - Fluid or blood leaking from the puncture
    - New tingling or numbness below the joint

products:
  - name: Cleanse
    reason: >-
      Skincare cannot help the joint itself, but a mild cleanser is kind to the skin around it
      once the bandage is off.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: >-
      For your face and neck, if easing back into activity means more walks outdoors.
related: [holistic-consultation, hair-restoration, glp1]
closing:
  title: Tell us what you would like to get back to
  text: >-
    Gardening, pickleball or a long walk in the hills is a good place to begin. We can weigh
    together whether an injection is worth trying.
sources:
  - title: >-
      Effect of Intra-articular Platelet-Rich Plasma vs Placebo Injection on Pain and Medial
      Tibial Cartilage Volume in Patients With Knee Osteoarthritis: The RESTORE Randomized
      Clinical Trial (JAMA, 2021)
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC8611484
  - title: >-
      Intra-articular injections of platelet-rich plasma in symptomatic knee osteoarthritis: a
      consensus statement from French-speaking experts (2021)
    url: https://pmc.ncbi.nlm.nih.gov/articles/PMC8458198
confirm:
  - who: clinician
    text: >-
      What the clinic injects for joint therapy. The page and its FAQs assume PRP or PRF from the
      client's own blood, and must be rewritten if it is anything else.
  - who: clinician
    text: >-
      Which joints the clinic treats, who gives the injection and whether a diagnosis or imaging is
      required first.
  - who: clinician
    text: >-
      That the visit steps, the rest period and the advice on anti-inflammatory medicines match the
      clinic's protocol.
