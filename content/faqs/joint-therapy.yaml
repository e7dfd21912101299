- question: Can joint therapy help my knee pain?
  answer: >-
    Joint therapy may be worth discussing if your knee pain comes from diagnosed early or moderate
    arthritis. Some studies of platelet (PRP) injections report relief, but a large, careful trial
    found them no better than placebo, and several major guidelines do not recommend them. Have new
    or unexplained knee pain examined by a physician first. A knee that cannot bear weight needs
    urgent care, and a hot, swollen one is an emergency.
  category: Joint Therapy
  service: joint-therapy
  keywords: [arthritis, osteoarthritis, bad knees, stiff, does it work]
  alsoAsked:
    - my knees ache on the stairs
    - anything for arthritis
    - does PRP work for knees
    - stiff aching joints
    - does joint therapy really work
    - chances that PRP relieves osteoarthritis
    - is knee PRP proven or a placebo
    - worn cartilage and creaky knees
    - do guidelines recommend platelet injections
    - are joint injections worth the money
    - what percentage of knees improve with PRP
    - is PRP effective for knee osteoarthritis
    - can platelet injections relieve chronic knee pain
    - what does the research show about PRP for arthritic knees
    - is joint therapy suitable for mild to moderate arthritis
    - should knee pain be diagnosed before trying PRP
    - what is the success rate of PRP knee injections
    - do you treat knee pain
    - do doctors recommend PRP for arthritis
    - can you do anything for my dodgy knee
    - would plasma shots help my bad knees
    - is PRP for wear and tear in the knee just hype
    - my knee hurts and I don't know why, should I try joint therapy
    - has anyone's arthritis actually got better with platelets
    - would my dad's achy knees benefit from this
    - is it worth trying PRP for runner's knee
    - could joint therapy get me kneeling in the garden again
    - my knees are killing me after every walk
    - X-ray shows early osteoarthritis in my left knee
    - I read that knee PRP is no better than saline
    - my knees grind and ache when I get up from a chair
    - looking for relief from a nagging sore knee
    - arthritis in both knees is keeping me from hiking
    - knee pain relief
    - knee osteoarthritis PRP

- question: What is joint therapy?
  answer: >-
    Joint therapy is an in-office injection for an aching joint, in a visit of
    {{joint-therapy.visit}}. The term usually refers to platelet-rich plasma or fibrin (PRP or PRF),
    which is concentrated from a sample of your blood. That use is off-label and not FDA-approved.
    Call {{clinic.phone}} to confirm what we would inject and which joints we treat.
  category: Joint Therapy
  service: joint-therapy
  keywords: [platelet rich plasma, PRF, regenerative, how it works, appointment length]
  alsoAsked:
    - how do joint injections work
    - what do you inject into the joint
    - tell me about PRP for joints
    - which joints do you treat
    - do you do knee injections
    - what happens at a joint therapy visit
    - what is regenerative joint treatment
    - is joint PRP FDA-approved
    - injecting my own blood into a joint
    - PRF compared with PRP for knees
    - how long is a joint PRP appointment
    - what does joint therapy involve
    - what is a platelet-rich plasma joint injection
    - is joint therapy done in the office
    - what is platelet-rich fibrin for joints
    - what's actually in the shot you put in my knee
    - is joint therapy a massage or a needle
    - do you take my blood for the joint treatment
    - will I be in and out within an hour for joint therapy
    - saw joint therapy on your menu and have no idea what it means
    - I'd like the basics on blood spinning for achy joints
    - someone told me PRP for joints is off-label
    - joint therapy explained
  confirm:
    - who: clinician
      text: That joint therapy at this clinic means PRP or PRF, as every answer about it assumes.

- question: What is the recovery time after joint therapy?
  answer: >-
    Recovery from joint therapy is usually {{joint-therapy.downtime}}, with {{joint-therapy.rest}}
    of taking it easy. Most people can walk out and manage desk work, though the joint may feel
    worse for a few days. Ask for a timeline before returning to running, lifting or sports.
  category: Joint Therapy
  service: joint-therapy
  keywords: [downtime, walk, drive, time off, back to sports]
  alsoAsked:
    - can I walk after a knee injection
    - can I drive home after joint therapy
    - how long off work for joint PRP
    - when can I run again after a knee shot
    - downtime for joint injections
    - will I need crutches
    - when can I get back to golf or pickleball after PRP
    - how long will my knee be sore after the injection
    - back at my desk after knee PRP
    - will I be limping after a joint jab
    - return to lifting or football after platelet injections
    - how long is the recovery after a PRP knee injection
    - when can sports be resumed after joint therapy
    - is it possible to work the day after a joint injection
    - can you bear weight right after knee PRP
    - will I be laid up after getting my knee done
    - how soon can I play tennis again after the joint shot
    - am I going to be hobbling around for days
    - how many days until I can squat at the gym after knee PRP
    - I'm on my feet all day and can't be out long after a knee injection
    - I have a half marathon a month after my joint PRP
    - need to plan a quiet couple of days around my knee jab
    - knee PRP recovery

- question: Do joint injections hurt?
  answer: >-
    A joint injection brings a sharp moment as the needle passes the skin, then a feeling of
    fullness or pressure. With PRP there is also a routine blood draw. The ache that follows over
    the next day or two often bothers people more than the injection did.
  category: Joint Therapy
  service: joint-therapy
  keywords: [painful, pain during, needle, sore, numbing]
  alsoAsked:
    - is a knee injection painful
    - how bad is PRP in the knee
    - do you numb the joint first
    - what does a joint shot feel like
    - does a shoulder injection hurt
    - how big is the needle for the knee
    - pain level of joint therapy
    - is joint PRP uncomfortable
    - pressure feeling during a knee jab
    - is the ache afterward worse than the joint needle
    - how painful is a PRP joint injection
    - what sensations are normal during joint therapy
    - which hurts more, the knee injection or the days after
    - does the blood draw for joint PRP hurt
    - will I feel the needle going into my knee
    - is a jab in the joint as awful as it sounds
    - on a scale of one to ten how bad is knee PRP
    - will my knee feel full or tight as it goes in
    - the thought of a needle under my kneecap makes me cringe
    - I've got a low pain threshold and joint therapy booked
    - dreading the sharp bit of my shoulder shot
    - joint injection discomfort

- question: What are the side effects of joint therapy?
  answer: >-
    Temporary pain, swelling and stiffness are the usual side effects of joint therapy. Bleeding,
    nerve irritation and joint infection are rare. Go to an emergency room if the joint becomes
    hot, red and very swollen or you run a fever, because an infection can damage it quickly.
  category: Joint Therapy
  service: joint-therapy
  keywords: [risks, is it safe, flare, infection, fever, complications]
  alsoAsked:
    - are joint injections safe
    - my knee is swollen after PRP
    - risks of PRP in the knee
    - my joint feels worse after the injection
    - can a knee injection get infected
    - flare after joint therapy
    - what can go wrong with joint PRP
    - stiff after my knee shot
    - can joint PRP damage a nerve
    - downsides of platelet jabs in the knee
    - bleeding risk with joint injections
    - what are the possible complications of PRP joint injections
    - is stiffness normal after joint therapy
    - how common is infection after a platelet knee injection
    - what warning signs should I watch for after a joint injection
    - could PRP make my knee worse
    - why is my knee a bit puffy and tight after the shot
    - can a needle in my shoulder hit a nerve
    - is there any danger in having plasma put in a joint
    - scared of getting septic arthritis from an injection
    - my elbow is stiffer since yesterday's PRP
    - I want to know what harm joint therapy could do
    - joint PRP safety

- question: How soon does joint therapy work?
  answer: >-
    When platelet injections help a joint, the change tends to arrive gradually over weeks, after
    the early soreness has passed. Some people notice no improvement at all. Keeping a weekly note
    on one activity, such as climbing stairs, makes it easier to judge.
  category: Joint Therapy
  service: joint-therapy
  keywords: [results, when, relief, feel better, timeline]
  alsoAsked:
    - when will my knee feel better after PRP
    - how long until joint injections kick in
    - no relief yet from my knee injection
    - joint therapy results
    - how fast does PRP work for arthritis
    - is relief from a joint shot immediate
    - timeline for knee PRP
    - when should I notice my shoulder improving
    - weeks since joint PRP and no better
    - how do I judge whether knee PRP helped
    - how long does PRP take to relieve joint pain
    - when does improvement begin after a platelet knee injection
    - does joint therapy work right away
    - is pain relief from joint PRP gradual
    - how many weeks till stairs get easier after my shot
    - is ten days too soon to tell if my knee jab worked
    - will my knee have eased up by my trip next month
    - should I keep a diary to see if the joint injection is helping
    - the soreness from PRP has gone but my knee is no different
    - I expected instant relief from joint therapy
    - still waiting for the platelets to do something for my hip
    - joint relief onset

- question: How long does joint therapy last?
  answer: >-
    There is no dependable figure for how long joint therapy lasts. Studies that found a benefit
    from PRP generally measured it in months, and one expert panel describes a course as
    {{joint-therapy.course}}. It does not cure arthritis, so symptoms can return.
  category: Joint Therapy
  service: joint-therapy
  keywords: [duration, how many, how often, repeat, permanent, cure]
  alsoAsked:
    - how many knee injections will I need
    - how long does relief from PRP last in the knee
    - how often can I get joint injections
    - is joint therapy permanent
    - does joint PRP wear off
    - will I have to repeat the knee shot
    - is one joint injection enough
    - does PRP cure arthritis
    - will arthritis pain come back after PRP
    - how many jabs in a course of knee PRP
    - how long do the benefits of a PRP knee injection last
    - how many sessions make up a course of joint therapy
    - does joint PRP need to be repeated
    - is platelet therapy a lasting fix for arthritis
    - how many pain free months will I get from a knee shot
    - will I need my knee topped up every year
    - do I need all three joint injections
    - is my knee fixed for good after PRP
    - my knee ache is creeping back six months after PRP
    - I don't want joint shots that only help for a short while
    - hoping a single platelet jab sorts my joint forever
    - knee PRP duration

- question: How do I prepare for joint therapy?
  answer: >-
    Bring your diagnosis, imaging reports and medicine list to joint therapy, plus the date of any
    steroid shot. Anti-inflammatories such as ibuprofen are often paused for
    {{joint-therapy.nsaidBefore}} before a platelet injection, but only if your prescriber agrees.
    Eat and drink normally, and wear loose clothing.
  category: Joint Therapy
  service: joint-therapy
  keywords: [before, prep, x-ray, MRI, NSAIDs, Advil]
  alsoAsked:
    - do I stop ibuprofen before joint PRP
    - do I need an MRI or X-ray first
    - what to do before a knee injection
    - joint therapy prep
    - what should I wear for a knee shot
    - can I eat before joint injections
    - what to bring to joint therapy
    - getting ready for PRP in my knee
    - pause Aleve or naproxen ahead of platelet injections
    - should I bring scans to my knee appointment
    - what should I do ahead of a PRP joint injection
    - how long before joint PRP should anti-inflammatories be stopped
    - is fasting required before joint therapy
    - which medical records are needed for a joint injection
    - can I take Motrin the week before my knee PRP
    - should I wear shorts to get my knee injected
    - do you need the date of my last cortisone shot
    - do I bring my MRI report to the joint appointment
    - I take meloxicam daily and my knee PRP is next week
    - my first joint injection is on Monday and I want to be ready
    - not sure whether to skip breakfast before my knee jab
    - NSAIDs before PRP

- question: What is the aftercare for joint injections?
  answer: >-
    After a joint injection, rest the area for {{joint-therapy.rest}} and avoid soaking it until
    the skin has closed. You may be asked to do without ibuprofen and naproxen for
    {{joint-therapy.nsaidAfter}}, so ask what you can take instead. Continue prescribed aspirin
    and other medicines unless the prescriber changes them.
  category: Joint Therapy
  service: joint-therapy
  keywords: [post care, physical therapy, exercise, Tylenol, what to avoid after]
  alsoAsked:
    - what to do after a knee injection
    - can I take Advil after joint PRP
    - should I ice my knee after PRP
    - can I exercise after joint therapy
    - physical therapy after a joint injection
    - can I bathe or swim after a knee shot
    - what not to do after joint therapy
    - what can I take for soreness after joint PRP
    - paracetamol or acetaminophen after joint PRP
    - how long to rest following platelet injections
    - hot tub after a joint jab
    - do I keep taking aspirin after knee PRP
    - instructions for home after joint PRP
    - how should I care for my knee after a PRP injection
    - how long should NSAIDs be avoided after joint therapy
    - when is it safe to soak after a joint injection
    - which painkillers are allowed after platelet injections
    - is Tylenol ok after my knee shot
    - do I need to put my feet up after the joint jab
    - when can I go back on Aleve after PRP
    - can I have a bath tonight after my knee was injected
    - just got home from joint therapy and forgot the dos and don'ts
    - I normally rely on Nurofen and was told to avoid it after PRP
    - unsure about taking my usual prescriptions after the knee injection
    - knee PRP aftercare

- question: Who should not have joint therapy?
  answer: >-
    Platelet joint therapy is generally avoided with an infection, active cancer, low platelets, a
    bleeding disorder or severe anemia, and during pregnancy or nursing. Blood thinners and a recent
    cortisone shot call for a conversation with your physician. Questions about a replaced joint
    belong with your orthopedic surgeon.
  category: Joint Therapy
  service: joint-therapy
  keywords: [candidate, contraindications, knee replacement, blood thinners, cancer]
  alsoAsked:
    - am I a candidate for joint PRP
    - can I get injections in a replaced knee
    - who cannot have joint injections
    - joint therapy with low platelets
    - knee PRP on blood thinners
    - joint PRP after a recent steroid shot
    - reasons to avoid joint therapy
    - I have an artificial hip
    - joint PRP with anaemia or a clotting disorder
    - knee injections while pregnant or nursing
    - platelet injections during cancer treatment
    - what are the contraindications to PRP joint injections
    - who is not eligible for joint therapy
    - can people with a bleeding disorder have joint PRP
    - is joint therapy allowed while breastfeeding
    - can I get knee PRP if I take Eliquis
    - I had cortisone two weeks ago, does that rule out platelets
    - can you inject a knee that's got a metal implant
    - would being very anemic stop me having joint therapy
    - I have von Willebrand disease and want PRP in my knee
    - my total knee replacement still aches and I wondered about PRP
    - I'm fighting an infection and have joint therapy booked
    - joint PRP contraindications

- question: Is PRP joint therapy the same as a cortisone shot or stem cells?
  answer: >-
    No, the three are different. Cortisone is a steroid medicine that reduces inflammation for a
    limited time, while PRP is made of platelets and plasma from your blood. PRP is not a stem cell
    treatment, and neither PRP nor stem cell therapy is FDA-approved for arthritis.
  category: Joint Therapy
  service: joint-therapy
  keywords: [steroid injection, stem cell, difference, regrow cartilage, alternative]
  alsoAsked:
    - PRP vs cortisone
    - is this a steroid shot
    - do you do stem cell injections for knees
    - is PRP better than cortisone
    - difference between PRP and stem cells
    - alternative to cortisone shots
    - does PRP regrow cartilage
    - is joint therapy the same as gel shots
    - is there any steroid in PRP
    - hydrocortisone jab or platelets for my knee
    - are stem cells approved for arthritis
    - how does PRP differ from a corticosteroid injection
    - is platelet-rich plasma a form of stem cell therapy
    - does joint therapy contain cortisone
    - are PRP or stem cells FDA-approved for knee arthritis
    - should I get a steroid or plasma in my knee
    - is this the same as the Kenalog shot my doctor gives
    - are there stem cells in the stuff you inject into joints
    - aren't platelets and cortisone basically the same thing
    - I want a joint injection that isn't a steroid
    - confused by all the adverts for stem cells and PRP
    - I've only ever had cortisone and don't get how PRP compares
    - steroid versus platelets

- question: Can PRP help tennis elbow, a shoulder problem or another tendon injury?
  answer: >-
    It is uncertain, and this use is off-label. For tennis elbow, some trials favor PRP over
    cortisone in the longer run, but a 2021 Cochrane review found little or no benefit over placebo.
    Results for rotator cuff and shoulder impingement pain, hips, Achilles tendons and other
    injuries are mixed or limited. Get a diagnosis first, since physical therapy is the usual
    starting point, and call {{clinic.phone}} to ask whether we treat that area.
  category: Joint Therapy
  service: joint-therapy
  keywords: [tennis elbow, shoulder, rotator cuff, tendonitis, hip, plantar fasciitis, Achilles, sports injury]
  alsoAsked:
    - can you help my sore shoulder
    - my hip hurts when I walk
    - treatment for tennis elbow or an old sports injury
    - PRP for golfer's elbow or epicondylitis
    - platelet injections for rotator cuff tendinopathy
    - heel pain from plantar fasciitis
    - does PRP heal Achilles tendinitis
    - frozen shoulder or bursitis injections
    - PRP for a sprained ankle ligament
    - repetitive strain in my wrist or forearm
    - physio has not fixed my tendon
    - PRP for a pulled hamstring
    - does PRP work for tendon injuries
    - is PRP effective for lateral epicondylitis
    - can platelet injections treat shoulder impingement
    - what is the evidence for PRP in Achilles tendinopathy
    - can PRP relieve hip pain
    - do you treat sports injuries with PRP
    - is PRP better than cortisone for tennis elbow
    - should physical therapy come before PRP for tendonitis
    - would plasma help the elbow I wrecked playing pickleball
    - can you inject my rotator cuff
    - is it worth trying platelets for jumper's knee
    - I tweaked my shoulder at the gym, would PRP do anything
    - do you do PRP for feet and ankles
    - could PRP calm my gluteal tendinopathy
    - anything for an elbow that hurts when I grip
    - will platelet shots heal my biceps tendon faster
    - my shoulder aches whenever I reach overhead
    - I'm a runner with a stubborn sore Achilles
    - steroid shots for my elbow keep wearing off
    - I can't sleep on my side because of hip bursitis
    - months of tendon trouble in my thumb and wrist
    - old throwing injury still bothers my arm
    - tendonitis PRP injection
    - shoulder pain PRP

- question: Can PRP help me avoid joint surgery?
  answer: >-
    PRP has not been shown to replace surgery that you need. It does not reattach a torn tendon or
    ligament, remove a bone spur or regrow cartilage, and advanced arthritis is less likely to
    respond. When an operation is optional, some people try it first for pain, knowing that it is
    off-label and may not help. Ask your orthopedic surgeon whether waiting could make a repair
    harder, and tell them about any injection, because it can affect the timing of surgery.
  category: Joint Therapy
  service: joint-therapy
  keywords: [avoid surgery, instead of an operation, torn meniscus, ACL, bone on bone, orthopedic surgeon]
  alsoAsked:
    - I want to avoid a knee replacement
    - bone on bone knee
    - platelet injections instead of an operation
    - can PRP mend a torn meniscus
    - PRP or arthroscopy
    - nonsurgical fix for an ACL or labrum tear
    - will injections postpone a hip replacement
    - my surgeon recommends rotator cuff repair, any alternative
    - last resort before going under the knife for joints
    - does PRP get rid of bone spurs
    - can I still have surgery after joint PRP
    - is PRP an alternative to knee replacement surgery
    - can platelet injections repair a torn ligament
    - does PRP help advanced arthritis
    - will a PRP injection affect the timing of an operation
    - can I put off my shoulder op with plasma shots
    - should I try PRP before letting them scope my knee
    - could my cartilage grow back so I don't need surgery
    - am I making my tear harder to fix by trying injections first
    - the orthopedist says I need a new hip and I'm not ready
    - I have a full thickness rotator cuff tear and dread the operation
    - desperate to stay off the operating table with this knee
    - knee surgery alternative
