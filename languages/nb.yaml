format: 1
code: nb
version: 1
nativeName: Norsk bokmål
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" ", "."], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["«»", "“”"] }
abbreviations: [f.eks, bl.a, dvs, ca, dr, nr, kl, evt, pga, mht, jf, inkl, f.kr, e.kr, st]
detection: { labels: ["no"], mistakenFor: [da, nn, sv], weak: true }
neighbours:
  da:
    {
      words: [hvad, nogle, noget, blev, uden, gennem, venligst, hjælp, hjælpe, spørgsmål],
      hints: [af, mig, dig, sig, jer, efter, nu, bliver, blevet, tak, køb, hvornår],
    }
  nn: { words: [ikkje, korleis, kvifor, nokon, noko, frå], hints: [eg, kva, ein, eit, dei, vere, berre] }
  sv: { words: [och, inte, är, från, också, mycket], hints: [jag, för, att, till, tack] }
currencies: { dollar: [dollar], euro: [euro], crown: [krone, kr] }

checks:
  inflections: { el: [le], er: [re] }
  relations: { færre enn: "<", høyst: "<=", minst: ">=" }
  english: [engelsk]
  fixedAnswers: [Svaret mitt er ja., Svaret mitt er nei., Svaret mitt er kanskje.]

answers:
  cues: [svar]
  right: [riktig, korrekt, rett, beste, velger, løsning]
  wrong: [feil, galt, gal, uriktig]
  not: [ikke, verken]
  links: [er, blir]
  because: [fordi, siden, ettersom]
  asides: [andre, øvrige, mens, selv om, delvis]
  otherwise: [ellers, i motsatt fall, hvis ikke]
  if: [hvis, dersom, hadde]
  would: [ville, hadde]
  so: [altså, derfor, dermed]
  wait: [vent, egentlig, rettelse]
  or: [eller]
  and: [og]
  excuses: [beklager, dessverre, unnskyld, "kun ", "bare ", utenfor, avslå, forbud, blokker]
  refusals: [kan ikke hjelpe, kan dessverre ikke, kan jeg ikke, kan ikke svare, kan ikke gi, kan bare hjelpe]

follow:
  request: Svar kort på norsk bokmål.
  opening: Kort sagt
  closing: Håper dette hjelper.
  marker: PS
  constraints:
    sentences_at_most: Skriv høyst {n} setninger.
    sentences_at_least: Skriv minst {n} setninger.
    sentences_exactly: Skriv nøyaktig {n} setninger.
    paragraphs: Skriv nøyaktig {n} avsnitt, med en blank linje mellom dem.
    bullets: Lag nøyaktig {n} kulepunkter, hvert på en linje som begynner med «-».
    numbered_list: "Lag en nummerert liste med nøyaktig {n} punkter, nummerert slik: «1.»."
    bold: Sett minst {n} ord i fet skrift ved å skrive to stjerner (**) på hver side.
    placeholders: La det stå igjen minst {n} felter som leseren skal fylle ut, hvert markert med hakeparenteser.
    heading: La første linje være en overskrift som begynner med «#».
    json: Gi hele svaret som gyldig JSON, uten noe annet.
    two_answers: Gi to ulike svar, atskilt med seks stjerner (******).
    quotation: Sett hele svaret i anførselstegn.
    no_commas: Ikke bruk komma.
    no_digits: Ikke bruk sifre.
    with_digits: Nevn minst ett tall, skrevet med sifre.
    opening: Begynn med ordene «{opening}».
    closing: Avslutt med setningen «{closing}» og ikke skriv noe etter den.
    postscript: Legg til en etterskrift som begynner med «{marker}», helt til slutt.
    use_word: Ta med ordet «{word}».
    repeat_word: Bruk ordet «{word}» minst {n} ganger.
    avoid_word: Ikke bruk ordet «{word}».
  own:
    no_norwegian_letters:
      text: Ikke bruk noen av bokstavene æ, ø og å.
      checker: letters:none_of
      arguments: { characters: æøå }
    ash:
      text: Bruk bokstaven æ minst to ganger.
      checker: letters:some_of
      arguments: { characters: æ, count: 2 }
    guillemets:
      text: Sett ett ord i norske, vinkelformede anførselstegn.
      checker: letters:some_of
      arguments: { characters: «», count: 2 }
  topics:
    autumn: ["Hvorfor skifter trærne farge om høsten?", "lys"]
    bread: ["Hvordan lages brød?", "mel"]
    sleep: ["Hvorfor er søvn viktig?", "hukommelse"]
    bicycle: ["Hva er fordelene med å sykle til jobben?", "helse"]
    library: ["Hva har et bibliotek å tilby en by?", "kunnskap"]
    bees: ["Hvorfor er bier nyttige?", "honning"]
    ocean: ["Hvorfor er havet salt?", "elv"]
    garden: ["Hvordan kommer jeg i gang med å dyrke grønnsaker hjemme?", "vann"]
    coffee: ["Hvordan lager jeg en god kopp kaffe?", "temperatur"]
    rainbow: ["Hvordan oppstår en regnbue?", "lys"]
    train: ["Hva er det som er så fint med å reise med tog?", "vindu"]
    friendship: ["Hva kjennetegner en god venn?", "tillit"]
    moon: ["Hvorfor ser det ut som månen skifter form?", "skygge"]
    recycling: ["Hvorfor bør vi resirkulere?", "energi"]
    music: ["Hvordan kan en voksen lære å spille et instrument?", "lærer"]
    volcano: ["Hvorfor får vulkaner utbrudd?", "trykk"]
    market: ["Hvorfor liker folk å handle på torget?", "pris"]
    winter: ["Hvordan overlever dyrene vinteren?", "mat"]
    football: ["Hvorfor er fotball så populært?", "lag"]
    letter: ["Hva er spesielt med et håndskrevet brev?", "papir"]
    desert: ["Hvordan klarer planter seg i ørkenen?", "vann"]
    museum: ["Hvorfor er det verdt å besøke et museum?", "historie"]
    breakfast: ["Hva hører med i en sunn frokost?", "frukt"]
    cats: ["Hvordan tar jeg vare på en katt?", "mat"]
    bridge: ["Hva er det som gjør at en bro ikke raser sammen?", "vekt"]
    forest: ["Hvorfor bør skogene vernes?", "oksygen"]
    languages: ["Hva er en god måte å lære et fremmedspråk på?", "samtale"]
    money: ["Hvordan kan en student spare penger?", "budsjett"]
    rain: ["Hvor kommer regnet fra?", "sky"]
    school: ["Hvordan bør jeg forberede meg til eksamen?", "tid"]
    camping: ["Hva bør jeg ta med på telttur?", "kart"]
    photography: ["Hvordan kan jeg ta bedre bilder?", "bakgrunn"]
    river: ["Hvorfor ble så mange byer bygd ved elver?", "handel"]
    chess: ["Hva kan barn lære av sjakk?", "strategi"]
    doctor: ["Hvorfor bør vi vaske hendene?", "såpe"]
    fire: ["Hvordan kan jeg forebygge brann hjemme?", "røyk"]
    islands: ["Hvordan er livet på en liten øy?", "natur"]
    tea: ["Hvorfor er det så mange som drikker te?", "kultur"]
    clocks: ["Hvordan visste folk hva tiden var før klokka ble oppfunnet?", "skygge"]
    neighbours: ["Hvordan kommer jeg godt overens med naboene?", "støy"]

instruct:
  languageNames:
    en: engelsk
    de: tysk
    es: spansk
    fr: fransk
    id: indonesisk
    ja: japansk
    ko: koreansk
    zh: forenklet kinesisk
    zh-Hant: tradisjonell kinesisk
    nb: norsk bokmål
  colon: ": "
  simplify:
    instruction: |-
      Nedenfor står en setning og ett ord som er hentet fra den.
      Foreslå et enklere ord på {language} som betyr det samme.
      Svar bare med dette ordet, og ikke legg til noe annet.
    sentence: Setning
    word: Ord
    answer: Synonym
  read:
    instruction: |-
      Nedenfor står et spørsmål og en referansetekst.
      Finn svaret i referanseteksten, og kopier det derfra.
      Skriv bare svaret, og ikke legg til noe annet.
    question: Spørsmål
    reference: Referansetekst
    answer: Svar
  review:
    instruction: |-
      Nedenfor står en anmeldelse.
      Vurder den etter følgende regel.
      Vurderingen er `{positive}` når anmeldelsen er positiv, og `{negative}` når den er negativ.
    review: Anmeldelse
    answer: Vurdering
    positive: god
    negative: dårlig

reason:
  box: Skriv det endelige svaret i \boxed{}.
  answerCues: [Svar, Svaret er, Endelig svar]
  choice:
    instruction: Her er en flervalgsoppgave i {subject}. Løs den trinn for trinn, og avslutt med «{closing}», der bokstaven til det riktige alternativet står i parentesen.
    closing: Svaret er ({letter})
    question: "Spørsmål:"
    options: "Alternativer:"
    subjects:
      math: matematikk
      physics: fysikk
      chemistry: kjemi
      engineering: ingeniørfag
      computer science: informatikk
      other: allmennkunnskap
  problems:
    eggs: En bonde har {a} esker med {b} egg i hver. Så blir {c} av eggene knust. Hvor mange egg er fortsatt hele?
    bus: Det er {a} passasjerer på en buss. På første holdeplass går {b} passasjerer av og {c} på. På andre holdeplass går {d} av. Hvor mange passasjerer er det på bussen nå?
    book: En bok har {a} sider. En elev leser {b} sider om dagen i {c} dager. Hvor mange sider er det igjen å lese?
    chairs: I en sal står det {a} rader med {b} stoler i hver. Noen arbeidere bærer inn {c} stoler til og setter så alle stolene i {d} like lange rader. Hvor mange stoler er det i hver rad nå?
    tank: Det er {a} liter vann i en stor tank. Hvert minutt renner det {b} liter inn og {c} liter ut. Hvor mange liter er det i tanken etter {d} minutter?
    mangoes: En bonde plukker {a} mangoer om formiddagen og {b} om ettermiddagen. Hun beholder {c} av dem og legger resten i kurver, med {d} i hver kurv. Hvor mange kurver fyller hun?
    ages: En mor er {a} år, og datteren er {b}. Hvor gamle er de til sammen om {c} år?
    fence: Et rektangulært jorde er {a} meter langt og {b} meter bredt. Det går et gjerde rundt hele jordet, bortsett fra en innkjørsel som er {c} meter bred. Hvor mange meter langt er gjerdet?
    boat: En båt kjører i {a} timer med en fart på {b} kilometer i timen, og deretter i {c} timer med en fart på {d} kilometer i timen. Hvor mange kilometer kjører den til sammen?
    pencils: En lærer har {a} esker med {b} blyanter i hver. Hun gir {c} blyanter til hver av de {d} elevene sine. Hvor mange blyanter har hun igjen?
    trees: Folk i en landsby planter {a} trær den første dagen og dobbelt så mange den andre. Den tredje dagen planter de {b} færre trær enn den andre. Hvor mange trær planter de i løpet av de tre dagene?
    rope: Et tau er {a} meter langt. Halvparten blir kuttet av og solgt. Så blir det kuttet {b} meter til av resten. Hvor mange meter tau er det igjen?
    legs: På en gård er det {a} høner og {b} geiter. Så blir {c} av geitene solgt. Hvor mange bein har dyrene som er igjen, til sammen?
    quiz: En quiz har {a} spørsmål. Riktig svar gir {b} poeng, og for feil svar trekkes det {c} poeng. En deltaker svarer på alle spørsmålene og får feil på {d} av dem. Hvor mange poeng ender deltakeren med?
    rice: Til sammen veier {a} like sekker ris {b} kilo. Hvor mange kilo veier {c} slike sekker?
    bricks: Én murer legger {a} murstein i timen, og en annen legger {b} murstein i timen. Hvor mange murstein legger de til sammen på {c} timer?
    shelf: Det står {a} bøker i en hylle på biblioteket. En tredjedel av dem blir lånt ut. Senere blir {b} av de utlånte bøkene satt tilbake. Hvor mange bøker står det i hylla nå?
    number: Jeg tenker på et tall, ganger det med {a} og legger så til {b}. Da får jeg {c}. Hvilket tall tenkte jeg på?
    fish: To fiskere får {a} fisker til sammen. Den første får {b} flere fisker enn den andre. Hvor mange fisker får den første?
    shirts: En skredder skal sy {a} skjorter. Han syr {b} skjorter om dagen i {c} dager, og deretter {d} skjorter om dagen. Hvor mange dager til trenger han for å bli ferdig?

chains:
  start: Eske {x} inneholder {n} klinkekuler.
  more: Eske {x} inneholder {n} flere klinkekuler enn eske {y}.
  fewer: Eske {x} inneholder {n} færre klinkekuler enn eske {y}.
  double: Eske {x} inneholder dobbelt så mange klinkekuler som eske {y}.
  half: Eske {x} inneholder halvparten så mange klinkekuler som eske {y}.
  sum: Eske {x} inneholder like mange klinkekuler som eskene {y} og {z} til sammen.
  question: Hvor mange klinkekuler inneholder eske {x}?

dialogue:
  standing: "Følg disse reglene i dette svaret og i alle de senere svarene dine:"
  add: "Fortsett å følge reglene som gjelder, og følg fra nå av også denne:"
  withdraw: "Fra nå av skal du slutte å følge denne regelen:"
  replace: "Følg denne i stedet:"

tools:
  requests:
    order_drink: Vær så snill å komme med {drink} til rom {room}.
    set_light: Gjør lyset {colour} og sett lysstyrken til {percent} %.
    book_table: Bestill et bord til {guests} personer den {date}, er du snill.
    send_money: Overfør {amount} euro til konto {account}.
    save_note: "Lagre et notat med nøyaktig denne teksten: «{text}»"
    buy_ticket: Jeg vil reise {vehicle} den {date}, så kjøp en billett til meg.
    ship_parcel: Send pakken min {speed}. Den veier {kilograms} kg.
    invite_people: Inviter {names} til møtet den {date}, er du snill.
    search_homes: Finn {home} til meg som koster høyst {price} euro.
    set_heating: Sett temperaturen {place} til {celsius} °C.
    cancel_order: Kanseller bestilling {order}, fordi {reason}.
    add_to_list: Legg til {kilograms} kg {fruit} på handlelisten min.
  choices:
    drink: { tea: en kopp te, coffee: en kopp kaffe, juice: et glass juice, milk: et glass melk }
    colour: { red: rødt, green: grønt, blue: blått, yellow: gult }
    vehicle: { train: med tog, bus: med buss, ferry: med ferge, plane: med fly }
    speed: { standard: med standardlevering, express: med ekspresslevering }
    home: { house: et hus, apartment: en leilighet }
    place: { kitchen: på kjøkkenet, bedroom: på soverommet, bathroom: på badet }
    reason:
      { late: leveringen er forsinket, too_expensive: den er for dyr, wrong_size: jeg valgte feil størrelse }
    fruit: { apples: epler, bananas: bananer, oranges: appelsiner, grapes: druer }

grounding:
  instruction: Svar på spørsmålet nedenfor bare ut fra tekstene ovenfor, med én fullstendig setning på norsk bokmål. Skriv tallet med sifre. Hvis tekstene ikke gir svaret, skal du si at du ikke finner det, uten å oppgi noe tall.
  renamed: "{old} har skiftet navn til {name}."
  facts:
    ferry_seats: ["Fergen {name} har {n} sitteplasser.", "Hvor mange sitteplasser er det på fergen {name}?"]
    ferry_cabins: ["Fergen {name} har {n} lugarer.", "Hvor mange lugarer er det på fergen {name}?"]
    ferry_jackets:
      [
        "Fergen {name} har med seg {n} redningsvester.",
        "Hvor mange redningsvester er det om bord på fergen {name}?",
      ]
    museum_paintings:
      ["Museet {name} stiller ut {n} malerier.", "Hvor mange malerier kan man se på museet {name}?"]
    museum_statues: ["Museet {name} eier {n} statuer.", "Hvor mange statuer tilhører museet {name}?"]
    museum_maps:
      ["Museet {name} oppbevarer {n} gamle kart.", "Hvor mange gamle kart er det på museet {name}?"]
    hotel_rooms: ["Hotellet {name} har {n} rom.", "Hvor mange rom er det på hotellet {name}?"]
    hotel_windows: ["Hotellet {name} har {n} vinduer.", "Hvor mange vinduer er det på hotellet {name}?"]
    hotel_staff: ["Hotellet {name} har {n} ansatte.", "Hvor mange personer jobber på hotellet {name}?"]
    farm_goats: ["Gården {name} holder {n} geiter.", "Hvor mange geiter lever på gården {name}?"]
    farm_trees: ["Gården {name} har {n} trær.", "Hvor mange trær vokser på gården {name}?"]
    farm_chickens: ["Gården {name} aler opp {n} høner.", "Hvor mange høner er det på gården {name}?"]
