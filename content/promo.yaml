# The popup on the home page. It opens `offerUrl` from clinic.yaml. Set `show: false` to hide it.
# A price of 0 is shown as "Free".
# To run it between two dates, both included, remove the # from these. It then comes and goes by itself.
# starts: 2027-02-01
# ends: 2027-02-14
show: true
title: Special offer
items:
  - name: Dermaplaning facial
    price: 210
  - name: LED therapy
    price: 49
saving: 161

confirm:
  - The two items are offered together, and any condition is stated in `terms`.
  - who: lawyer
    text: The offer's prices are current, and the saving is measured against a price charged in the last three months.
