# The site cannot be deployed until this file is filled in. `npm run launch-check` says what is left.

# What a licensed clinician has read. `npm run review-pack` prints it for them, and
# `npm run sign-off` records it here. A part that is changed afterward must be read again.
signed:

# Or record a whole area by hand, as in  treatments: { by: "Pat Lee, MD", on: 2027-01-31 }
# Later changes then go unnoticed. These lines count only while nothing is under `signed`.
reviewed:
  treatments: # content/services and content/acne.yaml
  faqs: # content/faqs
  finder: # content/finder.yaml
  evidence: # content/checker

# `npm run launch-check` prints each claim with a code. Once a claim is true, add its code here on a
# line of its own, as in "  - claim-1a2b3c4d". If it is not true, change the page that makes it.
# A claim that is reworded gets a new code, and must be confirmed again.
confirmed:
