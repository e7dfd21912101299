# What a client needs in order to come in. Delete any part, and the site says to ask you instead.
# These are samples: put in the real ones, then delete the next line.
sample: true

# Write "9am-5pm", "9am-1pm, 2pm-6pm", "closed" or "by appointment".
hours:
  monday: closed
  tuesday: 10am-6pm
  wednesday: 10am-6pm
  thursday: 10am-7pm
  friday: 10am-6pm
  saturday: 9am-2pm
  sunday: closed

# Each leaves the site once it is past. `to` is the last day. For a short day, add `hours: 10am-2pm`.
closures:
  - from: 2026-12-24
    to: 2026-12-26
    reason: Christmas
  - from: 2027-01-01
    reason: New Year's Day
  - from: 2027-11-25
    to: 2027-11-27
    reason: Thanksgiving

parking: Parking is free in the lot behind the building, and the entrance is on that side.
access: The entrance, restroom and treatment rooms are on the ground floor, with no steps.

# For search engines. In Google Maps, press and hold on your door to see the two numbers.
coordinates: { latitude: 37.9, longitude: -122 }

profiles:
  - { name: Instagram, url: "https://instagram.example.com/rejuvenate" }
  - { name: Google reviews, url: "https://maps.example.com/rejuvenate" }
  - { name: Yelp, url: "https://yelp.example.com/rejuvenate" }

confirm:
  - The hours, closures, parking, access and coordinates are the clinic's own.
