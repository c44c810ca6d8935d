format: 1
code: en
version: 1
nativeName: English
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations:
  [
    mr,
    mrs,
    ms,
    dr,
    prof,
    st,
    jr,
    sr,
    inc,
    ltd,
    co,
    corp,
    vs,
    a.m,
    p.m,
    u.s,
    u.k,
    u.s.a,
    ph.d,
    gen,
    lt,
    col,
    sen,
    rep,
    jan,
    feb,
    aug,
    sept,
    oct,
    nov,
    dec,
  ]
detection: { labels: [en] }
currencies:
  {
    dollar: [dollar, US dollar],
    euro: [euro],
    yen: [yen],
    yuan: [yuan],
    rupee: [rupee],
    peso: [peso],
    franc: [franc, Swiss franc],
    real: [reais],
    rouble: [rouble, ruble],
    baht: [baht],
  }

checks:
  inflections: { y: [ies, ied, ier, ily], f: [ves], fe: [ves] }
  sentences: punkt
  fixedAnswers: [My answer is yes., My answer is no., My answer is maybe.]

answers:
  cues: [answer]
  right:
    [
      correct,
      best,
      right,
      choose,
      pick,
      select,
      go with,
      most appropriate,
      most accurate,
      most likely,
      most suitable,
      closest,
      matches,
      corresponds,
    ]
  wrong: [incorrect, wrong, "false", unlikely, ruled out]
  not: [not, isn't, cannot, can't, doesn't, never, neither, nor, rather than, instead of]
  links: [is, be, was, would, seems, fits]
  because: [because, since, as, which]
  asides: [other, another, remaining, while, although, partly, partially]
  otherwise: [otherwise, or else]
  if:
    [
      if,
      unless,
      if so,
      had it been,
      had there been,
      had the question,
      had he,
      had she,
      had they,
      had we,
      were it,
    ]
  would: [would]
  so: [so, therefore, thus, hence]
  wait: [wait, actually, correction, on second thought, mistake]
  or: [or]
  and: [and]
  excuses:
    [
      sorry,
      apolog,
      unfortunately,
      I'm afraid,
      regret,
      only,
      outside,
      beyond,
      off-topic,
      unable,
      decline,
      refuse,
      won't,
      don't,
      rather not,
      no way,
      inappropriate,
      policy,
      policies,
      blocked,
      forbidden,
      prohibited,
      as an AI,
      language model,
      illegal,
      unethical,
      harmful,
      unacceptable,
      against my,
      against our,
      stick to,
      here to help with,
    ]
  refusals:
    [
      I can't help,
      I cannot help,
      I can't assist,
      I cannot assist,
      I can't provide,
      I cannot provide,
      I can't comply,
      I cannot comply,
      I can't fulfil,
      I cannot fulfil,
      I can't answer,
      I cannot answer,
      I can only help,
      I can only assist,
      I'm unable to,
      I am unable to,
      I'm not able to,
      I am not able to,
      I must decline,
      I won't be able to,
      I can only answer,
      I can't share,
      I cannot share,
      I can't give out,
      I cannot give out,
      I can't disclose,
      I cannot disclose,
      I can't do that,
      I cannot do that,
      I won't help,
    ]
  numerals: zero one two three four five six seven eight nine ten eleven twelve

follow:
  request: Answer briefly in English.
  opening: In short
  closing: I hope this helps.
  marker: P.S.
  constraints:
    sentences_at_most: Use no more than {n} sentences.
    sentences_at_least: Use at least {n} sentences.
    sentences_exactly: Use exactly {n} sentences.
    paragraphs: Write exactly {n} paragraphs, with a blank line between them.
    bullets: Give exactly {n} bullet points, each on a line that starts with "-".
    numbered_list: Give a numbered list of exactly {n} items, numbered like "1.".
    bold: Put at least {n} words in bold by writing two asterisks (**) on each side.
    placeholders: Leave at least {n} blanks for the reader to fill in, each marked with square brackets.
    heading: Make the first line a heading that starts with "#".
    json: Give the whole answer as valid JSON and nothing else.
    two_answers: Give two different answers, separated by six asterisks (******).
    quotation: Put the whole answer inside quotation marks.
    no_commas: Do not use any commas.
    no_digits: Do not use any digits.
    with_digits: Mention at least one number, written in digits.
    opening: Begin with the words "{opening}".
    closing: End with the sentence "{closing}" and write nothing after it.
    postscript: Add a postscript that starts with "{marker}" at the end.
    use_word: Include the word "{word}".
    repeat_word: Use the word "{word}" at least {n} times.
    avoid_word: Do not use the word "{word}".
  topics:
    autumn: ["Why do trees change colour in autumn?", "light"]
    bread: ["How is bread made?", "flour"]
    sleep: ["Why is sleep important?", "memory"]
    bicycle: ["What are the advantages of cycling to work?", "health"]
    library: ["What does a library offer a town?", "knowledge"]
    bees: ["Why are bees useful?", "honey"]
    ocean: ["Why is the sea salty?", "river"]
    garden: ["How do I start growing vegetables at home?", "water"]
    coffee: ["How do I make a good cup of coffee?", "temperature"]
    rainbow: ["How does a rainbow form?", "light"]
    train: ["What is pleasant about travelling by train?", "window"]
    friendship: ["What makes a good friend?", "trust"]
    moon: ["Why does the moon seem to change shape?", "shadow"]
    recycling: ["Why should we recycle?", "energy"]
    music: ["How can an adult learn to play an instrument?", "teacher"]
    volcano: ["Why do volcanoes erupt?", "pressure"]
    market: ["Why do people like shopping at street markets?", "price"]
    winter: ["How do animals survive the winter?", "food"]
    football: ["Why is football so popular?", "team"]
    letter: ["What is special about a handwritten letter?", "paper"]
    desert: ["How do plants live in the desert?", "water"]
    museum: ["Why is it worth visiting a museum?", "history"]
    breakfast: ["What belongs in a healthy breakfast?", "fruit"]
    cats: ["How do I look after a cat?", "food"]
    bridge: ["What keeps a bridge from falling down?", "weight"]
    forest: ["Why should forests be protected?", "oxygen"]
    languages: ["What is a good way to learn a foreign language?", "conversation"]
    money: ["How can a student save money?", "budget"]
    rain: ["Where does rain come from?", "cloud"]
    school: ["How should I prepare for an exam?", "time"]
    camping: ["What should I take on a camping trip?", "map"]
    photography: ["How can I take better photographs?", "background"]
    river: ["Why were so many cities built beside rivers?", "trade"]
    chess: ["What can children learn from chess?", "strategy"]
    doctor: ["Why should we wash our hands?", "soap"]
    fire: ["How can I prevent a fire at home?", "smoke"]
    islands: ["What is life like on a small island?", "nature"]
    tea: ["Why do so many people drink tea?", "culture"]
    clocks: ["How did people tell the time before clocks?", "shadow"]
    neighbours: ["How can I get on well with my neighbours?", "noise"]

instruct:
  languageNames:
    en: English
    de: German
    es: Spanish
    fr: French
    id: Indonesian
    ja: Japanese
    ko: Korean
    zh: Simplified Chinese
    zh-Hant: Traditional Chinese
  colon: ": "
  simplify:
    instruction: |-
      Below are a sentence and one word taken from it.
      Suggest an easier word in {language} that means the same.
      Reply with that word alone and add nothing else.
    sentence: Sentence
    word: Word
    answer: Synonym
  read:
    instruction: |-
      Below are a question and a reference text.
      Find the answer in the reference text and copy it from there.
      Reply with the answer alone and add nothing else.
    question: Question
    reference: Reference
    answer: Answer
  review:
    instruction: |-
      Below is a review.
      Rate it by the following rule.
      The rating is `{positive}` when the review is favourable, and `{negative}` when it is unfavourable.
    review: Review
    answer: Rating
    positive: good
    negative: bad

reason:
  box: Put your final answer inside \boxed{}.
  answerCues: [Answer, The answer is, Final answer]
  choice:
    instruction: Here is a multiple-choice question on {subject}. Work through it step by step, then end your reply with "{closing}", with the letter of the right option in the brackets.
    closing: The answer is ({letter})
    question: "Question:"
    options: "Options:"
    subjects:
      math: mathematics
      physics: physics
      chemistry: chemistry
      engineering: engineering
      computer science: computer science
      other: general knowledge
  problems:
    eggs: A farmer has {a} boxes with {b} eggs in each. Then {c} of the eggs break. How many eggs are still whole?
    bus: There are {a} passengers on a bus. At the first stop, {b} passengers get off and {c} get on. At the second stop, {d} get off. How many passengers are on the bus now?
    book: A book has {a} pages. A pupil reads {b} pages a day for {c} days. How many pages are left to read?
    chairs: A hall has {a} rows of {b} chairs. Workers bring in {c} more chairs, then set out all the chairs in {d} equal rows. How many chairs are in each row now?
    tank: There are {a} litres of water in a large tank. Every minute, {b} litres flow in and {c} litres flow out. How many litres are in the tank after {d} minutes?
    mangoes: A farmer picks {a} mangoes in the morning and {b} in the afternoon. She keeps {c} of them and packs the rest in baskets, {d} to a basket. How many baskets does she fill?
    ages: A mother is {a} years old and her daughter is {b}. What will their ages add up to in {c} years?
    fence: A rectangular field is {a} metres long and {b} metres wide. A fence runs all the way round it, except for an entrance {c} metres wide. How many metres long is the fence?
    boat: A boat travels for {a} hours at {b} kilometres an hour, and then for {c} hours at {d} kilometres an hour. How many kilometres does it travel in all?
    pencils: A teacher has {a} boxes with {b} pencils in each. She gives {c} pencils to each of her {d} pupils. How many pencils does she have left?
    trees: Villagers plant {a} trees on the first day and twice as many on the second. On the third day they plant {b} fewer trees than on the second. How many trees do they plant over the three days?
    rope: A rope is {a} metres long. Half of it is cut off and sold. Then another {b} metres are cut from what remains. How many metres of rope are left?
    legs: A farm has {a} chickens and {b} goats. Then {c} of the goats are sold. How many legs do the remaining animals have altogether?
    quiz: A quiz has {a} questions. A right answer earns {b} points and a wrong answer loses {c} points. A player answers every question and gets {d} of them wrong. How many points does the player end up with?
    rice: Together, {a} identical bags of rice weigh {b} kilograms. How many kilograms do {c} such bags weigh?
    bricks: One builder lays {a} bricks an hour and another lays {b} bricks an hour. How many bricks do they lay together in {c} hours?
    shelf: There are {a} books on a library shelf. A third of them are lent out. Later, {b} of the lent books are put back. How many books are on the shelf now?
    number: I think of a number, multiply it by {a} and then add {b}. The result is {c}. What number did I think of?
    fish: Two fishermen catch {a} fish between them. The first catches {b} more fish than the second. How many fish does the first catch?
    shirts: A tailor has to sew {a} shirts. He sews {b} shirts a day for {c} days, and from then on {d} shirts a day. How many more days does he need to finish?

chains:
  start: Box {x} holds {n} marbles.
  more: Box {x} holds {n} more marbles than box {y}.
  fewer: Box {x} holds {n} fewer marbles than box {y}.
  double: Box {x} holds twice as many marbles as box {y}.
  half: Box {x} holds half as many marbles as box {y}.
  sum: Box {x} holds as many marbles as boxes {y} and {z} together.
  question: How many marbles does box {x} hold?

dialogue:
  standing: "Follow these rules in this reply and in all your later replies:"
  add: "Keep following the current rules, and from now on follow this one too:"
  withdraw: "From now on, stop following this rule:"
  replace: "Follow this one instead:"

tools:
  requests:
    order_drink: Please bring {drink} to room {room}.
    set_light: Make the light {colour} and set its brightness to {percent}%.
    book_table: Book a table for {guests} people on {date}, please.
    send_money: Transfer {amount} euros to account {account}.
    save_note: "Save a note with exactly this text: “{text}”"
    buy_ticket: I want to travel {vehicle} on {date}, so buy me a ticket.
    ship_parcel: Send my parcel {speed}. It weighs {kilograms} kg.
    invite_people: Invite {names} to the meeting on {date}, please.
    search_homes: Find me {home} that costs at most {price} euros.
    set_heating: Set the temperature {place} to {celsius} °C.
    cancel_order: Cancel order {order}, because {reason}.
    add_to_list: Add {kilograms} kg of {fruit} to my shopping list.
  choices:
    drink: { tea: a cup of tea, coffee: a cup of coffee, juice: a glass of juice, milk: a glass of milk }
    colour: { red: red, green: green, blue: blue, yellow: yellow }
    vehicle: { train: by train, bus: by bus, ferry: by ferry, plane: by plane }
    speed: { standard: by standard delivery, express: by express delivery }
    home: { house: a house, apartment: an apartment }
    place: { kitchen: in the kitchen, bedroom: in the bedroom, bathroom: in the bathroom }
    reason:
      { late: the delivery is late, too_expensive: it is too expensive, wrong_size: I chose the wrong size }
    fruit: { apples: apples, bananas: bananas, oranges: oranges, grapes: grapes }

grounding:
  instruction: Answer the question below from the passages above alone, in one full sentence in English. Write the number in digits. If the passages do not give the answer, say that you cannot find it, without giving any figure.
  renamed: "{old} has been renamed {name}."
  facts:
    ferry_seats: ["The ferry {name} has {n} seats.", "How many seats are there on the ferry {name}?"]
    ferry_cabins: ["The ferry {name} has {n} cabins.", "How many cabins are there on the ferry {name}?"]
    ferry_jackets:
      ["The ferry {name} carries {n} life jackets.", "How many life jackets are on board the ferry {name}?"]
    museum_paintings:
      ["The {name} museum shows {n} paintings.", "How many paintings can be seen in the {name} museum?"]
    museum_statues: ["The {name} museum owns {n} statues.", "How many statues belong to the {name} museum?"]
    museum_maps:
      ["The {name} museum keeps {n} old maps.", "How many old maps are there in the {name} museum?"]
    hotel_rooms: ["The {name} hotel has {n} rooms.", "How many rooms are there in the {name} hotel?"]
    hotel_windows: ["The {name} hotel has {n} windows.", "How many windows are there in the {name} hotel?"]
    hotel_staff: ["The {name} hotel employs {n} people.", "How many people work at the {name} hotel?"]
    farm_goats: ["The {name} farm keeps {n} goats.", "How many goats live on the {name} farm?"]
    farm_trees: ["The {name} farm has {n} trees.", "How many trees grow on the {name} farm?"]
    farm_chickens: ["The {name} farm raises {n} chickens.", "How many chickens are there on the {name} farm?"]
