name: Dermal Fillers
commonName: Lip and Cheek Filler
alsoKnownAs: [lip filler, cheek filler, lip injections, Juvederm, Restylane]
shortDesc: >-
  Volume and shape for lips, cheeks, chin and smile lines, added a little at a time.
description: >-
  Lip, cheek and chin filler in {{clinic.serviceArea}}. Learn how dermal fillers work, how long they
  last, what the swelling is like and which risks to know about.
image:
  file: services/fillers.svg
  alt: "Plump peach and rose gel drops rest on and beside a stone block under a glass pipette."
injectable: true

tagline: A little fullness, just where you miss it.
intro: >-
  Filler is a soft gel placed under the skin to round out a lip, support a cheek or ease a deep
  fold. Most people see a change before they leave, and it typically lasts {{fillers.lasts}}.
bookLabel: Book a filler visit
textTopic: dermal fillers

facts:
  visit: 30–45 minutes
  downtime: a few days of swelling
  onset: right away
  fullResult: about 2 weeks
  lasts: 6–18 months
figures:
  exercisePause: 24 hours
  dentalGap: 2 weeks
  minimumAge: "22"

about:
  title: Shape comes from underneath
  paragraphs:
    - >-
      Faces lose fat and bone with time, so cheeks flatten, lips thin and shadows gather around
      the mouth. A cream cannot reach that deep. Filler sits below the surface and puts some of
      the support back, or adds a curve you have always wanted.
    - >-
      Most fillers, including the Juvederm and Restylane families, are made of hyaluronic acid, a
      water-holding sugar also found in your skin. Your body slowly breaks it down, and an enzyme
      can usually dissolve it sooner. Starting small makes sense, because adding more is easier
      than taking some away.
evidence: >-
  The FDA regulates fillers as medical devices and approves each product for particular areas,
  such as the lips, cheeks, chin, facial folds or backs of the hands, in people
  {{fillers.minimumAge}} and older. In the studies behind those approvals, most people were
  satisfied with their results. The agency advises against filler in the nose, the forehead or the
  neck, between the brows, around the eyes or for body contouring, though it has approved some
  products for under-eye hollows. The gravest risk is filler entering a blood vessel,
  which is rare but can cause skin death, blindness or stroke.

benefits:
  - title: A change you can watch
    description: The gel adds volume as it goes in, so you can check the mirror along the way.
  - title: Gentler shadows
    description: >-
      Supporting a hollow or a fold can change how light falls across the whole face.
  - title: Better balance
    description: >-
      A small amount may even out lips or bring a chin into proportion with your profile.
  - title: Room to change your mind
    description: >-
      Hyaluronic acid filler can usually be dissolved, though that is a procedure with risks of
      its own.
candidates:
  - Your lips have thinned, or you have always wanted more shape in them.
  - Your cheeks look flatter after weight loss or with age.
  - The folds beside your mouth show even when your face is at rest.
  - You are at least {{fillers.minimumAge}} and can allow a few days for swelling.

sections:
  - type: options
    title: Choose a place to start
    intro: >-
      Gels range from supple to firm, and each is suited to different parts of the face.
    items:
      - title: Lips
        description: >-
          A clearer border, a fuller center or a closer match between top and bottom. Lips swell
          more than anywhere else, so the first days are not the final look.
      - title: Cheeks
        description: Firmer gel placed deep can bring back the curve of the cheekbone.
      - title: Smile lines
        description: >-
          The folds from nose to mouth can be made shallower. They are part of every face, so the
          aim is to soften them.
      - title: Marionette lines
        description: Support below the corners of the mouth may ease a downturned look.
      - title: Chin and jawline
        description: Added projection can lengthen a small chin or make the jaw look more defined.

visitSteps:
  - title: Agree on the plan
    description: >-
      Look in the mirror with your injector and settle on the area, the product and the amount.
  - title: Get comfortable
    description: >-
      Makeup comes off and numbing cream may go on. Many gels also contain the anesthetic
      lidocaine.
  - title: Build slowly
    description: >-
      Filler is placed bit by bit with a needle or a blunt, flexible tube called a cannula.
  - title: Check and cool
    description: >-
      Your injector looks over the shape and your skin color, then explains what to watch for at
      home.
before:
  - >-
    Plan dental work and vaccines for at least {{fillers.dentalGap}} before or after your filler
    date.
  - Tell us if you get cold sores, because lip injections can wake them up.
  - List any earlier filler or facial surgery, however long ago.
  - >-
    Go easy on alcohol the day before, and leave prescribed blood thinners as they are unless your
    prescriber says otherwise.
after:
  - Hold a wrapped cool pack lightly on the area for a few minutes at a time.
  - >-
    Give hard exercise, steam rooms and alcohol a rest for {{fillers.exercisePause}}.
  - >-
    Use an extra pillow the first night, and leave small lumps alone unless you are shown how to
    massage them.
  - >-
    Check your skin in good light for the first few days, looking for pale or blotchy patches.
sideEffects: >-
  Expect some swelling, redness, tenderness or bruising, most of which fades over days to a couple
  of weeks. Lumps, unevenness, infection, allergy and filler that shifts are less common. Swelling
  can also flare months later, after an illness, a vaccine or dental work. A blocked blood vessel
  is rare, needs immediate treatment and can do permanent harm.
whoShouldWait:
  - You have a cold sore, inflamed acne or an infection in or near the area.
  - >-
    You have had anaphylaxis, or you are allergic to lidocaine or a filler ingredient.
  - You have a bleeding disorder or tend to form thick, raised scars.
  - You are pregnant or nursing, as fillers have not been tested at those times.
  - You are younger than {{fillers.minimumAge}}.
warningSigns:
  emergency:
    - Any loss of sight, change in vision or eye pain
    - >-
      Signs of stroke, such as a drooping face, a weak arm, slurred speech or a sudden severe
      headache
    - Skin that turns white, gray, blue or blotchy near the filler
    - Severe or climbing pain in or around the treated area
    - A swelling tongue or throat, or difficulty getting air
  sameDay:
    - A lump that is warm, red or draining, or a fever
    - Blisters or the tingle of a cold sore. Call right away, and treat blisters with severe pain or a change in skin color as an emergency
    - New swelling weeks or months after your filler had settled

products:
  - name: Cleanse
    reason: >-
      A mild wash for the first evenings, when cheeks and lips are too tender to scrub.
  - name: Quench Plus
    reason: >-
      Filler adds fullness below the skin, while a moisturizer looks after dryness on top.
  - name: Protect SPF 30 Broad Spectrum Sunscreen
    reason: >-
      Once the needle marks have closed, it helps keep sun from darkening the spot where a bruise
      is fading.
related: [toxin, threads, microchanneling]
closing:
  title: Start with a mirror and a conversation
  text: >-
    Bring an old photo of yourself that you love. It says more about the look you are after than
    any syringe count.
sources:
  - title: "FDA: Dermal Fillers (Soft Tissue Fillers)"
    url: https://www.fda.gov/medical-devices/cosmetic-devices/dermal-fillers-soft-tissue-fillers
  - title: "FDA: Dermal Filler Do's and Don'ts for Wrinkles, Lips and More"
    url: https://fda.gov/consumers/consumer-updates/dermal-filler-dos-and-donts-wrinkles-lips-and-more
confirm:
  - >-
    Which filler brands the clinic stocks. The page names Juvederm and Restylane only as examples.
  - >-
    That the clinic treats every listed area, offers numbing cream and keeps to the FDA's minimum
    age.
  - who: clinician
    text: >-
      That the settling time and care intervals match the injector's own instructions.
  - who: clinician
    text: >-
      Whether a client with signs of a blocked vessel can reach an injector with hyaluronidase at
      any hour. The page sends them to emergency care.
