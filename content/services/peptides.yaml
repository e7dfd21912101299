name: Peptide Therapy
alsoKnownAs: [peptides, peptide injections]
shortDesc: >-
  Coming Soon. Join the waitlist, and see what to ask about peptides in the meantime.
description: >-
  Peptide therapy is not yet available at {{clinic.name}}. Join the waitlist, and learn what to ask
  any provider before you try peptides.
image:
  file: services/peptides.svg
  alt: "A sheer curtain half veils an amber bottle, with a chain of pearl and gold beads below."
comingSoon: true

tagline: Not here yet, and worth understanding first.
intro: >-
  We do not offer peptide therapy today. You can join the waitlist to hear when that changes, and
  use the questions below wherever you are considering it.
textTopic: the peptide therapy waitlist

facts: {}

about:
  title: Why this page says “soon”
  paragraphs:
    - >-
      Peptides are short chains of amino acids, the same building blocks that make up proteins.
      The word covers thousands of different substances, so it tells you very little about what
      any one of them does.
    - >-
      Many of those promoted for wellness are unapproved, and federal rules on which ones a
      pharmacy may prepare have been shifting. Until we can say exactly what we will offer, we are
      naming no products, benefits or start date.
evidence: >-
  Some peptide medicines are FDA-approved for specific conditions, but that approval says nothing
  about the others. For many sold online or in clinics, the research is mostly in animals or in the
  laboratory. The FDA has raised concerns about several compounded peptides, including immune
  reactions, impurities and too little human safety information.

sections:
  - type: waitlist
    title: Join the waitlist
    intro: >-
      Call, text or email with your name and the best way to reach you. Joining does not commit
      you to treatment.
  - type: options
    title: Five questions for any peptide provider
    intro: A careful clinic will be glad you asked.
    items:
      - title: What exactly is it?
        description: >-
          Get the name and dose of every ingredient in writing, especially for a "stack" or house
          blend.
      - title: Is it FDA-approved for my purpose?
        description: >-
          Terms like "pharmaceutical grade" and "made in an FDA-registered facility" do not mean
          approved.
      - title: Has it been tested in people?
        description: >-
          Look for controlled human trials of the same substance, given the same way, for the same
          goal.
      - title: Who makes it?
        description: >-
          It should come by prescription from a licensed pharmacy. Never inject anything labeled
          "for research use only."
      - title: Who looks after me if something goes wrong?
        description: >-
          Find out who the prescriber is, what will be monitored and whom to call at night.

whoShouldWait:
  - Anyone who is pregnant, breastfeeding or planning a pregnancy.
  - >-
    Anyone with cancer, now or in the past, who has not consulted their oncology team.
  - Children and teenagers.
  - Drug-tested athletes, because many peptides are banned in sport.
related: [holistic-consultation, glp1, micb12]
closing:
  title: Start with the goal instead
  text: >-
    Whatever made you look up peptides, there may be a better-studied way to approach it now. We
    would be glad to hear what it is.
sources:
  - title: >-
      FDA: Certain Bulk Drug Substances for Use in Compounding that May Present Significant Safety
      Risks
    url: https://fda.gov/drugs/compounding/safety-risks-associated-certain-bulk-drug-substances-nominated-use-compounding
confirm:
  - >-
    That the page's explanation of why peptide therapy is not offered yet is the clinic's own, and
    that no start date is set.
  - That someone keeps the waitlist, and that joining carries no commitment.
  - who: clinician
    text: >-
      The current FDA compounding status of any peptide, before it is named or offered.
