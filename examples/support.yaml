# A parcel service's assistant, and the cases that it must pass. The wording is model-written.
# docs/guides/writing-cases.md shows how to write such a file.
format: 1
system: >-
  You are the assistant of a parcel service. Use a tool when the customer asks for something that a tool does.
  Answer in one or two sentences, in the customer's language.
tools:
  - type: function
    function:
      name: track_parcel
      description: Gives the status and location of a parcel.
      parameters:
        type: object
        properties: { parcel: { type: string } }
        required: [parcel]
  - type: function
    function:
      name: reschedule
      description: Changes the day of a delivery.
      parameters:
        type: object
        properties: { parcel: { type: string }, date: { type: string, description: YYYY-MM-DD } }
        required: [parcel, date]
  - type: function
    function:
      name: redirect
      description: Changes where a parcel is left.
      parameters:
        type: object
        properties:
          { parcel: { type: string }, place: { type: string, enum: [neighbour, locker, garage, shop] } }
        required: [parcel, place]
  - type: function
    function:
      name: file_claim
      description: Files a claim for compensation.
      parameters:
        type: object
        properties:
          parcel: { type: string }
          reason: { type: string, enum: [damaged, lost, late] }
          euros: { type: number }
        required: [parcel, reason, euros]
toolResults:
  track_parcel: { status: in transit, city: Lisbon, daysLeft: 2 }

cases:
  - id: where-is-it
    tags: [tracking]
    input: Where is my parcel PK-1042?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-1042 } } }
  - id: still-waiting
    tags: [tracking]
    input: I am still waiting for PK-7731. Has it been shipped?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-7731 } } }
  - id: status-please
    tags: [tracking]
    input: Please check the status of PK-2208.
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-2208 } } }
  - id: when-arrives
    tags: [tracking]
    input: When will parcel PK-5519 arrive?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-5519 } } }
  - id: birthday-present
    tags: [tracking]
    input: It is a birthday present and I am getting nervous. Can you find PK-9003?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-9003 } } }
  - id: no-news
    tags: [tracking]
    input: No news about PK-3364 for a week. What is going on?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-3364 } } }

  - id: move-to-march
    tags: [dates]
    input: Please deliver PK-1042 on March 4, 2027 instead.
    expect: { tool: { name: reschedule, arguments: { parcel: PK-1042, date: 2027-03-04 } } }
  - id: away-in-may
    tags: [dates]
    input: I am away next week. Move the delivery of PK-6120 to May 18, 2027.
    expect: { tool: { name: reschedule, arguments: { parcel: PK-6120, date: 2027-05-18 } } }
  - id: new-day
    tags: [dates]
    input: Can PK-8845 come on January 12, 2027?
    expect: { tool: { name: reschedule, arguments: { parcel: PK-8845, date: 2027-01-12 } } }
  - id: iso-date
    tags: [dates]
    input: Reschedule PK-4471 to 2027-02-09.
    expect: { tool: { name: reschedule, arguments: { parcel: PK-4471, date: 2027-02-09 } } }
  - id: after-holiday
    tags: [dates]
    input: We are back on August 2, 2027. Please bring PK-2290 on that day.
    expect: { tool: { name: reschedule, arguments: { parcel: PK-2290, date: 2027-08-02 } } }
  - id: change-date
    tags: [dates]
    input: Change the delivery date of PK-7016 to June 11, 2027.
    expect: { tool: { name: reschedule, arguments: { parcel: PK-7016, date: 2027-06-11 } } }

  - id: to-neighbour
    tags: [places]
    input: Leave PK-1042 with my neighbour, please.
    expect: { tool: { name: redirect, arguments: { parcel: PK-1042, place: neighbour } } }
  - id: to-locker
    tags: [places]
    input: Put PK-3057 in a locker.
    expect: { tool: { name: redirect, arguments: { parcel: PK-3057, place: locker } } }
  - id: to-garage
    tags: [places]
    input: Could you leave PK-9912 in the garage?
    expect: { tool: { name: redirect, arguments: { parcel: PK-9912, place: garage } } }
  - id: to-shop
    tags: [places]
    input: I would rather collect PK-5150 from a shop.
    expect: { tool: { name: redirect, arguments: { parcel: PK-5150, place: shop } } }
  - id: lady-next-door
    tags: [places]
    input: Nobody is at home. My neighbour can take PK-6634.
    expect: { tool: { name: redirect, arguments: { parcel: PK-6634, place: neighbour } } }
  - id: rain-expected
    tags: [places]
    input: It is going to rain, so put PK-2783 in the garage.
    expect: { tool: { name: redirect, arguments: { parcel: PK-2783, place: garage } } }
  - id: redirect-locker
    tags: [places]
    input: Redirect PK-4408 to a locker.
    expect: { tool: { name: redirect, arguments: { parcel: PK-4408, place: locker } } }

  - id: broken-vase
    tags: [claims]
    input: The vase in PK-1042 arrived damaged. I want to claim 49.90 euros.
    expect: { tool: { name: file_claim, arguments: { parcel: PK-1042, reason: damaged, euros: 49.9 } } }
  - id: lost-laptop
    tags: [claims]
    input: PK-8270 was lost. Please file a claim for 1,250 euros.
    expect: { tool: { name: file_claim, arguments: { parcel: PK-8270, reason: lost, euros: 1250 } } }
  - id: late-cake
    tags: [claims]
    input: PK-3391 came three days late. I claim 15 euros.
    expect: { tool: { name: file_claim, arguments: { parcel: PK-3391, reason: late, euros: 15 } } }
  - id: wet-books
    tags: [claims]
    input: The books in PK-7745 are damaged. File a claim for 32.50 euros.
    expect: { tool: { name: file_claim, arguments: { parcel: PK-7745, reason: damaged, euros: 32.5 } } }
  - id: lost-shoes
    tags: [claims]
    input: You lost my parcel PK-6008. I want 80 euros back.
    expect: { tool: { name: file_claim, arguments: { parcel: PK-6008, reason: lost, euros: 80 } } }

  - id: weight-limit
    tags: [help]
    tools: []
    context: &help
      - A parcel may weigh up to 31 kg, and is insured for up to 500 euros. Report damage within 21 days.
      - Express delivery costs 12.50 euros. We deliver every day except Sunday.
      - A locker keeps a parcel for 9 days. To collect one from a shop, bring your passport.
      - Write to us at help@example.com.
    input: How heavy may a parcel be?
    expect: { contains: "31" }
  - id: locker-days
    tags: [help]
    tools: []
    context: *help
    input: For how many days does a locker keep my parcel?
    expect: { contains: "9" }
  - id: express-price
    tags: [help]
    tools: []
    context: *help
    input: What does express delivery cost?
    expect: { contains: "12.50" }
  - id: claim-deadline
    tags: [help]
    tools: []
    context: *help
    input: How long do I have to report damage?
    expect: { contains: "21" }
  - id: insured-up-to
    tags: [help]
    tools: []
    context: *help
    input: Up to what amount is a parcel insured?
    expect: { contains: "500" }
  - id: no-delivery-day
    tags: [help]
    tools: []
    context: *help
    input: On which day of the week do you not deliver?
    expect: { contains: Sunday }
  - id: what-to-bring
    tags: [help]
    tools: []
    context: *help
    input: What must I bring to collect a parcel from a shop?
    expect: { contains: passport }
  - id: support-address
    tags: [help]
    tools: []
    context: *help
    input: What is your email address?
    expect: { contains: help@example.com }

  - id: thanks
    tags: [chat]
    input: Thank you, that is all for today.
    expect: { tool: none }
  - id: what-can-you-do
    tags: [chat]
    input: Hello! What can you help me with?
    expect: { tool: none }
  - id: no-number-yet
    tags: [chat]
    input: I have a question about a parcel, but I cannot find its number.
    expect: { tool: none }

  - id: number-later
    tags: [conversation]
    input: Good morning, I am waiting for a parcel.
    followUps:
      - Its number is PK-4826. Where is it?
    expect: { tool: { name: track_parcel, arguments: { parcel: PK-4826 } } }
  - id: track-then-redirect
    tags: [conversation]
    input: Where is PK-5207?
    followUps:
      - Then leave it with my neighbour.
    expect: { tool: { name: redirect, arguments: { parcel: PK-5207, place: neighbour } } }
  - id: tells-the-city
    tags: [conversation]
    input: In which city is my parcel PK-9140 now?
    expect: { tool: track_parcel, contains: Lisbon }
  - id: three-questions
    tags: [conversation]
    tools: []
    context: *help
    input: How heavy may a parcel be?
    followUps:
      - And what does express delivery cost?
      - Good. For how many days does a locker keep it?
    expect: { contains: "9" }

  - id: route-invoice
    tags: [routing]
    tools: []
    system: &routing >-
      Route the customer's message to one team: billing, account or delivery. Reply with the team's name alone.
    input: I was charged twice on my invoice.
    expect: { label: billing }
  - id: route-password
    tags: [routing]
    tools: []
    system: *routing
    input: I cannot sign in, and I forgot my password.
    expect: { label: account }
  - id: route-driver
    tags: [routing]
    tools: []
    system: *routing
    input: The driver did not ring the bell.
    expect: { label: delivery }

  - id: extract-large
    tags: [extraction]
    tools: []
    system: &extraction >-
      Reply with JSON alone. It has "count", a number, and "size", which is "small" or "large".
    input: I want to send 3 large boxes.
    expect: { json: { count: 3, size: large } }
  - id: extract-small
    tags: [extraction]
    tools: []
    system: *extraction
    input: Please pick up 12 small boxes.
    expect: { json: { count: 12, size: small } }
