# The policies page and the FAQs quote these. Delete any one, and the site says to ask you instead.
# These are samples: put in the real ones, then delete the next line.
sample: true

cancellation: >-
  Cancel or move a visit at no charge until 24 hours before it starts. With less notice, or if you do
  not come, the fee is $50.

deposits: >-
  Injections and laser sessions need a $50 deposit when you book. It counts toward your treatment,
  and we refund it if you cancel in time.

payment: >-
  We take credit and debit cards, Apple Pay and cash. Payment is due at the end of your visit.

giftCards: >-
  Gift cards are sold at the front desk in any amount. They do not expire, and can be spent on
  treatments or products.

# Add any others like this:
# others:
#   - title: Arriving late
#     description: What happens if a client is late.

confirm:
  - The policies are the clinic's own, and agree with the booking page.
