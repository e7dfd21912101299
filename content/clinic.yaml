# The clinic's details. Every page, link and answer takes them from here.
# These are samples: put in the real ones, then delete the next line.
sample: true

name: Rejuvenate Aesthetics
shortName: Rejuvenate
siteUrl: https://www.example.com

# One number, for calls and texts.
phone: "(925) 555-0142"
email: hello@example.com
address:
  street: 100 Sample Street
  town: Sampleton
  state: CA
  zip: "94500"
serviceArea: the East Bay
timeZone: America/Los_Angeles

bookingUrl: https://booking.example.com/rejuvenate
offerUrl: https://booking.example.com/rejuvenate/offer

# The physician who answers for the clinic's medical care. The footer and the team page name them.
responsiblePhysician: Jordan Sample, MD

# California requires these two notices. The footer shows each once its # is removed.
# practiceNotice: The medical practice of (physician's name), or (permit name and number)
# openPaymentsUrl: https://openpaymentsdata.cms.gov
