- question: Can hair restoration fill in a bald spot or thinning hair?
  answer: >-
    PRP hair restoration has the best chance where hair is thinning but still growing, such as a
    widening part or a sparse crown. Skin that has been smooth and bald for years is unlikely to
    respond. A round bald spot that appeared suddenly can be an autoimmune condition, so show it
    to a dermatologist.
  category: Hair Restoration
  service: hair-restoration
  keywords: [balding, receding hairline, alopecia, regrow, losing my hair]
  alsoAsked:
    - will PRP regrow my hair
    - does PRP work on a receding hairline
    - can PRP help if I am already bald
    - thin patch on my crown
    - PRP for male pattern baldness
    - can you fill in my temples and edges
    - PRP for alopecia
    - is it too late for PRP on my scalp
    - can PRP wake up dead follicles
    - who responds best to PRP for hair
    - scalp showing through on top
    - PRP for early Norwood stage thinning
    - coin-sized patch of alopecia areata
    - can PRP regrow hair on bald areas
    - is PRP effective for a thinning crown
    - who is a good candidate for PRP hair treatment
    - can a receding hairline be restored with platelet injections
    - does PRP help a widening part
    - at what stage of hair loss does PRP work best
    - can PRP treat patchy hair loss
    - does hair restoration work on a completely smooth scalp
    - can you do anything about the bald patch on the back of my head
    - I've been bald for fifteen years, would PRP bring anything back
    - will scalp injections thicken up my wispy bits
    - am I too far gone for hair restoration
    - can PRP fill in the corners where my hair's going back
    - is there hope if I've still got some fuzz on top
    - would plasma shots make my parting less see-through
    - should I get PRP or see a dermatologist for a sudden round bald spot
    - my barber pointed out I'm getting thin at the crown
    - I found a smooth circle with no hair the size of a quarter
    - I've got a monk's patch starting and want it filled in
    - my hairline is turning into an M and I'm considering PRP
    - I'm shiny bald on top and would love it to grow back
    - I'm tired of combing over a sparse area
    - bald spot regrowth
    - PRP crown thinning

- question: How many hair restoration sessions will I need?
  answer: >-
    Most hair restoration plans involve {{hair-restoration.schedule}}. The usual start is
    {{hair-restoration.initialSeries}} at intervals of {{hair-restoration.spacing}}. If it is
    helping, maintenance is {{hair-restoration.maintenance}}.
  category: Hair Restoration
  service: hair-restoration
  keywords: [how often, series, number of treatments, schedule, spacing]
  alsoAsked:
    - how often do I need PRP for hair
    - how many scalp treatments does it take
    - is one PRP hair session enough
    - how far apart are hair restoration visits
    - PRP hair schedule
    - how many rounds of scalp injections
    - is hair PRP monthly
    - number of visits to regrow hair
    - length of a full course of scalp PRP
    - weeks between hair plasma appointments
    - yearly top-ups for hair PRP
    - how many PRP treatments are needed for hair loss
    - how often should scalp PRP be repeated
    - what is the recommended interval between hair restoration sessions
    - are maintenance treatments required after PRP for hair
    - what does a typical PRP hair treatment plan look like
    - how many months does the initial hair restoration series take
    - is PRP for hair a one-time procedure
    - how frequent are booster sessions for thinning hair
    - how many times do I have to come in for my scalp
    - will three rounds of PRP do it for my hair
    - can I leave two months between hair injections
    - do I really need six sessions for my thinning crown
    - when do I book my second scalp PRP
    - could I have hair PRP every two weeks to speed it up
    - how often do I come back once the first course of hair PRP is over
    - how many sittings does PRP take for hair fall
    - I'm trying to fit a series of scalp injections around work travel
    - another clinic told me I'd need ten PRP hair treatments
    - I've had two hair restoration visits and wonder how many are left
    - I'd like to know the time commitment for platelet hair therapy
    - hoping a single go of PRP will sort my hair
    - I finished my four scalp sessions and need an upkeep schedule
    - hair PRP frequency
    - scalp session count

- question: When will I see results from hair restoration?
  answer: >-
    Give hair restoration {{hair-restoration.onset}} before looking for a visible change, because
    hair grows slowly. Reduced shedding may come before any new thickness. Not everyone responds,
    and monthly photos in the same light are the fairest way to tell.
  category: Hair Restoration
  service: hair-restoration
  keywords: [how soon, new growth, timeline, shedding, progress]
  alsoAsked:
    - how long until PRP grows hair
    - when will my hair look thicker after PRP
    - how soon does hair restoration work
    - no new growth after two PRP sessions
    - when does shedding slow after scalp injections
    - PRP hair timeline
    - how many months to see regrowth
    - when will I notice baby hairs
    - how do I track progress from hair PRP
    - when will less hair come out in the shower
    - still waiting for fuller hair after plasma injections
    - how quickly will my hair start growing after PRP
    - what is the first sign that hair restoration is working
    - are the results of scalp injections immediate
    - how long does PRP take to reduce hair fall
    - will I see a difference after one hair treatment
    - when should I expect new growth from PRF
    - does shedding ease before the hair thickens
    - how long should I give scalp PRP before judging it
    - had my head injected a month ago, is it too early to tell
    - when will my parting start to look narrower
    - if I start PRP now will my crown fill in by Christmas
    - how do I know the plasma is doing anything for my hair
    - should I be taking pictures of my scalp every month
    - why is my hair taking so long to respond
    - when does the fuzz start sprouting after platelet shots
    - am I being impatient expecting regrowth at six weeks
    - eight weeks after PRP and my temples look exactly the same
    - I keep checking the mirror for new hairs and nothing yet
    - less hair in my brush since PRP but no extra volume so far
    - hoping to see some regrowth before my summer reunion
    - getting discouraged by how slow my hair progress is
    - I can't tell whether my scalp treatments have kicked in
    - hair regrowth timeframe
    - scalp PRP progress

- question: Does PRP for hair hurt?
  answer: >-
    PRP for hair involves many small scalp injections, and they do sting, especially along the
    hairline. That part is fairly quick, and you can ask about numbing or cooling beforehand. Your
    head may feel tight or tender that evening.
  category: Hair Restoration
  service: hair-restoration
  keywords: [painful, pain, needles, numbing, sore scalp]
  alsoAsked:
    - are scalp injections painful
    - how bad does hair PRP hurt
    - do you numb the scalp
    - what does hair restoration feel like
    - does PRP in the head sting
    - pain level of hair restoration
    - needles in my scalp scare me
    - is hair restoration uncomfortable
    - will my head throb the night of PRP
    - is the hairline the worst part of PRP
    - anaesthetic or ice for scalp jabs
    - tender scalp the evening after hair PRP
    - is PRP hair treatment painful
    - is local anesthetic used for hair restoration
    - how long does the stinging last during scalp injections
    - can the scalp be chilled before the needles go in
    - how much is it going to hurt having my head injected
    - I'm a wimp, can I cope with PRP for my hair
    - are the jabs round the temples agony
    - is the ouchy bit of hair PRP over quickly
    - I have a really sensitive scalp and dread all those pokes
    - a friend said plasma shots in her head made her eyes water
    - worried my head will feel tight at bedtime afterwards
    - scalp injection discomfort

- question: How long do hair restoration results last?
  answer: >-
    For people who respond, hair restoration results can last {{hair-restoration.lasts}},
    supported by {{hair-restoration.maintenance}}. Few studies have followed people that long, so
    treat it as an estimate. Inherited hair loss keeps progressing, and gains tend to fade once
    treatment stops.
  category: Hair Restoration
  service: hair-restoration
  keywords: [permanent, duration, maintenance, wear off, if I stop]
  alsoAsked:
    - is PRP for hair permanent
    - will my hair fall out again if I stop PRP
    - does hair restoration wear off
    - do I have to keep doing scalp injections
    - how long does the regrowth stay
    - upkeep after hair restoration
    - how many years does hair PRP last
    - is hair restoration forever
    - does PRP cure baldness for good
    - will genetic thinning continue despite PRP
    - is scalp PRP a lifelong commitment
    - do hair gains fade without boosters
    - one-time fix for hairfall
    - how long do the effects of PRP on hair last
    - are maintenance sessions needed after hair restoration
    - what happens to your hair when you discontinue PRP
    - how many top-ups a year keep the new hair
    - is platelet therapy a long-term solution for hair loss
    - can hair loss return after successful PRP
    - is there long-term data on how well regrowth holds
    - does hair restoration stop hereditary balding permanently
    - will I be back to square one if I quit the scalp shots
    - am I signing up for head injections for life
    - can I get two years out of one course of hair PRP
    - if I skip my yearly booster will I lose the thickness
    - do I get to keep the hair that grows in
    - will my crown go thin again eventually
    - could I get by on one scalp refresher annually
    - how long before my PRP hair gains disappear
    - my hair is thinning again eighteen months after finishing PRP
    - I don't want to pay for regrowth that only drops out again
    - baldness runs in my family so I doubt the results will stick
    - I was hoping hair PRP would be one and done
    - happy with my fuller hair and want it to stay that way
    - thinking of giving up my scalp maintenance visits
    - hair PRP longevity
    - temporary hair regrowth

- question: What is PRP hair restoration?
  answer: >-
    PRP hair restoration uses platelet-rich plasma, separated from a small draw of your blood and
    injected into thinning areas of the scalp. Growth factors in the platelets are thought to
    support weakened follicles. It is not a transplant, and it is an off-label treatment with
    promising but inconsistent research.
  category: Hair Restoration
  service: hair-restoration
  keywords: [platelet rich plasma, PRF, how it works, nonsurgical]
  alsoAsked:
    - how does PRP for hair work
    - tell me about hair restoration
    - using my own blood to grow hair
    - what are scalp injections
    - do you offer PRF for hair
    - what happens at a hair restoration visit
    - nonsurgical hair regrowth treatment
    - vampire treatment for the scalp
    - how do growth factors help follicles
    - is hair PRP FDA-approved or off-label
    - spinning blood into plasma for thinning hair
    - what is platelet-rich plasma therapy for hair loss
    - what does PRP stand for in hair treatment
    - what does the hair restoration procedure involve
    - how do platelets stimulate hair growth
    - is hair restoration a surgical procedure
    - what is injected into the scalp
    - how is the plasma for hair treatment prepared
    - what is the science behind scalp PRP
    - what's that thing where they put your blood back in your head
    - why do you need to draw blood to treat my hair
    - can you walk me through PRP for hair step by step
    - do you guys do the plasma hair thing
    - how does it wake up weak follicles
    - is it just my own platelets going into my scalp
    - how much blood do you take for a hair session
    - what exactly is a vampire hair treatment
    - my hairdresser mentioned PRP and I have no clue what it is
    - saw a video of someone getting yellow liquid injected into their scalp
    - I'd like to understand the blood spinning treatment for hair
    - curious about growth factor injections for the scalp
    - I assumed hair restoration meant surgery
    - new to hair PRP and need the basics
    - hair PRP explained
    - platelet scalp therapy
  confirm:
    - who: clinician
      text: That hair restoration at this clinic means injected PRP, as every answer about it assumes.

- question: Does hair restoration work for women?
  answer: >-
    PRP hair restoration has been studied in women with pattern thinning, and a 2021 review found
    improved hair density while calling for larger trials. Women's shedding often has other
    causes, including low iron, thyroid disease and hormonal changes after childbirth. Ask your
    physician about testing for those before paying for a series.
  category: Hair Restoration
  service: hair-restoration
  keywords: [female hair loss, menopause, postpartum, widening part, hormonal]
  alsoAsked:
    - PRP for female hair loss
    - I am a woman with thinning hair
    - can PRP help postpartum shedding
    - hair thinning since menopause
    - is hair restoration only for men
    - does PRP help hormonal hair loss
    - female pattern baldness
    - can ladies get scalp injections
    - PRP for PCOS hair thinning
    - my ponytail has shrunk, would PRP help
    - check ferritin and thyroid before hair PRP
    - is PRP effective for female pattern hair loss
    - can women have hair restoration
    - has scalp PRP been studied in women
    - does PRP improve hair density in females
    - what tests should a woman have before hair restoration
    - can PRP treat menopausal hair loss
    - will platelet injections help hair loss caused by low iron
    - does PRP work for thyroid-related shedding
    - my hair is coming out in handfuls since the baby, would PRP help
    - I'm a 55 year old lady, is hair restoration any use to me
    - do girls get the scalp injections too
    - could my hormones be why I'm shedding, and would PRP fix that
    - should I get bloods done first as a woman losing hair
    - would plasma shots help my wife's widening part
    - I'm anaemic and moulting, is PRP the answer
    - any good for perimenopause hair
    - all the hair restoration adverts seem to be aimed at men
    - my mum is thinning on top and wants to try PRP
    - I have Hashimoto's and my hair keeps getting finer
    - never got my thick hair back after giving birth
    - I'm female and can see my scalp through my parting
    - losing hair since I came off the pill and considering PRP
    - women's hair restoration
    - female alopecia PRP

- question: Can I use minoxidil or finasteride with PRP hair restoration?
  answer: >-
    Yes, PRP is often used alongside minoxidil or finasteride, both of which have stronger
    evidence than it does. Stopping either can restart hair loss, so make changes only with your
    prescriber. Topical minoxidil may sting on a freshly injected scalp, so ask when to resume it.
    Finasteride must not be taken during pregnancy.
  category: Hair Restoration
  service: hair-restoration
  keywords: [Rogaine, Propecia, combine, hair medication, together]
  alsoAsked:
    - can I keep using Rogaine with PRP
    - is PRP better than minoxidil
    - do I stop finasteride for hair restoration
    - when can I put minoxidil on after PRP
    - Propecia and scalp injections together
    - can I stay on my hair loss medication
    - PRP instead of Rogaine
    - hair supplements or pills alongside PRP
    - Regaine foam alongside plasma injections
    - can PRP replace my Hims prescription
    - which has better evidence, finasteride or PRP
    - can PRP be combined with hair loss drugs
    - is it safe to take oral minoxidil during hair restoration
    - how long after scalp injections can topical minoxidil be resumed
    - is finasteride more effective than platelet therapy
    - can I ditch the Rogaine once I start PRP
    - will my Keeps spray burn on a freshly injected scalp
    - I'm already on fin and min, can I add PRP
    - would I shed if I swapped Propecia for plasma shots
    - sick of putting drops on my scalp daily and want injections instead
    - I take a DHT blocker and don't want to give it up for PRP
    - been using Regaine for years and thinking of adding platelets
    - minoxidil plus PRP

- question: Is there downtime after hair restoration?
  answer: >-
    Downtime after hair restoration is {{hair-restoration.downtime}}, and most people work the
    same or the next day. Your scalp may look pink and your hair a bit damp when you leave. A
    clean, loose hat will get you home.
  category: Hair Restoration
  service: hair-restoration
  keywords: [recovery, back to work, time off, noticeable, wear a hat]
  alsoAsked:
    - can I go to work after hair PRP
    - recovery from scalp injections
    - will people notice I had hair restoration
    - can I wear a hat after PRP
    - how long does the scalp take to heal
    - do I need a day off for hair restoration
    - will my scalp be red after PRP
    - can I go out after hair PRP
    - will my hair look wet or bloody leaving PRP
    - baseball cap or beanie after scalp jabs
    - what is the recovery period for PRP hair treatment
    - can normal activities be resumed right after hair restoration
    - how does the scalp look immediately after the injections
    - is time off work needed for scalp PRP
    - could I get my head done at lunch and go back to the office
    - should I bring a cap to cover up on the way home
    - will my coworkers be able to tell I had my scalp injected
    - am I presentable the morning after hair PRP
    - I have a meeting right after my hair restoration session
    - don't want to ride the train with a pink scalp and damp hair
    - I can't take sick days for a hair treatment
    - hair PRP downtime

- question: What are the side effects of PRP hair restoration?
  answer: >-
    Studies of PRP hair restoration mostly report short-lived scalp pain, redness, swelling and
    headache. Bruising or a puffy forehead can also occur. Call {{clinic.phone}} the same day for
    pus or growing pain, and get emergency care for fever with spreading redness, a sudden severe
    headache or vision changes.
  category: Hair Restoration
  service: hair-restoration
  keywords: [risks, is it safe, headache, swollen forehead, infection]
  alsoAsked:
    - is PRP for hair safe
    - headache after scalp injections
    - risks of hair restoration
    - my forehead is swollen after PRP
    - can PRP make hair loss worse
    - my scalp is sore and itchy after PRP
    - what can go wrong with hair PRP
    - can scalp injections get infected
    - more shedding since my scalp injections
    - downsides of plasma injections in the head
    - puffy or bruised face from hair PRP
    - complications of scalp jabs
    - are there any dangers to PRP hair treatment
    - can scalp PRP cause headaches
    - is forehead swelling normal after hair restoration
    - what adverse reactions are reported with platelet scalp injections
    - what are the signs of infection after hair PRP
    - how safe is injecting plasma into the scalp
    - can hair restoration leave bruises
    - how long do side effects of scalp PRP last
    - could getting my head injected do me any harm
    - why is my brow puffy two days after my hair treatment
    - will I end up with a swollen alien forehead from PRP
    - has anyone had a bad reaction to PRF for hair
    - is it normal that my scalp is still red and achy
    - what symptoms should I watch for after scalp jabs
    - it's my own blood so is hair PRP risk free
    - should I ring you if my scalp gets sorer instead of better
    - I've got a dull headache from yesterday's hair session
    - worried about picking up an infection from needles in my head
    - there's a small bruise at my hairline since the PRP
    - I've read horror stories about plasma hair injections
    - my temples look a bit swollen after hair restoration
    - I want to know the cons before having my scalp injected
    - scalp PRP safety
    - hair restoration swelling

- question: How do I prepare for a hair restoration session?
  answer: >-
    Come to hair restoration with freshly washed, product-free hair, having eaten and had plenty
    of water. Bring any diagnosis or blood results related to your hair loss. Tell us about
    aspirin and blood thinners, but stay on them unless the prescriber advises a change.
  category: Hair Restoration
  service: hair-restoration
  keywords: [before, prep, shave my head, fasting, blood draw]
  alsoAsked:
    - should I wash my hair before PRP
    - do I have to shave my head
    - can I eat before hair restoration
    - hair PRP prep
    - what to avoid before scalp injections
    - do I fast for the blood draw
    - can I wear hair products to my PRP visit
    - getting ready for hair restoration
    - gel or dry shampoo on PRP day
    - should I hydrate before hair PRP
    - bring lab results to my scalp appointment
    - what should I do before PRP hair treatment
    - does hair need to be clean for scalp injections
    - should aspirin be stopped before hair restoration
    - what paperwork should I bring to a hair PRP session
    - can I have breakfast before my scalp shots
    - do I shampoo the morning of my PRP
    - is it ok to turn up with hairspray or Toppik in
    - how much water should I drink before you take blood for my hair
    - my first hair restoration is tomorrow and I want to be ready
    - I have ferritin results and a letter about my hair loss to bring
    - I'd be coming to scalp PRP with greasy hair and an empty stomach
    - scalp PRP preparation

- question: When can I wash or color my hair after hair restoration?
  answer: >-
    You can usually wash your hair the day after hair restoration, with lukewarm water and a mild
    shampoo. Wait {{hair-restoration.colorPause}} before coloring it. The rest of the aftercare is a
    few days away from heavy sweating, swimming and strong sun. A haircut is usually fine once your
    scalp is no longer tender.
  category: Hair Restoration
  service: hair-restoration
  keywords: [aftercare, shower, hair dye, workout, post care]
  alsoAsked:
    - when can I shampoo after PRP
    - can I dye my hair after scalp injections
    - hair PRP aftercare
    - can I shower after hair restoration
    - can I work out after hair PRP
    - what not to do after scalp injections
    - highlights or bleach after PRP
    - swimming after hair restoration
    - when can I visit the barber after PRP
    - getting a trim after scalp injections
    - colouring my roots after hair PRP
    - sauna or sunbathing after scalp PRP
    - looking after my head following plasma injections
    - how long after PRP should I wait to wash my hair
    - what is the aftercare for hair restoration
    - which shampoo is best after scalp injections
    - how many days after PRP can hair be tinted
    - can I get my head wet tonight after the injections
    - when can I cover my greys again after PRP
    - is hot yoga ok two days after my scalp shots
    - can I get a fade the same week as hair PRP
    - I have balayage booked four days after my scalp treatment
    - dying to rinse my hair after this morning's PRP
    - planning a pool day in the sun right after hair restoration
    - post PRP shampooing

- question: Who should not have PRP hair restoration?
  answer: >-
    PRP hair restoration is not suitable if you have a scalp infection, cancer, chronic liver
    disease, or platelets that are low or do not work properly. It is postponed during pregnancy and
    nursing, and blood thinners need a prescriber's input. Sudden, patchy or scarring hair loss
    should go to a dermatologist promptly.
  category: Hair Restoration
  service: hair-restoration
  keywords: [candidate, contraindications, pregnant, chemotherapy, blood thinners]
  alsoAsked:
    - am I a candidate for hair PRP
    - who cannot get scalp injections
    - hair restoration with low platelets
    - PRP for hair after chemo
    - hair restoration on blood thinners
    - reasons to avoid PRP for hair
    - can I have hair PRP with a scalp condition
    - is hair restoration suitable for everyone
    - scalp PRP with liver disease
    - does scarring alopecia rule out PRP
    - hair PRP while breastfeeding
    - would I be turned down for scalp PRP
    - what are the contraindications for PRP hair treatment
    - who is a good candidate for scalp PRP
    - which medical conditions rule out hair restoration
    - is PRP suitable for sudden patchy hair loss
    - can I get my scalp injected if I have folliculitis
    - I'm on warfarin, am I eligible for hair PRP
    - does cirrhosis mean no plasma for my hair
    - do I have to wait until I've weaned for hair restoration
    - I have thrombocytopenia and want PRP for my hair
    - being treated for cancer and hoping to get scalp injections
    - found out I'm pregnant halfway through my hair PRP series
    - hair PRP eligibility

- question: What is the success rate of PRP for hair loss?
  answer: >-
    There is no reliable success rate, because studies are small and prepare PRP in different ways.
    A 2018 review found improvement in 21 of 24 studies of pattern hair loss, but only 8 were
    randomized, and some placebo-controlled trials have found no benefit. When it helps, the change
    is usually less shedding and modestly thicker hair, most often in people whose thinning is still
    early. It is an off-label treatment, so be wary of anyone who quotes you a guaranteed result.
  category: Hair Restoration
  service: hair-restoration
  keywords: [success rate, evidence, effective, does it work, worth it, studies]
  alsoAsked:
    - does hair restoration really work
    - odds that scalp PRP helps me
    - what percentage of people regrow hair with PRP
    - is hair PRP a scam
    - is scalp PRP worth the money
    - scientific proof for plasma hair injections
    - how often does PRP for hair fail
    - is regrowth from PRP guaranteed
    - how much thicker can hair get with PRP
    - is hair PRP better than placebo
    - realistic expectations for scalp injections
    - how effective is PRP for hair loss
    - what does research say about platelet therapy for baldness
    - does PRP hair treatment work for everyone
    - are there clinical trials supporting hair restoration injections
    - who responds best to scalp PRP
    - is PRP more successful for early thinning
    - how reliable is the evidence for PRF hair regrowth
    - how much improvement is typical with hair PRP
    - what are my chances of actually growing hair back with this
    - is plasma for hair just snake oil
    - am I throwing cash away on scalp injections
    - another clinic promised 90 percent success with hair PRP, is that true
    - is PRP for balding legit or all hype
    - what if I pay for hair restoration and it does nothing
    - has anyone really had luck with PRP on their hair
    - can you promise my hair will come back
    - I'm skeptical that blood injections can regrow hair
    - reviews of hair PRP seem really hit and miss
    - I want hard numbers before committing to scalp treatments
    - my dermatologist says the data on PRP for hair is weak
    - scared I'll be one of the people hair PRP fails on
    - hair restoration sounds too good to be true
    - hair PRP effectiveness
    - scalp PRP statistics

- question: Can PRP replace a hair transplant, or be used with one?
  answer: >-
    PRP cannot replace a transplant, which moves follicles into bald areas, because it only aims to
    support follicles you still have. Some surgeons add it during or after surgery, and small
    studies suggest earlier growth, but it is off-label and not proven to improve the final result.
    Evidence for add-ons such as ACell is thinner still. Transplants are not on our service list, so
    if you have had one or are planning one, get your surgeon's advice on timing and then call
    {{clinic.phone}} to ask whether we can help.
  category: Hair Restoration
  service: hair-restoration
  keywords: [hair transplant, FUE, FUT, grafts, ACell, hair surgery]
  alsoAsked:
    - do you do hair transplants
    - PRP versus FUE
    - does PRP improve graft survival
    - how soon after hair surgery can I have PRP
    - try PRP first or go straight to a transplant
    - can scalp injections delay hair plugs
    - my transplant surgeon recommends adding PRP
    - PRP for shock loss after FUT
    - is ACell or extracellular matrix worth adding
    - follow-up PRP for a transplant done in Turkey
    - keeping my existing hair around the grafts
    - what is the difference between PRP and a hair transplant
    - is PRP recommended after follicular unit extraction
    - can platelet injections be given during transplant surgery
    - does ACell improve hair transplant results
    - do I need grafts or would plasma be enough
    - will PRP make my transplanted hair come in faster
    - can I dodge hair surgery by getting scalp shots
    - should I get PRP before my hair implants
    - I had FUE three months ago and want PRP locally
    - torn between a transplant and platelet injections
    - my hair surgeon is charging extra for PRP and I'm unsure it's needed
    - hair graft PRP
