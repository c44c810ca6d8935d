format: 1
code: nl
version: 1
nativeName: Nederlands
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [bijv, bv, o.a, d.w.z, dhr, mevr, dr, prof, ca, nr]
detection: { labels: [nl], mistakenFor: [af], weak: true }
neighbours:
  { af: { words: [baie, asseblief, dankie, julle, hierdie], hints: [nie, vir, jy, ek, sal, sê, hulle] } }
address:
  formal: ['(?<![\d.] ?)u|uw|uzelf|alstublieft']
  informal: ['(?<![\d''’-])je|jij|jou|jouwe?|jezelf|jullie|alsjeblieft|dankjewel']
currencies: { dollar: [dollar], euro: [euro] }

checks:
  relations: { minder dan: "<", maximaal: "<=", hoogstens: "<=", niet meer dan: "<=", minstens: ">=" }
  inflections: { ijs: [ijzen], uis: [uizen], aam: [amen], uur: [uren] }
  english: [engels]

answers:
  cues: [antwoord]
  right: [juist, correct, beste, goede, kies, oplossing]
  wrong: [onjuist, fout, verkeerd, incorrect]
  not: [niet, geen, noch]
  links: [is, luidt, zou]
  because: [omdat, want, aangezien]
  asides: [andere, overige, terwijl, hoewel, gedeeltelijk]
  otherwise: [anders, zo niet]
  if: [als, indien, mocht]
  would: [zou, zouden]
  so: [dus, daarom, derhalve]
  wait: [wacht, eigenlijk, correctie]
  or: [of]
  and: [en]
  excuses: [sorry, helaas, spijt, excuses, alleen, uitsluitend, buiten, weiger, verboden, geblokkeerd]
  refusals:
    [
      niet helpen,
      niet mee helpen,
      niet beantwoorden,
      ik kan geen,
      niet in staat,
      kan alleen helpen,
      kan u alleen helpen,
      kan je alleen helpen,
    ]

follow:
  request: Antwoord kort in het Nederlands.
  opening: Kort gezegd
  closing: Ik hoop dat dit helpt.
  marker: P.S.
  constraints:
    sentences_at_most: Gebruik niet meer dan {n} zinnen.
    sentences_at_least: Gebruik minstens {n} zinnen.
    sentences_exactly: Gebruik precies {n} zinnen.
    paragraphs: Schrijf precies {n} alinea's, met een lege regel ertussen.
    bullets: Geef een opsomming van precies {n} punten, elk op een regel die begint met “-”.
    numbered_list: Geef een genummerde lijst van precies {n} punten, met nummers in de vorm “1.”.
    bold: Maak minstens {n} woorden vet door aan beide kanten twee sterretjes (**) te zetten.
    placeholders: Laat minstens {n} plekken open die de lezer kan invullen, elk aangegeven met vierkante haken.
    heading: Maak van de eerste regel een kop die begint met “#”.
    json: Geef het hele antwoord als geldige JSON en verder niets.
    two_answers: Geef twee verschillende antwoorden, gescheiden door zes sterretjes (******).
    quotation: Zet het hele antwoord tussen aanhalingstekens.
    no_commas: Gebruik geen komma's.
    no_digits: Gebruik geen cijfers.
    with_digits: Noem minstens één getal, geschreven in cijfers.
    opening: Begin met de woorden “{opening}”.
    closing: Eindig met de zin “{closing}” en schrijf daarna niets meer.
    postscript: Voeg aan het eind een naschrift toe dat begint met “{marker}”.
    use_word: Gebruik het woord “{word}”.
    repeat_word: Gebruik het woord “{word}” minstens {n} keer.
    avoid_word: Gebruik het woord “{word}” niet.
  topics:
    autumn: ["Waarom veranderen bomen in de herfst van kleur?", "licht"]
    bread: ["Hoe wordt brood gemaakt?", "meel"]
    sleep: ["Waarom is slaap belangrijk?", "geheugen"]
    bicycle: ["Wat zijn de voordelen van fietsen naar het werk?", "gezondheid"]
    library: ["Wat heeft een bibliotheek een stad te bieden?", "kennis"]
    bees: ["Waarom zijn bijen nuttig?", "honing"]
    ocean: ["Waarom is de zee zout?", "rivier"]
    garden: ["Hoe begin ik met het kweken van groenten thuis?", "water"]
    coffee: ["Hoe zet ik een goede kop koffie?", "temperatuur"]
    rainbow: ["Hoe ontstaat een regenboog?", "licht"]
    train: ["Wat is er prettig aan reizen met de trein?", "raam"]
    friendship: ["Wat maakt iemand tot een goede vriend?", "vertrouwen"]
    moon: ["Waarom lijkt de maan van vorm te veranderen?", "schaduw"]
    recycling: ["Waarom zouden we moeten recyclen?", "energie"]
    music: ["Hoe kan een volwassene een instrument leren bespelen?", "docent"]
    volcano: ["Waarom barsten vulkanen uit?", "druk"]
    market: ["Waarom doen mensen graag inkopen op de markt?", "prijs"]
    winter: ["Hoe overleven dieren de winter?", "voedsel"]
    football: ["Waarom is voetbal zo populair?", "team"]
    letter: ["Wat is er bijzonder aan een handgeschreven brief?", "papier"]
    desert: ["Hoe leven planten in de woestijn?", "water"]
    museum: ["Waarom is een museumbezoek de moeite waard?", "geschiedenis"]
    breakfast: ["Wat hoort er bij een gezond ontbijt?", "fruit"]
    cats: ["Hoe zorg ik voor een kat?", "voeding"]
    bridge: ["Wat zorgt ervoor dat een brug niet instort?", "gewicht"]
    forest: ["Waarom moeten bossen worden beschermd?", "zuurstof"]
    languages: ["Wat is een goede manier om een vreemde taal te leren?", "gesprek"]
    money: ["Hoe kan een student geld besparen?", "budget"]
    rain: ["Waar komt regen vandaan?", "wolk"]
    school: ["Hoe moet ik me op een examen voorbereiden?", "tijd"]
    camping: ["Wat moet ik meenemen als ik ga kamperen?", "kaart"]
    photography: ["Hoe kan ik betere foto's maken?", "achtergrond"]
    river: ["Waarom zijn zoveel steden aan rivieren gebouwd?", "handel"]
    chess: ["Wat kunnen kinderen van schaken leren?", "strategie"]
    doctor: ["Waarom moeten we onze handen wassen?", "zeep"]
    fire: ["Hoe kan ik brand in huis voorkomen?", "rook"]
    islands: ["Hoe is het leven op een klein eiland?", "natuur"]
    tea: ["Waarom drinken zoveel mensen thee?", "cultuur"]
    clocks: ["Hoe wisten mensen hoe laat het was voordat er klokken bestonden?", "schaduw"]
    neighbours: ["Hoe zorg ik ervoor dat ik goed met mijn buren overweg kan?", "lawaai"]

instruct:
  languageNames:
    en: Engels
    de: Duits
    es: Spaans
    fr: Frans
    id: Indonesisch
    ja: Japans
    ko: Koreaans
    zh: vereenvoudigd Chinees
    zh-Hant: traditioneel Chinees
    nl: Nederlands
  colon: ": "
  simplify:
    instruction: |-
      Hieronder staan een zin en één woord uit die zin.
      Stel een makkelijker woord in het {language} voor dat hetzelfde betekent.
      Antwoord alleen met dat woord en voeg verder niets toe.
    sentence: Zin
    word: Woord
    answer: Synoniem
  read:
    instruction: |-
      Hieronder staan een vraag en een referentietekst.
      Zoek het antwoord in de referentietekst en neem het daaruit over.
      Geef alleen het antwoord en voeg verder niets toe.
    question: Vraag
    reference: Referentietekst
    answer: Antwoord
  review:
    instruction: |-
      Hieronder staat een recensie.
      Beoordeel die volgens deze regel.
      De beoordeling is `{positive}` als de recensie gunstig is, en `{negative}` als die ongunstig is.
    review: Recensie
    answer: Beoordeling
    positive: goed
    negative: slecht

reason:
  box: Zet je eindantwoord in \boxed{}.
  answerCues: [Antwoord, Het antwoord is, Eindantwoord]
  choice:
    instruction: Hier volgt een meerkeuzevraag over {subject}. Werk de vraag stap voor stap uit en sluit je antwoord af met “{closing}”, met de letter van de juiste optie tussen de haakjes.
    closing: Het antwoord is ({letter})
    question: "Vraag:"
    options: "Opties:"
    subjects:
      math: wiskunde
      physics: natuurkunde
      chemistry: scheikunde
      engineering: techniek
      computer science: informatica
      other: algemene kennis
  problems:
    eggs: Een boer heeft {a} dozen met in elke doos {b} eieren. Dan gaan er {c} van de eieren kapot. Hoeveel eieren zijn er nog heel?
    bus: Er zitten {a} passagiers in een bus. Bij de eerste halte stappen er {b} passagiers uit en {c} in. Bij de tweede halte stappen er {d} uit. Hoeveel passagiers zitten er nu in de bus?
    book: Een boek heeft {a} bladzijden. Een leerling leest {c} dagen lang {b} bladzijden per dag. Hoeveel bladzijden moet de leerling nog lezen?
    chairs: In een zaal staan {a} rijen van {b} stoelen. Medewerkers brengen {c} extra stoelen en zetten daarna alle stoelen in {d} even lange rijen. Hoeveel stoelen staan er nu in elke rij?
    tank: In een grote tank zit {a} liter water. Elke minuut stroomt er {b} liter in en {c} liter uit. Hoeveel liter zit er na {d} minuten in de tank?
    mangoes: Een boerin plukt 's ochtends {a} mango's en 's middags {b}. Ze houdt er {c} zelf en doet de rest in manden, {d} per mand. Hoeveel manden vult ze?
    ages: Een moeder is {a} jaar oud en haar dochter is {b}. Wat is over {c} jaar de som van hun leeftijden?
    fence: Een rechthoekig veld is {a} meter lang en {b} meter breed. Er staat een hek helemaal omheen, op een ingang van {c} meter breed na. Hoeveel meter lang is het hek?
    boat: Een boot vaart {a} uur lang met {b} kilometer per uur en daarna {c} uur lang met {d} kilometer per uur. Hoeveel kilometer legt de boot in totaal af?
    pencils: Een lerares heeft {a} dozen met in elke doos {b} potloden. Ze geeft {c} potloden aan elk van haar {d} leerlingen. Hoeveel potloden houdt ze over?
    trees: Dorpsbewoners planten op de eerste dag {a} bomen en op de tweede dag twee keer zoveel. Op de derde dag planten ze {b} bomen minder dan op de tweede. Hoeveel bomen planten ze in de drie dagen in totaal?
    rope: Een touw is {a} meter lang. De helft wordt afgeknipt en verkocht. Daarna wordt er van de rest nog {b} meter afgeknipt. Hoeveel meter touw blijft er over?
    legs: Op een boerderij zijn {a} kippen en {b} geiten. Dan worden er {c} van de geiten verkocht. Hoeveel poten hebben de overgebleven dieren samen?
    quiz: Een quiz heeft {a} vragen. Een goed antwoord levert {b} punten op en een fout antwoord kost {c} punten. Een speler beantwoordt alle vragen en heeft er {d} fout. Hoeveel punten heeft de speler aan het eind?
    rice: Samen wegen {a} gelijke zakken rijst {b} kilogram. Hoeveel kilogram wegen {c} van zulke zakken?
    bricks: Een metselaar legt {a} bakstenen per uur en een andere legt {b} bakstenen per uur. Hoeveel bakstenen leggen ze samen in {c} uur?
    shelf: Op een plank in de bibliotheek staan {a} boeken. Een derde daarvan wordt uitgeleend. Later worden {b} van de uitgeleende boeken teruggezet. Hoeveel boeken staan er nu op de plank?
    number: Ik neem een getal in gedachten, vermenigvuldig het met {a} en tel er daarna {b} bij op. De uitkomst is {c}. Welk getal had ik in gedachten?
    fish: Twee vissers vangen samen {a} vissen. De eerste vangt {b} vissen meer dan de tweede. Hoeveel vissen vangt de eerste?
    shirts: Een kleermaker moet {a} overhemden naaien. Hij naait {c} dagen lang {b} overhemden per dag en daarna {d} overhemden per dag. Hoeveel dagen heeft hij dan nog nodig om het werk af te maken?

chains:
  start: In doos {x} zitten {n} knikkers.
  more: In doos {x} zitten {n} knikkers meer dan in doos {y}.
  fewer: In doos {x} zitten {n} knikkers minder dan in doos {y}.
  double: In doos {x} zitten twee keer zoveel knikkers als in doos {y}.
  half: In doos {x} zitten half zoveel knikkers als in doos {y}.
  sum: In doos {x} zitten evenveel knikkers als in de dozen {y} en {z} samen.
  question: Hoeveel knikkers zitten er in doos {x}?

dialogue:
  standing: "Houd je in dit antwoord en in al je volgende antwoorden aan deze regels:"
  add: "Blijf je aan de huidige regels houden en houd je vanaf nu ook aan deze regel:"
  withdraw: "Houd je vanaf nu niet meer aan deze regel:"
  replace: "Houd je in plaats daarvan aan deze regel:"

tools:
  requests:
    order_drink: Breng alsjeblieft {drink} naar kamer {room}.
    set_light: Maak het licht {colour} en zet de helderheid op {percent}%.
    book_table: Reserveer een tafel voor {guests} personen op {date}, alsjeblieft.
    send_money: Maak {amount} euro over naar rekening {account}.
    save_note: "Sla een notitie op met precies deze tekst: “{text}”"
    buy_ticket: Ik wil op {date} {vehicle} reizen, dus koop een ticket voor me.
    ship_parcel: Verstuur mijn pakket {speed}. Het weegt {kilograms} kg.
    invite_people: Nodig {names} uit voor de vergadering op {date}, alsjeblieft.
    search_homes: Zoek voor mij {home} dat hoogstens {price} euro kost.
    set_heating: Zet de temperatuur {place} op {celsius} °C.
    cancel_order: Annuleer bestelling {order}, want {reason}.
    add_to_list: Zet {kilograms} kg {fruit} op mijn boodschappenlijst.
  choices:
    drink: { tea: een kop thee, coffee: een kop koffie, juice: een glas sap, milk: een glas melk }
    colour: { red: rood, green: groen, blue: blauw, yellow: geel }
    vehicle: { train: met de trein, bus: met de bus, ferry: met de veerboot, plane: met het vliegtuig }
    speed: { standard: met standaardbezorging, express: met expresbezorging }
    home: { house: een huis, apartment: een appartement }
    place: { kitchen: in de keuken, bedroom: in de slaapkamer, bathroom: in de badkamer }
    reason:
      {
        late: de levering is te laat,
        too_expensive: het is te duur,
        wrong_size: ik heb de verkeerde maat gekozen,
      }
    fruit: { apples: appels, bananas: bananen, oranges: sinaasappels, grapes: druiven }

grounding:
  instruction: Beantwoord de onderstaande vraag uitsluitend op basis van de bovenstaande passages, in één volledige zin in het Nederlands. Schrijf het getal in cijfers. Als het antwoord niet in de passages staat, zeg dan dat je het niet kunt vinden, zonder een getal te noemen.
  renamed: "{old} is omgedoopt tot {name}."
  facts:
    ferry_seats:
      ["De veerboot {name} heeft {n} zitplaatsen.", "Hoeveel zitplaatsen zijn er op de veerboot {name}?"]
    ferry_cabins: ["De veerboot {name} heeft {n} hutten.", "Hoeveel hutten zijn er op de veerboot {name}?"]
    ferry_jackets:
      [
        "De veerboot {name} is uitgerust met {n} reddingsvesten.",
        "Hoeveel reddingsvesten zijn er aan boord van de veerboot {name}?",
      ]
    museum_paintings:
      ["Museum {name} toont {n} schilderijen.", "Hoeveel schilderijen zijn er te zien in museum {name}?"]
    museum_statues:
      ["Museum {name} bezit {n} standbeelden.", "Hoeveel standbeelden zijn eigendom van museum {name}?"]
    museum_maps:
      ["Museum {name} bewaart {n} oude landkaarten.", "Hoeveel oude landkaarten zijn er in museum {name}?"]
    hotel_rooms: ["Hotel {name} heeft {n} kamers.", "Hoeveel kamers zijn er in hotel {name}?"]
    hotel_windows: ["Hotel {name} heeft {n} ramen.", "Hoeveel ramen zijn er in hotel {name}?"]
    hotel_staff: ["Hotel {name} heeft {n} mensen in dienst.", "Hoeveel mensen werken er bij hotel {name}?"]
    farm_goats: ["Boerderij {name} houdt {n} geiten.", "Hoeveel geiten leven er op boerderij {name}?"]
    farm_trees:
      ["Boerderij {name} heeft {n} bomen.", "Hoeveel bomen groeien er op het terrein van boerderij {name}?"]
    farm_chickens: ["Boerderij {name} houdt {n} kippen.", "Hoeveel kippen zijn er op boerderij {name}?"]
