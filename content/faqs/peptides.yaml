- question: When will peptide therapy be available, and how do I join the waitlist?
  answer: >-
    Peptide therapy is coming soon, but it cannot be booked yet and no start date has been
    announced. To join the waitlist, use the form on our contact page, call or text
    {{clinic.phone}}, or email {{clinic.email}}. Your name and contact details are all we need.
  category: Peptide Therapy
  service: peptides
  keywords: [coming soon, wait list, sign up, launch, do you offer, notify me]
  alsoAsked:
    - do you offer peptides yet
    - put me on the peptide waitlist
    - when do peptides launch
    - can I book peptide therapy
    - notify me when peptides start
    - do you have BPC-157
    - can I get sermorelin from you
    - what is coming soon
    - how do I sign up for peptides
    - is there a peptide start date
    - register my interest in peptides
    - is peptide therapy currently offered
    - how do I join the waiting list for peptide injections
    - when will the peptide program open
    - what information is needed for the peptide waitlist
    - can you text me once you start doing peptides
    - any idea when I'll be able to get peptides there
    - can I make a peptide appointment for next month
    - are you taking names for peptide shots
    - I want to be first in line when peptides arrive
    - your site says peptides are coming soon and I'm interested
    - peptide waitlist
    - peptide availability

- question: What is peptide therapy?
  answer: >-
    Peptide therapy is a broad label for treatments made from short chains of amino acids, often
    given by injection. Many peptides act as messengers between cells, each with different effects,
    and the label takes in both approved prescription drugs and experimental substances with little
    human testing. We do not offer it yet, and make no claims about what it can do.
  category: Peptide Therapy
  service: peptides
  keywords: [amino acids, how it works, benefits, definition]
  alsoAsked:
    - what are peptides
    - what do peptides do
    - how does peptide therapy work
    - benefits of peptides
    - tell me about peptide injections
    - what are peptides used for
    - explain peptide shots
    - are peptides amino acids
    - what is the idea behind peptide jabs
    - are peptides drugs or proteins
    - peptides for recovery, muscle or anti-aging
    - how do peptides signal cells
    - what exactly is a peptide
    - how do peptides work in the body
    - what does peptide treatment involve
    - how is peptide therapy given
    - are all peptides the same
    - what counts as a peptide
    - is peptide therapy a medicine or an experiment
    - what is the definition of peptide therapy
    - why is everyone suddenly talking about peptides
    - can you explain peptides like I'm five
    - what would peptide shots supposedly do for me
    - what are these amino acid injections people take
    - what's the deal with peptides
    - are peptides always injected
    - what are peptide jabs made of
    - what do people mean when they say they're on peptides
    - guys at my gym all use peptides and I don't know what they are
    - I keep seeing peptide therapy on Instagram and want the basics
    - I heard peptides are little messengers for your cells
    - I'd like a beginner's overview of injectable peptides
    - a podcast got me curious about peptides
    - peptide therapy
    - peptides explained
    - injectable peptides

- question: Are peptide injections safe and FDA approved?
  answer: >-
    It depends on the peptide, and many of those marketed for wellness are not FDA-approved. For
    several, the agency has cited possible immune reactions, impurities and a lack of human safety
    data. Avoid vials sold online as research chemicals, and talk with your physician before using
    any peptide.
  category: Peptide Therapy
  service: peptides
  keywords: [side effects, risks, legal, compounded, buy online, research grade]
  alsoAsked:
    - are peptides safe
    - side effects of peptides
    - are peptides legal
    - is BPC-157 approved
    - risks of peptide shots
    - can I buy peptides online
    - are research peptides dangerous
    - are peptides regulated
    - grey market peptide vials from TikTok
    - have TB-500 and ipamorelin been tested in humans
    - can peptides be contaminated or impure
    - immune reactions to peptide jabs
    - is peptide therapy FDA approved
    - what are the dangers of injecting peptides
    - which peptides has the FDA raised concerns about
    - is there human safety data for wellness peptides
    - what does for research use only mean on a peptide vial
    - are the long-term effects of peptides known
    - is injectable GHK-Cu safe
    - should a physician be consulted before using peptides
    - can peptides hurt me
    - is it dodgy to order peptides from a website
    - will BPC-157 mess me up
    - how do I know what's really in a peptide vial
    - are peptides banned or just unapproved
    - is the Wolverine stack risky
    - could my body react badly to peptide shots
    - can I trust cheap peptides from overseas
    - my husband injects peptides he bought online and I'm worried
    - the label on my peptides says not for human consumption
    - I'm nervous about using something as untested as CJC-1295
    - someone at my gym is selling peptides and says they're harmless
    - I read the FDA cracked down on peptides
    - peptide safety
    - peptide side effects
    - unapproved peptides
