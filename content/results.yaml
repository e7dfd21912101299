# Before-and-after photographs. With none here, the site has no gallery.
#
# Use only real, unedited photographs, taken from the same angle in the same light, with the person's
# written consent. Put them in content/images/results, and copy this for each pair, without the #:
#
# - service: fillers
#   procedure: One syringe of filler in the lips
#   shows: patient
#   consent: { signed: 2026-11-02, record: Photo consent form 14 }
#   before: results/lips-1-before.jpg
#   after: results/lips-1-after.jpg
#   timing: Two weeks later
#
# `shows` is "patient" only if the clinic itself did this procedure on this person. Anyone else is a
# "model". `consent` and the files' names are never shown to visitors. Keep names out of both.
