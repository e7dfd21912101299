# These profiles are samples: the people are made up.
# Replace them with your own staff before the site goes live, and leave `sample: true` off the real
# ones. Give each person's name, license type and degree exactly as they hold them. `file` is a path
# inside content/images. `performs` lists the files in services/ whose pages name this person.
# To hide the section, replace the list with [].

- name: Jordan Sample
  title: Medical Director
  credentials: MD, Physician
  license: { type: Physician and Surgeon, number: "A 000000" }
  performs: [threads, joint-therapy, hair-restoration, glp1, toxin, fillers]
  bio: >-
    Jordan oversees the clinic's medical treatments and likes a consultation with plenty of
    questions in it. Expect a plain account of what a treatment can do, what it cannot, and when it
    is better to wait.
  image:
    file: team/sample-1.svg
    alt: "Olive branches in a round, ribbed ivory vase."
  sample: true

- name: Avery Example
  title: Nurse Injector
  credentials: RN, Registered Nurse
  license: { type: Registered Nurse, number: "000000" }
  performs: [toxin, fillers, microchanneling, candela-laser, vamp, lumenvy, nad, micb12]
  bio: >-
    Avery starts by watching how your face moves when you talk and laugh, and prefers small,
    considered steps. If needles make you nervous, say so, and you will be talked through each one
    at your own pace.
  image:
    file: team/sample-2.svg
    alt: "White magnolias in a terracotta vase."
  sample: true

- name: Riley Placeholder
  title: Holistic Skin Care Specialist
  credentials: Licensed Esthetician
  license: { type: Esthetician, number: "Z 000000" }
  performs: [glo2facial, osmosis-facials, dermaplaning, exosome-facial, waxing, holistic-consultation]
  bio: >-
    Riley gives facials and guides clients through the acne program, asking about sleep, stress and
    meals as well as what is on the bathroom shelf. The aim is a routine simple enough to keep on a
    busy weeknight.
  image:
    file: team/sample-3.svg
    alt: "Eucalyptus stems in a clear glass vase of water."
  sample: true
