hero:
  eyebrow: Aesthetics · Skincare · Wellness
  headline: Your own face,
  accent: on a good day.
  intro: >-
    Botox, facials, laser and skincare in {{clinic.serviceArea}}, explained in plain words and
    planned around you. Your first consultation costs nothing.

philosophy:
  title: Good care should leave you looking like you, and knowing why.
  paragraphs:
    - >-
      {{clinic.name}} looks after people from {{clinic.address.town}} and across
      {{clinic.serviceArea}}. We think of skin as part of your health, so we ask about your
      routine, your medicines and your calendar before we talk about treatments.
  principles:
    - title: Listen first
      description: You tell us what you notice and what you would rather leave alone. The plan starts there.
    - title: Say what is known
      description: Every treatment page gives the evidence, the side effects and who should wait, beside the benefits.
    - title: Start small
      description: It is easier to add than to undo. Sometimes the right first step is a sunscreen.

confirm:
  - The philosophy and its three principles describe how the clinic works.
  - A first consultation is free, as the booking buttons say.
  - who: lawyer
    text: You can support the "RARE TREATMENT" badge on each service marked `featured`, and "Most Popular" on laser hair removal.
  - who: lawyer
    text: The privacy page is true of the clinic's own practice. Requests are used only to reply, and are never sold.
