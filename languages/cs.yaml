format: 1
code: cs
version: 1
nativeName: Čeština
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" "], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["„“"] }
abbreviations: [např, tzv, tj, tzn, resp, č, str, dr, ing, mgr, prof, sv]
detection: { labels: [cs], mistakenFor: [sk], weak: true }
neighbours:
  {
    sk:
      {
        letters: ľĺŕô,
        words: [som, sme, alebo, ktorý, ktorá, ktoré, ďakujem, ďakujeme, veľmi],
        hints: [sa, pre, ako, nie, sú, bol, bola, ich],
      },
  }
address:
  formal: ["vy|vás|vám|vámi|váš|vaš(?:e|i|í|eho|emu|em|ím|ich|imi)|jste|můžete|máte"]
  informal: ["tebe|tě|tobě|tebou|tvůj|tv(?:á|é|ou|oje|oji|ého|ému|ém|ým|ých)|jsi|můžeš|máš|chceš|musíš"]
currencies: { dollar: [dolar], euro: [eur], crown: [korun, Kč] }

checks:
  inflections:
    {
      ť: [t],
      čet: [čt],
      ka: [ce],
      ra: [ře],
      lo: [le],
      ý: [á, é, í, ou],
      a: [y, u, ě, e, ou, á],
      o: [a, u, em, ě, ů],
      e: [i, í],
      at: [á, al],
      it: [í, il],
      ět: [í, ěl],
    }
  relations: { méně než: "<", nejvýše: "<=", maximálně: "<=", alespoň: ">=" }
  english: [angli]

answers:
  cues: [odpověď, odpovědí]
  right: [správn, nejlepší, nejvhodnější, volím]
  wrong: [nesprávn, špatn, chybn]
  not: [ne, není, nikoli, ani]
  links: [je, zní]
  because: [protože, neboť, jelikož]
  asides: [ostatní, zatímco, ačkoli, částečně]
  otherwise: [jinak, v opačném případě]
  if: [kdyby, kdybychom, pokud, jestliže]
  would: [by, bychom]
  so: [tedy, takže, proto, tudíž]
  wait: [počkat, vlastně, oprava]
  or: [nebo, či]
  and: [a]
  excuses:
    [
      bohužel,
      omlouvám,
      líto,
      promiň,
      pouze,
      "jen ",
      "mimo ",
      nemohu,
      nemůžu,
      nemůžeme,
      nelze,
      nesmím,
      nebudu,
      odmít,
      zakázán,
    ]
  refusals: [nemohu, nemůžu, nejsem schopen, mohu pomoci pouze, mohu vám pomoci pouze, můžu pomoct jen]

follow:
  request: Odpověz stručně česky.
  opening: Stručně řečeno
  closing: Snad to pomůže.
  marker: P.S.
  constraints:
    sentences_at_most: "Napiš nejvýše {n} {n, plural, few {věty} other {vět}}."
    sentences_at_least: "Napiš alespoň {n} {n, plural, few {věty} other {vět}}."
    sentences_exactly: "Napiš přesně {n} {n, plural, few {věty} other {vět}}."
    paragraphs: "Napiš přesně {n} {n, plural, few {odstavce} other {odstavců}} a odděl je prázdným řádkem."
    bullets: "Uveď přesně {n} {n, plural, few {odrážky} other {odrážek}}, každou na řádku, který začíná znakem „-“."
    numbered_list: Uveď číslovaný seznam o přesně {n} položkách, číslovaných ve tvaru „1.“.
    bold: "Zvýrazni tučně alespoň {n} {n, plural, few {slova} other {slov}} tak, že z každé strany napíšeš dvě hvězdičky (**)."
    placeholders: "Nech alespoň {n} {n, plural, few {prázdná místa} other {prázdných míst}}, která čtenář doplní, a každé označ hranatými závorkami."
    heading: Na první řádek napiš nadpis, který začíná znakem „#“.
    json: Celou odpověď uveď jako platný JSON a nic jiného nepiš.
    two_answers: Uveď dvě různé odpovědi oddělené šesti hvězdičkami (******).
    quotation: Celou odpověď dej do uvozovek.
    no_commas: Nepoužívej žádné interpunkční čárky.
    no_digits: Nepoužívej žádné číslice.
    with_digits: Uveď alespoň jedno číslo zapsané číslicemi.
    opening: Začni slovy „{opening}“.
    closing: Skonči větou „{closing}“ a za ní už nic nepiš.
    postscript: Na konec přidej postskriptum, které začíná „{marker}“.
    use_word: Použij slovo „{word}“.
    repeat_word: Použij slovo „{word}“ alespoň {n}krát.
    avoid_word: Nepoužívej slovo „{word}“.
  topics:
    autumn: ["Proč stromy na podzim mění barvu?", "světlo"]
    bread: ["Jak se vyrábí chléb?", "mouka"]
    sleep: ["Proč je spánek důležitý?", "paměť"]
    bicycle: ["Jaké výhody má dojíždění do práce na kole?", "zdraví"]
    library: ["Co přináší městu knihovna?", "znalost"]
    bees: ["Proč jsou včely užitečné?", "med"]
    ocean: ["Proč je moře slané?", "řeka"]
    garden: ["Jak začít doma pěstovat zeleninu?", "voda"]
    coffee: ["Jak připravit šálek dobré kávy?", "teplota"]
    rainbow: ["Jak vzniká duha?", "světlo"]
    train: ["Co je příjemného na cestování vlakem?", "okno"]
    friendship: ["Čím se vyznačuje dobrý přítel?", "důvěra"]
    moon: ["Proč se zdá, že Měsíc mění tvar?", "stín"]
    recycling: ["Proč bychom měli recyklovat?", "energie"]
    music: ["Jak se může dospělý naučit hrát na hudební nástroj?", "učitel"]
    volcano: ["Proč sopky vybuchují?", "tlak"]
    market: ["Proč lidé rádi nakupují na pouličních trzích?", "cena"]
    winter: ["Jak zvířata přežívají zimu?", "potrava"]
    football: ["Proč je fotbal tak oblíbený?", "tým"]
    letter: ["Čím je výjimečný ručně psaný dopis?", "papír"]
    desert: ["Jak žijí rostliny v poušti?", "voda"]
    museum: ["Proč stojí za to navštívit muzeum?", "historie"]
    breakfast: ["Co patří do zdravé snídaně?", "ovoce"]
    cats: ["Jak se mám starat o kočku?", "krmivo"]
    bridge: ["Díky čemu most nespadne?", "zatížení"]
    forest: ["Proč je třeba chránit lesy?", "kyslík"]
    languages: ["Jak se dá dobře naučit cizí jazyk?", "konverzace"]
    money: ["Jak může student ušetřit peníze?", "rozpočet"]
    rain: ["Odkud se bere déšť?", "mrak"]
    school: ["Jak se mám připravit na zkoušku?", "plán"]
    camping: ["Co si mám vzít s sebou na stanování?", "mapa"]
    photography: ["Jak můžu pořizovat lepší fotografie?", "pozadí"]
    river: ["Proč bylo tolik měst postaveno u řek?", "obchod"]
    chess: ["Co se děti mohou naučit díky šachům?", "strategie"]
    doctor: ["Proč bychom si měli mýt ruce?", "mýdlo"]
    fire: ["Jak můžu doma předejít požáru?", "kouř"]
    islands: ["Jak se žije na malém ostrově?", "příroda"]
    tea: ["Proč tolik lidí pije čaj?", "kultura"]
    clocks: ["Jak lidé určovali čas, než se objevily hodiny?", "stín"]
    neighbours: ["Jak můžu dobře vycházet se sousedy?", "hluk"]

instruct:
  languageNames:
    en: v angličtině
    de: v němčině
    es: ve španělštině
    fr: ve francouzštině
    id: v indonéštině
    ja: v japonštině
    ko: v korejštině
    zh: ve zjednodušené čínštině
    zh-Hant: v tradiční čínštině
    cs: v češtině
  colon: ": "
  simplify:
    instruction: |-
      Níže je uvedena věta a jedno slovo z ní.
      Navrhni jednodušší slovo {language}, které znamená totéž.
      Odpověz pouze tímto slovem a nic dalšího nepřidávej.
    sentence: Věta
    word: Slovo
    answer: Synonymum
  read:
    instruction: |-
      Níže je uvedena otázka a výchozí text.
      Najdi odpověď ve výchozím textu a opiš ji z něj.
      Napiš pouze odpověď a nic dalšího nepřidávej.
    question: Otázka
    reference: Výchozí text
    answer: Odpověď
  review:
    instruction: |-
      Níže je uvedena recenze.
      Ohodnoť ji podle následujícího pravidla.
      Hodnocení je `{positive}`, pokud je recenze příznivá, a `{negative}`, pokud je nepříznivá.
    review: Recenze
    answer: Hodnocení
    positive: dobré
    negative: špatné

reason:
  box: Konečnou odpověď zapiš do \boxed{}.
  answerCues: [Odpověď, Odpověď je, Odpověď zní, Konečná odpověď]
  choice:
    instruction: Následuje otázka z oblasti {subject} s výběrem z možností. Vyřeš ji krok za krokem a svou odpověď zakonči slovy „{closing}“, kde v závorce bude písmeno správné možnosti.
    closing: Odpověď je ({letter})
    question: "Otázka:"
    options: "Možnosti:"
    subjects:
      math: matematiky
      physics: fyziky
      chemistry: chemie
      engineering: inženýrství
      computer science: informatiky
      other: všeobecných znalostí
  problems:
    eggs: Farmář má {a} krabic a v každé je {b} vajec. Potom se {c} vajec rozbije. Kolik vajec zůstane celých?
    bus: V autobuse jede {a} cestujících. Na první zastávce {b} cestujících vystoupí a {c} nastoupí. Na druhé zastávce jich {d} vystoupí. Kolik cestujících je teď v autobuse?
    book: Kniha má {a} stran. Žák četl {b} stran denně po dobu {c} dní. Kolik stran zbývá přečíst?
    chairs: V sále je {a} řad po {b} židlích. Dělníci přinesou dalších {c} židlí a pak všechny židle rozestaví do {d} stejných řad. Kolik židlí je teď v každé řadě?
    tank: Ve velké nádrži je {a} litrů vody. Každou minutu přiteče {b} litrů a odteče {c} litrů. Kolik litrů bude v nádrži po {d} minutách?
    mangoes: Farmářka natrhala dopoledne {a} plodů manga a odpoledne {b} plodů. Z nich si {c} nechala a zbytek rozdělila do košíků po {d} kusech. Kolik košíků naplnila?
    ages: Matce je {a} let a její dceři {b} let. Kolik let jim bude dohromady za {c} let?
    fence: Obdélníkové pole je {a} metrů dlouhé a {b} metrů široké. Kolem celého pole vede plot, s výjimkou vchodu širokého {c} metrů. Kolik metrů měří plot?
    boat: Loď pluje {a} hodin rychlostí {b} kilometrů za hodinu a potom {c} hodin rychlostí {d} kilometrů za hodinu. Kolik kilometrů urazí celkem?
    pencils: Učitelka má {a} krabiček a v každé je {b} tužek. Každému ze svých {d} žáků dá {c} tužek. Kolik tužek jí zbude?
    trees: Vesničané vysadili první den {a} stromů a druhý den dvakrát tolik. Třetí den vysadili o {b} stromů méně než druhý den. Kolik stromů vysadili za všechny tři dny?
    rope: Lano je dlouhé {a} metrů. Polovina se odřízne a prodá. Ze zbytku se pak odřízne ještě {b} metrů. Kolik metrů lana zbude?
    legs: Na farmě je {a} slepic a {b} koz. Potom se {c} koz prodá. Kolik nohou mají zbývající zvířata dohromady?
    quiz: Kvíz má {a} otázek. Za správnou odpověď se přičítá {b} bodů a za špatnou se {c} bodů odečítá. Hráč odpoví na všechny otázky, z toho na {d} špatně. Kolik bodů bude mít na konci?
    rice: Dohromady váží {a} stejných pytlů rýže {b} kilogramů. Kolik kilogramů váží {c} takových pytlů?
    bricks: Jeden zedník položí {a} cihel za hodinu a druhý {b} cihel za hodinu. Kolik cihel položí společně za {c} hodin?
    shelf: Na polici v knihovně bylo {a} knih. Třetinu z nich si čtenáři vypůjčili. Později se {b} z vypůjčených knih vrátilo na místo. Kolik knih je teď na polici?
    number: Myslím si číslo, vynásobím ho číslem {a} a pak přičtu {b}. Jako výsledek mi vyjde {c}. Jaké číslo si myslím?
    fish: Dva rybáři chytili dohromady {a} ryb. První chytil o {b} ryb více než druhý. Kolik ryb chytil první rybář?
    shirts: Krejčí musí ušít {a} košil. Po dobu {c} dní šije {b} košil denně a poté {d} košil denně. Kolik dalších dní potřebuje, aby práci dokončil?

chains:
  start: V krabici {x} je {n} kuliček.
  more: V krabici {x} je o {n} kuliček více než v krabici {y}.
  fewer: V krabici {x} je o {n} kuliček méně než v krabici {y}.
  double: V krabici {x} je dvakrát více kuliček než v krabici {y}.
  half: V krabici {x} je dvakrát méně kuliček než v krabici {y}.
  sum: V krabici {x} je tolik kuliček jako v krabicích {y} a {z} dohromady.
  question: Kolik kuliček je v krabici {x}?

dialogue:
  standing: "V této odpovědi i ve všech svých dalších odpovědích dodržuj tato pravidla:"
  add: "Dál dodržuj platná pravidla a od této chvíle dodržuj ještě toto:"
  withdraw: "Od této chvíle přestaň dodržovat toto pravidlo:"
  replace: "Místo něj dodržuj toto:"

tools:
  requests:
    order_drink: Přines prosím {drink} do pokoje {room}.
    set_light: Nastav barvu světla na {colour} a jas na {percent} %.
    book_table: Zarezervuj prosím na {date} stůl pro {guests} osob.
    send_money: Převeď {amount} eur na účet {account}.
    save_note: "Ulož poznámku přesně s tímto textem: „{text}“"
    buy_ticket: Chci dne {date} cestovat {vehicle}, tak mi kup lístek.
    ship_parcel: Pošli můj balík {speed}. Váží {kilograms} kg.
    invite_people: "Pozvi prosím na schůzku dne {date} tyto osoby: {names}."
    search_homes: Najdi mi {home}, který stojí nejvýše {price} eur.
    set_heating: Nastav teplotu {place} na {celsius} °C.
    cancel_order: Zruš objednávku {order}, protože {reason}.
    add_to_list: Přidej mi na nákupní seznam {kilograms} kg {fruit}.
  choices:
    drink: { tea: šálek čaje, coffee: šálek kávy, juice: sklenici džusu, milk: sklenici mléka }
    colour: { red: červenou, green: zelenou, blue: modrou, yellow: žlutou }
    vehicle: { train: vlakem, bus: autobusem, ferry: trajektem, plane: letadlem }
    speed: { standard: standardní přepravou, express: expresní přepravou }
    home: { house: dům, apartment: byt }
    place: { kitchen: v kuchyni, bedroom: v ložnici, bathroom: v koupelně }
    reason:
      { late: doručení má zpoždění, too_expensive: je příliš drahá, wrong_size: jsem vybral špatnou velikost }
    fruit: { apples: jablek, bananas: banánů, oranges: pomerančů, grapes: hroznů }

grounding:
  instruction: Na otázku níže odpověz pouze na základě výše uvedených úryvků, a to česky jednou celou větou. Číslo zapiš číslicemi. Pokud v úryvcích odpověď není, řekni, že ji nemůžeš najít, a neuváděj přitom žádné číslo.
  renamed: "{old} se nově jmenuje {name}."
  facts:
    ferry_seats: ["Trajekt {name} má {n} sedadel.", "Kolik sedadel je na trajektu {name}?"]
    ferry_cabins: ["Trajekt {name} má {n} kajut.", "Kolik kajut je na trajektu {name}?"]
    ferry_jackets:
      ["Trajekt {name} veze {n} záchranných vest.", "Kolik záchranných vest je na palubě trajektu {name}?"]
    museum_paintings: ["Muzeum {name} vystavuje {n} obrazů.", "Kolik obrazů je k vidění v muzeu {name}?"]
    museum_statues: ["Muzeum {name} vlastní {n} soch.", "Kolik soch patří muzeu {name}?"]
    museum_maps: ["Muzeum {name} uchovává {n} starých map.", "Kolik starých map je v muzeu {name}?"]
    hotel_rooms: ["Hotel {name} má {n} pokojů.", "Kolik pokojů je v hotelu {name}?"]
    hotel_windows: ["Hotel {name} má {n} oken.", "Kolik oken je v hotelu {name}?"]
    hotel_staff: ["Hotel {name} zaměstnává {n} lidí.", "Kolik lidí pracuje v hotelu {name}?"]
    farm_goats: ["Farma {name} chová {n} koz.", "Kolik koz žije na farmě {name}?"]
    farm_trees: ["Farma {name} má {n} stromů.", "Kolik stromů roste na farmě {name}?"]
    farm_chickens: ["Farma {name} chová {n} slepic.", "Kolik slepic je na farmě {name}?"]
