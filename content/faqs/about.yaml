- question: What is {{clinic.name}}?
  answer: >-
    {{clinic.name}} is a medical aesthetics, skincare and wellness clinic in {{clinic.serviceArea}},
    California. We offer treatments for the face and body, along with Osmosis skincare and an acne
    program, and each has a page that gives its benefits and its risks. You can start with a free
    consultation, whether you have a treatment in mind or only a question.
  category: About Us
  link: { label: See all services, url: /rejuvenate/all-services }
  keywords: [med spa, medspa, who are you, what do you offer, services, treatment menu, what do you do, what treatments do you have, reviews, about you]
  alsoAsked:
    - list of treatments
    - what kind of place is this
    - what services are available
    - tell me about the clinic
    - show me everything you do
    - full menu of procedures
    - what do you specialize in
    - what can I get done there
    - is this a medical spa or a day spa
    - what do clients say about you
    - treatments
    - injections
    - overview of your beauty and wellness offerings
    - are you a cosmetic clinic or a salon
    - never heard of you before
    - what services do you offer
    - what treatments does the clinic provide
    - what type of clinic is Rejuvenate Aesthetics
    - what does this med spa do
    - who are you
    - what is a med spa
    - what procedures are offered at Rejuvenate
    - do you offer both skincare and wellness services
    - so what do you guys actually do
    - can I see everything on offer
    - is this place just Botox or is there more
    - what sort of things can I have done with you
    - can you give me a quick rundown of your business
    - are you a skin clinic
    - what are you known for
    - can I get injectables, facials and laser all in one place
    - I'm new here and want to know what you offer
    - just found your website and I'm browsing
    - looking for an aesthetics clinic in the East Bay
    - a friend recommended Rejuvenate and I know nothing about it
    - I'd like some background on the practice
    - about us
    - service menu
    - Rejuvenate Aesthetics
  popular: 1

- question: Who does the injections and laser treatments?
  answer: >-
    Our medical treatments are given by {{team.clinicians}}. In California, cosmetic injections and
    laser treatments may be performed by a physician, or by a qualified professional such as a
    registered nurse or physician assistant under a physician's supervision, and never by an
    esthetician. You can look up any license with the California Department of Consumer Affairs.
  otherwise: >-
    In California, cosmetic injections and laser treatments are medical procedures. They may be
    performed by a physician, or by a qualified professional such as a registered nurse or physician
    assistant under a physician's supervision, and never by an esthetician. When you book, ask us
    who will treat you and which license they hold. You can look up any license with the California
    Department of Consumer Affairs.
  keepIfHidden: true
  category: About Us
  link: { label: Meet the team, url: /rejuvenate/team }
  keywords: [nurse, doctor, injector, staff, credentials, qualified, medical director, team, Botox, filler]
  alsoAsked:
    - will a doctor or a nurse inject me
    - are your injectors licensed
    - who will be treating me
    - is a physician supervising
    - what training does your staff have
    - how experienced is the person doing my Botox
    - can an esthetician do filler
    - who operates the laser
    - who owns and runs the practice
    - meet the providers
    - doctor
    - how do I verify an injector's license
    - is it legal for a beautician to inject
    - are your practitioners certified and registered
    - can an RN or PA give Dysport
    - who is permitted to run a laser in California
    - how do I spot an unqualified injector
    - is an MD on site
    - who performs Botox injections at the clinic
    - what qualifications do your injectors have
    - who can legally inject filler in California
    - do you have a medical director
    - are laser treatments done by a medical professional
    - can an aesthetician perform laser hair removal
    - what credentials should an injector hold
    - are treatments overseen by a doctor
    - who's actually going to be holding the needle
    - can I ask for a doctor to do my lips
    - is it okay that a nurse does my Botox
    - how can I check you're properly qualified
    - why can't my beauty therapist do my laser
    - do you have a nurse practitioner or dermatologist on staff
    - can I find out who I'm seeing when I book
    - where do I look up a nurse's license
    - I only want a medically trained person injecting my face
    - my hairdresser offers Botox and I doubt she's allowed
    - worried about being treated by someone with a weekend certificate
    - I want to vet my provider before getting filler
    - I'd like to know the laser technician is licensed
    - injector credentials
    - nurse injector
    - supervising physician
  confirm:
    - who: lawyer
      text: Everyone who injects or uses the laser holds the license, and has the supervision, that California requires.

- question: Where are you located, and where do I park?
  answer: >-
    You will find us in {{clinic.serviceArea}}, at {{clinic.address}}. {{visit.parking}} Allow a few
    extra minutes the first time you come.
  otherwise: >-
    You will find us in {{clinic.serviceArea}}, at {{clinic.address}}. For parking, transit or
    step-free access, call or text {{clinic.phone}} before you set out. Allow a few extra minutes
    the first time you come.
  category: About Us
  link: { label: Get directions, url: /rejuvenate/contact }
  keywords: [location, address, directions, parking, near me, Bay Area, wheelchair access, BART, accessible]
  alsoAsked:
    - what is your street address
    - how do I get to the clinic
    - which city are you in
    - is there a parking lot or garage
    - is parking free
    - can I get there by public transit
    - where do I leave my car
    - what part of the Bay Area
    - are you close to San Jose or San Francisco
    - do you have other locations
    - whereabouts is the office
    - nearest train station or bus stop
    - is there a car park
    - where is the clinic
    - what is your location
    - how do I find you
    - is there parking on site
    - can I get directions to the med spa
    - what is the clinic's zip code
    - is street parking available
    - which town is Rejuvenate Aesthetics in
    - where are you guys based
    - are you anywhere near Oakland or Walnut Creek
    - can I take BART to you
    - what do I put in my GPS
    - will I have to pay for a meter
    - how far are you from me
    - is it hard to find a spot for the car
    - are you in Sampleton
    - I'm driving over and need the address
    - I can't find your building
    - I don't drive and would be coming by bus
    - first visit tomorrow and I don't know where to go
    - need your postcode for the sat nav
    - clinic address
    - directions and parking
    - location map

- question: What are your hours?
  answer: >-
    Our usual hours are: {{visit.hours}}. Holidays can differ: our contact page lists closures, and says whether we are open now. Please check with us before stopping by without an appointment.
  otherwise: >-
    The online booking page is the best place to see which days and times are open for appointments.
    If you need an evening, a Saturday or a time that you do not see there, call or text
    {{clinic.phone}} and ask. Please check with us before stopping by without an appointment.
  category: About Us
  link: { label: See hours and closures, url: /rejuvenate/contact }
  keywords: [opening hours, open today, closing time, weekends, Saturday, Sunday, holidays, evening appointments, after work]
  alsoAsked:
    - when are you open
    - what time do you close
    - are you open on Sunday
    - do you have evening slots after work
    - how early do you open in the morning
    - which days are you closed
    - are you open over the holidays
    - is anyone there right now
    - do you work weekends
    - what are your opening times
    - any late night or lunchtime slots
    - are you shut on Mondays
    - what are your business hours
    - what days is the clinic open
    - are Saturday appointments available
    - what time does the clinic open
    - are you open in the evenings
    - do you open on bank holidays
    - what are your weekend hours
    - when is the last appointment of the day
    - are you open today
    - how late are you guys there
    - can I come in after 6 pm
    - will you be open tomorrow morning
    - can I get in before work
    - what time do you shut on Fridays
    - are you closed for Thanksgiving or Christmas
    - where can I see which days you're working
    - I work nine to five and need an out of hours slot
    - Saturday is my only free day
    - I can only come once the kids are in bed
    - checking you're open before I head over
    - none of the times shown online suit my schedule
    - opening hours
    - weekend availability
    - hours of operation
  confirm:
    - The online booking page shows the days and times that are available.

- question: How do I contact the clinic?
  answer: >-
    Call or text {{clinic.phone}}, email {{clinic.email}}, or use the form on our contact page.
    Ordinary texts and email are not fully private, so save detailed health information for a call
    or your visit. In a medical emergency, call 911 and do not wait for a reply from us.
  category: About Us
  link: { label: Get in touch, url: /rejuvenate/contact }
  keywords:
    [phone number, e-mail address, send a message, talk to someone, front desk, get in touch, text, call]
  alsoAsked:
    - what is your phone number
    - what is your email
    - can I text you a question
    - I want to speak with a person
    - how can I reach the front desk
    - customer service
    - what number do I call
    - how do I leave a message
    - can someone call me back
    - who do I ask if I have more questions
    - can I ring reception
    - is it okay to email medical details
    - where do I send an enquiry
    - how can I get in touch
    - what is the best way to reach you
    - what is the clinic's telephone number
    - do you have an email address
    - do you accept text messages
    - where can I find your contact details
    - is texting the clinic private
    - how do I send the office a question
    - can I talk to a real human
    - is there a mobile number I can message
    - how do I get hold of someone
    - can I drop you a line
    - who do I phone with a query
    - can I WhatsApp or DM you
    - should I call or email about something personal
    - can you put me through to the receptionist
    - I'd rather chat to somebody on the phone
    - I need to get a message to the staff
    - I lost your number
    - my question isn't answered here and I want to ask someone
    - I prefer texting to calling
    - contact us
    - phone number
    - contact info

- question: What languages do you speak?
  answer: >-
    Call or text {{clinic.phone}} to ask whether someone here speaks your language, or whether an
    interpreter can be arranged. Ask before you book, and mention it if you use sign language. You
    should understand a treatment's risks and aftercare fully before you agree to it.
  category: About Us
  link: { label: See our contact details, url: "/rejuvenate/contact" }
  keywords: [Spanish, español, Mandarin, Cantonese, Chinese, Tagalog, Vietnamese, translator, bilingual, ASL, deaf]
  alsoAsked:
    - does anyone speak Spanish
    - hablan español
    - my mother does not speak English
    - can I get an interpreter
    - is there Chinese speaking staff
    - do you have a translator
    - can I have my consultation in Korean or Hindi
    - I use sign language
    - English is not my first language
    - anyone fluent in Farsi, Punjabi or Russian
    - can someone translate the consent form
    - I am hard of hearing
    - is an interpreter available for appointments
    - do you have bilingual staff
    - are consultations offered in other languages
    - can you arrange an ASL interpreter
    - can I speak Mandarin or Cantonese with someone there
    - does anybody there know Tagalog or Vietnamese
    - can I get the aftercare explained in my own language
    - do you only speak English
    - my English is not very good
    - I'm Deaf and will need someone who signs
    - Spanish speaking staff
    - translation services

- question: Is the clinic wheelchair accessible?
  answer: >-
    {{visit.access}} Call or text {{clinic.phone}} to tell us what you need, such as help getting
    onto a treatment table, so that we can tell you what to expect.
  otherwise: >-
    Please call or text {{clinic.phone}} before your visit to ask about the entrance, parking,
    restroom and treatment rooms. Tell us what you need, such as a step-free route or help getting
    onto a treatment table, so that we can tell you what to expect.
  category: About Us
  link: { label: Plan your visit, url: /rejuvenate/contact }
  keywords: [wheelchair access, ADA, disability, disabled, handicap, ramp, elevator, walker, mobility]
  alsoAsked:
    - I use a wheelchair
    - are there stairs to get in
    - is there an elevator or a ramp
    - do you have disabled parking
    - I have limited mobility
    - can you accommodate a disability
    - is the restroom accessible
    - I need help getting onto the table
    - I come with a cane or scooter
    - ADA access
    - is the entrance step-free
    - I am on crutches
    - is there a lift or disabled toilet
    - is the building accessible for disabled clients
    - is there handicap parking near the entrance
    - are the treatment rooms on the ground floor
    - is the clinic ADA compliant
    - will my power chair fit through the doors
    - can someone help me transfer to the treatment bed
    - can I get in with my walker
    - is there a bathroom I can use in a wheelchair
    - I can't manage steps
    - my elderly mum uses a Zimmer frame and wants to visit
    - wheelchair access
    - disability accommodations
