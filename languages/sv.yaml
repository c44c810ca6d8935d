format: 1
code: sv
version: 1
nativeName: Svenska
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" ", "."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["””", "“”", "»»"] }
abbreviations:
  [
    t.ex,
    bl.a,
    dvs,
    d.v.s,
    s.k,
    p.g.a,
    pga,
    t.o.m,
    fr.o.m,
    f.d,
    ca,
    dr,
    prof,
    nr,
    kl,
    jfr,
    resp,
    inkl,
    exkl,
    ev,
    f.kr,
    e.kr,
  ]
detection: { labels: [sv], weak: true }
currencies: { dollar: [dollar], euro: [euro], crown: [krona, kronor, kr] }

checks:
  inflections: { a: [or], ia: [ie], are: [arn], el: [lar, ler], er: [ret, ren], en: [net] }
  relations: { färre än: "<", mindre än: "<", högst: "<=", maximalt: "<=", inte mer än: "<=", minst: ">=" }
  english: [engelsk]
  fixedAnswers: [Mitt svar är ja., Mitt svar är nej., Mitt svar är kanske.]

answers:
  cues: [svar, slutsvar]
  right: [rätt, korrekt, riktig, bäst, lämpligast, väljer, lösning, motsvarar, stämmer]
  wrong: [fel, felaktig, inkorrekt, falsk, osannolik, uteslut]
  not: [inte, ej, aldrig, varken, i stället för, istället för, snarare än]
  links: [är, blir, vara, vore, verkar]
  because: [eftersom, därför att, då, vilket]
  otherwise: [annars, i annat fall]
  if: [om, ifall, hade]
  would: [skulle, vore, hade]
  so: [alltså, därför, således]
  wait: [vänta, egentligen, rättelse]
  or: [eller]
  and: [och, samt]
  excuses: [tyvärr, ledsen, beklagar, förlåt, endast, "bara ", enbart, utanför, avböj, förbjud, blockera]
  refusals:
    [
      kan inte hjälpa,
      kan tyvärr inte,
      kan jag inte,
      kan jag tyvärr inte,
      kan inte svara,
      kan inte besvara,
      jag kan inte ge,
      kan inte tillhandahålla,
      kan bara hjälpa,
    ]

follow:
  request: Svara kort på svenska.
  opening: Kort sagt
  closing: Hoppas att det här hjälper.
  marker: PS
  constraints:
    sentences_at_most: Skriv högst {n} meningar.
    sentences_at_least: Skriv minst {n} meningar.
    sentences_exactly: Skriv exakt {n} meningar.
    paragraphs: Skriv exakt {n} stycken, med en tom rad mellan styckena.
    bullets: Gör en punktlista med exakt {n} punkter, var och en på en rad som börjar med ”-”.
    numbered_list: Gör en numrerad lista med exakt {n} punkter, numrerade i formatet ”1.”.
    bold: Skriv minst {n} ord i fetstil genom att sätta två asterisker (**) på vardera sidan.
    placeholders: Lämna minst {n} luckor som läsaren ska fylla i, var och en markerad med hakparenteser.
    heading: Låt den första raden vara en rubrik som börjar med ”#”.
    json: Ge hela svaret som giltig JSON och inget annat.
    two_answers: Ge två olika svar, åtskilda av sex asterisker (******).
    quotation: Sätt hela svaret inom citattecken.
    no_commas: Använd inga kommatecken.
    no_digits: Använd inga siffror.
    with_digits: Nämn minst ett tal, skrivet med siffror.
    opening: Börja med orden ”{opening}”.
    closing: Avsluta med meningen ”{closing}” och skriv ingenting efter den.
    postscript: Lägg till ett postskriptum i slutet som börjar med ”{marker}”.
    use_word: Ta med ordet ”{word}”.
    repeat_word: Använd ordet ”{word}” minst {n} gånger.
    avoid_word: Använd inte ordet ”{word}”.
  topics:
    autumn: ["Varför skiftar träden färg på hösten?", "ljus"]
    bread: ["Hur görs bröd?", "mjöl"]
    sleep: ["Varför är sömn viktigt?", "minne"]
    bicycle: ["Vilka är fördelarna med att cykla till jobbet?", "hälsa"]
    library: ["Vad har ett bibliotek att erbjuda en stad?", "kunskap"]
    bees: ["Varför är bin till nytta?", "honung"]
    ocean: ["Varför är havet salt?", "flod"]
    garden: ["Hur börjar jag odla grönsaker hemma?", "vatten"]
    coffee: ["Hur gör jag en god kopp kaffe?", "temperatur"]
    rainbow: ["Hur bildas en regnbåge?", "ljus"]
    train: ["Vad är trevligt med att resa med tåg?", "fönster"]
    friendship: ["Vad kännetecknar en bra vän?", "tillit"]
    moon: ["Varför ser månen ut att ändra form?", "skugga"]
    recycling: ["Varför bör vi återvinna?", "energi"]
    music: ["Hur kan en vuxen lära sig spela ett instrument?", "lärare"]
    volcano: ["Varför får vulkaner utbrott?", "tryck"]
    market: ["Varför tycker folk om att handla på gatumarknader?", "pris"]
    winter: ["Hur överlever djuren vintern?", "föda"]
    football: ["Varför är fotboll så populärt?", "lag"]
    letter: ["Vad är det som är speciellt med ett handskrivet brev?", "papper"]
    desert: ["Hur lever växter i öknen?", "vatten"]
    museum: ["Varför är det värt att besöka ett museum?", "historia"]
    breakfast: ["Vad ingår i en nyttig frukost?", "frukt"]
    cats: ["Hur tar jag hand om en katt?", "mat"]
    bridge: ["Vad är det som gör att en bro inte rasar?", "tyngd"]
    forest: ["Varför bör skogar skyddas?", "syre"]
    languages: ["Vad är ett bra sätt att lära sig ett främmande språk?", "samtal"]
    money: ["Hur kan en student spara pengar?", "budget"]
    rain: ["Var kommer regnet ifrån?", "moln"]
    school: ["Hur bör jag förbereda mig inför ett prov?", "tid"]
    camping: ["Vad bör jag ta med mig när jag ska campa?", "karta"]
    photography: ["Hur kan jag ta bättre foton?", "bakgrund"]
    river: ["Varför byggdes så många städer vid floder?", "handel"]
    chess: ["Vad kan barn lära sig av schack?", "strategi"]
    doctor: ["Varför bör vi tvätta händerna?", "tvål"]
    fire: ["Hur kan jag förebygga brand i hemmet?", "rök"]
    islands: ["Hur är livet på en liten ö?", "natur"]
    tea: ["Varför dricker så många människor te?", "kultur"]
    clocks: ["Hur höll människor reda på tiden innan det fanns klockor?", "skugga"]
    neighbours: ["Hur kan jag komma bra överens med mina grannar?", "ljud"]

instruct:
  languageNames:
    en: engelska
    de: tyska
    es: spanska
    fr: franska
    id: indonesiska
    ja: japanska
    ko: koreanska
    zh: förenklad kinesiska
    zh-Hant: traditionell kinesiska
    sv: svenska
  colon: ": "
  simplify:
    instruction: |-
      Nedan följer en mening och ett ord som är hämtat ur den.
      Föreslå ett enklare ord på {language} som betyder samma sak.
      Svara bara med det ordet och lägg inte till något annat.
    sentence: Mening
    word: Ord
    answer: Synonym
  read:
    instruction: |-
      Nedan följer en fråga och en referenstext.
      Leta upp svaret i referenstexten och kopiera det därifrån.
      Skriv bara svaret och lägg inte till något annat.
    question: Fråga
    reference: Referenstext
    answer: Svar
  review:
    instruction: |-
      Nedan följer en recension.
      Bedöm den enligt följande regel.
      Bedömningen är `{positive}` om recensionen är positiv och `{negative}` om den är negativ.
    review: Recension
    answer: Bedömning
    positive: bra
    negative: dålig

reason:
  box: Skriv ditt slutliga svar i \boxed{}.
  answerCues: [Svar, Svaret är, Slutligt svar, Slutsvar]
  choice:
    instruction: Här är en flervalsfråga inom {subject}. Lös den steg för steg och avsluta sedan ditt svar med ”{closing}”, med bokstaven för det rätta alternativet inom parentesen.
    closing: Svaret är ({letter})
    question: "Fråga:"
    options: "Alternativ:"
    subjects:
      math: matematik
      physics: fysik
      chemistry: kemi
      engineering: teknik
      computer science: datavetenskap
      other: allmänbildning
  problems:
    eggs: En bonde har {a} lådor med {b} ägg i varje. Sedan går {c} av äggen sönder. Hur många ägg är fortfarande hela?
    bus: Det är {a} passagerare på en buss. Vid den första hållplatsen stiger {b} passagerare av och {c} stiger på. Vid den andra hållplatsen stiger {d} av. Hur många passagerare är det på bussen nu?
    book: En bok har {a} sidor. En elev läser {b} sidor om dagen i {c} dagar. Hur många sidor är kvar att läsa?
    chairs: I en sal finns {a} rader med {b} stolar i varje. Några arbetare bär in {c} stolar till och ställer sedan upp alla stolarna i {d} lika långa rader. Hur många stolar står det nu i varje rad?
    tank: Det finns {a} liter vatten i en stor tank. Varje minut rinner {b} liter in och {c} liter ut. Hur många liter finns det i tanken efter {d} minuter?
    mangoes: En bonde plockar {a} mangor på förmiddagen och {b} på eftermiddagen. Hon behåller {c} av dem och packar resten i korgar, {d} i varje korg. Hur många korgar fyller hon?
    ages: En mamma är {a} år och hennes dotter är {b} år. Vad blir deras sammanlagda ålder om {c} år?
    fence: Ett rektangulärt fält är {a} meter långt och {b} meter brett. Ett staket går runt hela fältet, förutom vid en ingång som är {c} meter bred. Hur många meter långt är staketet?
    boat: En båt färdas i {a} timmar med hastigheten {b} kilometer i timmen och sedan i {c} timmar med hastigheten {d} kilometer i timmen. Hur många kilometer färdas den sammanlagt?
    pencils: En lärare har {a} askar med {b} pennor i varje. Hon ger {c} pennor till var och en av sina {d} elever. Hur många pennor har hon kvar?
    trees: Några bybor planterar {a} träd den första dagen och dubbelt så många den andra. Den tredje dagen planterar de {b} träd färre än den andra dagen. Hur många träd planterar de sammanlagt under de tre dagarna?
    rope: Ett rep är {a} meter långt. Hälften av det kapas av och säljs. Sedan kapas ytterligare {b} meter från det som återstår. Hur många meter rep finns kvar?
    legs: På en gård finns {a} höns och {b} getter. Sedan säljs {c} av getterna. Hur många ben har de djur som är kvar sammanlagt?
    quiz: En frågesport har {a} frågor. Ett rätt svar ger {b} poäng och ett felaktigt svar ger {c} poängs avdrag. En spelare svarar på alla frågor och har fel på {d} av dem. Hur många poäng har spelaren till slut?
    rice: Tillsammans väger {a} likadana säckar ris {b} kilo. Hur många kilo väger {c} sådana säckar?
    bricks: En murare lägger {a} tegelstenar i timmen och en annan lägger {b} tegelstenar i timmen. Hur många tegelstenar lägger de tillsammans på {c} timmar?
    shelf: Det står {a} böcker på en hylla i ett bibliotek. En tredjedel av dem lånas ut. Senare ställs {b} av de utlånade böckerna tillbaka. Hur många böcker står det på hyllan nu?
    number: Jag tänker på ett tal, multiplicerar det med {a} och lägger sedan till {b}. Resultatet blir {c}. Vilket tal tänkte jag på?
    fish: Två fiskare fångar tillsammans {a} fiskar. Den första fångar {b} fiskar fler än den andra. Hur många fiskar fångar den första?
    shirts: En skräddare ska sy {a} skjortor. Han syr {b} skjortor om dagen i {c} dagar och därefter {d} skjortor om dagen. Hur många dagar till behöver han för att bli klar?

chains:
  start: Låda {x} innehåller {n} kulor.
  more: Låda {x} innehåller {n} kulor fler än låda {y}.
  fewer: Låda {x} innehåller {n} kulor färre än låda {y}.
  double: Låda {x} innehåller dubbelt så många kulor som låda {y}.
  half: Låda {x} innehåller hälften så många kulor som låda {y}.
  sum: Låda {x} innehåller lika många kulor som lådorna {y} och {z} tillsammans.
  question: Hur många kulor innehåller låda {x}?

dialogue:
  standing: "Följ de här reglerna i det här svaret och i alla dina kommande svar:"
  add: "Fortsätt att följa de nuvarande reglerna, och följ från och med nu även den här:"
  withdraw: "Sluta från och med nu att följa den här regeln:"
  replace: "Följ den här i stället:"

tools:
  requests:
    order_drink: Kom med {drink} till rum {room}, tack.
    set_light: Gör ljuset {colour} och ställ in ljusstyrkan på {percent} %.
    book_table: Boka ett bord för {guests} personer den {date}, tack.
    send_money: Överför {amount} euro till konto {account}.
    save_note: "Spara en anteckning med exakt den här texten: ”{text}”"
    buy_ticket: Jag vill resa {vehicle} den {date}, så köp en biljett åt mig.
    ship_parcel: Skicka mitt paket {speed}. Det väger {kilograms} kg.
    invite_people: Bjud in {names} till mötet den {date}, tack.
    search_homes: Hitta {home} åt mig som kostar högst {price} euro.
    set_heating: Ställ in temperaturen {place} på {celsius} °C.
    cancel_order: Annullera beställning {order}, eftersom {reason}.
    add_to_list: Lägg till {kilograms} kg {fruit} på min inköpslista.
  choices:
    drink: { tea: en kopp te, coffee: en kopp kaffe, juice: ett glas juice, milk: ett glas mjölk }
    colour: { red: rött, green: grönt, blue: blått, yellow: gult }
    vehicle: { train: med tåg, bus: med buss, ferry: med färja, plane: med flyg }
    speed: { standard: med standardleverans, express: med expressleverans }
    home: { house: ett hus, apartment: en lägenhet }
    place: { kitchen: i köket, bedroom: i sovrummet, bathroom: i badrummet }
    reason:
      { late: leveransen är försenad, too_expensive: det är för dyrt, wrong_size: jag valde fel storlek }
    fruit: { apples: äpplen, bananas: bananer, oranges: apelsiner, grapes: vindruvor }

grounding:
  instruction: Besvara frågan nedan enbart utifrån textavsnitten ovan, med en enda fullständig mening på svenska. Skriv talet med siffror. Om svaret inte framgår av textavsnitten ska du säga att du inte kan hitta det, utan att ange något tal.
  renamed: "{old} har bytt namn till {name}."
  facts:
    ferry_seats: ["Färjan {name} har {n} sittplatser.", "Hur många sittplatser finns det på färjan {name}?"]
    ferry_cabins: ["Färjan {name} har {n} hytter.", "Hur många hytter finns det på färjan {name}?"]
    ferry_jackets:
      [
        "Färjan {name} är utrustad med {n} flytvästar.",
        "Hur många flytvästar finns det ombord på färjan {name}?",
      ]
    museum_paintings:
      ["Museet {name} visar {n} målningar.", "Hur många målningar kan man se på museet {name}?"]
    museum_statues: ["Museet {name} äger {n} statyer.", "Hur många statyer tillhör museet {name}?"]
    museum_maps:
      ["Museet {name} förvarar {n} gamla kartor.", "Hur många gamla kartor finns det på museet {name}?"]
    hotel_rooms: ["Hotellet {name} har {n} rum.", "Hur många rum finns det på hotellet {name}?"]
    hotel_windows: ["Hotellet {name} har {n} fönster.", "Hur många fönster finns det på hotellet {name}?"]
    hotel_staff: ["Hotellet {name} har {n} anställda.", "Hur många personer arbetar på hotellet {name}?"]
    farm_goats: ["Gården {name} håller {n} getter.", "Hur många getter lever på gården {name}?"]
    farm_trees: ["Gården {name} har {n} träd.", "Hur många träd växer på gården {name}?"]
    farm_chickens: ["Gården {name} föder upp {n} höns.", "Hur många höns finns det på gården {name}?"]
