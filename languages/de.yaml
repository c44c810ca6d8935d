format: 1
code: de
version: 1
nativeName: Deutsch
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [".", " "], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["„“", "»«", "«»", "“”"] }
abbreviations:
  [
    z,
    b,
    z.b,
    d,
    h,
    d.h,
    u,
    a,
    u.a,
    bzw,
    ca,
    dr,
    prof,
    nr,
    vgl,
    ggf,
    evtl,
    inkl,
    bspw,
    sog,
    st,
    v,
    n,
    chr,
    mio,
    mrd,
  ]
detection: { labels: [de] }
address:
  formal:
    - '(?<=\p{L},? )(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)'
    - "(?<![^])(?:Sie (?:können|haben|müssen|erhalten|finden|sind)|Ihr(?:e[mnrs]?)?)"
  informal:
    - "du|dich|dir|dein(?:e[mnrs]?|s)?|euch|euer|eure[mnrs]?"
    - "bist|hast|kannst|musst|willst|darfst|wirst|solltest|würdest|könntest|möchtest|weißt|seid|habt"
    - "(?<=^|[.!?:] |bitte )(?:gib|nimm|sieh|lies|hilf|schau|sag|lass|vergiss|ruf|prüfe|überprüfe|wende|kontaktiere|beachte|klicke|wähle|nenne|erzähl)(?! ich)"
currencies: { dollar: [Dollar, US-Dollar], euro: [Euro], franc: [Franken, Fr.] }

checks:
  inflections: { en: [e, t, st] }
  relations: { weniger als: "<", höchstens: "<=", maximal: "<=", nicht mehr als: "<=", mindestens: ">=" }
  english: [englisch]
  fixedAnswers: [Meine Antwort ist ja., Meine Antwort ist nein., Meine Antwort ist vielleicht.]

answers:
  cues: [Antwort, Endergebnis]
  right: [richtig, korrekt, beste, zutreffend, passend, wähle, Lösung, entspricht, stimmt]
  wrong: [falsch, inkorrekt, unzutreffend, scheidet]
  not: [nicht, kein, keine, weder, statt]
  links: [ist, lautet, wäre, sein, trifft, passt]
  because: [weil, da, denn]
  asides: [andere, übrige, restliche, während, obwohl, zwar, teilweise, auch]
  otherwise: [sonst, ansonsten, andernfalls, anderenfalls, so wäre]
  if: [wenn, falls, sofern, hätte, hätten, wäre es, wären es]
  would: [wäre, wären, würde, würden, hätte, lautete, bliebe, blieben]
  so: [also, daher, deshalb, somit, folglich]
  wait: [Moment, warte, Korrektur, Fehler]
  or: [oder, bzw.]
  and: [und]
  excuses:
    [
      leider,
      tut mir leid,
      tut uns leid,
      entschuldig,
      bedaure,
      "nur ",
      ausschließlich,
      außerhalb,
      ablehn,
      abgelehnt,
      unzulässig,
      Richtlinie,
      blockiert,
      verboten,
    ]
  refusals:
    [
      nicht helfen,
      nicht weiterhelfen,
      nicht behilflich,
      nicht beantworten,
      kann ich leider nicht,
      kann leider keine,
      ich kann keine,
      nicht in der Lage,
      kann nur bei,
      kann Ihnen nur bei,
      kann Ihnen nur helfen,
      kann dir nur bei,
      kann ich nur bei,
      kann nur Fragen,
      darf ich nicht,
      darf ich leider nicht,
    ]
  numerals: null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf

follow:
  request: Antworte kurz auf Deutsch.
  opening: Kurz gesagt
  closing: Hoffentlich hilft das weiter.
  marker: P.S.
  constraints:
    sentences_at_most: Schreib höchstens {n} Sätze.
    sentences_at_least: Schreib mindestens {n} Sätze.
    sentences_exactly: Schreib genau {n} Sätze.
    paragraphs: Schreib genau {n} Absätze mit je einer Leerzeile dazwischen.
    bullets: Nenne genau {n} Stichpunkte, jeden in einer Zeile, die mit „-“ beginnt.
    numbered_list: Erstelle eine nummerierte Liste mit genau {n} Punkten, nummeriert in der Form „1.“.
    bold: Setze mindestens {n} Wörter fett, indem du davor und dahinter je zwei Sternchen (**) schreibst.
    placeholders: Lass mindestens {n} Lücken zum Ausfüllen und kennzeichne jede mit eckigen Klammern.
    heading: Die erste Zeile soll eine Überschrift sein, die mit „#“ beginnt.
    json: Gib die ganze Antwort als gültiges JSON aus und sonst nichts.
    two_answers: Gib zwei verschiedene Antworten, getrennt durch sechs Sternchen (******).
    quotation: Setze die ganze Antwort in Anführungszeichen.
    no_commas: Verwende keine Kommas.
    no_digits: Verwende keine Ziffern.
    with_digits: Nenne mindestens eine Zahl und schreib sie in Ziffern.
    opening: Beginne mit den Worten „{opening}“.
    closing: Schließe mit dem Satz „{closing}“ und schreib danach nichts mehr.
    postscript: Füge am Ende ein Postskriptum an, das mit „{marker}“ beginnt.
    use_word: Verwende das Wort „{word}“.
    repeat_word: Verwende das Wort „{word}“ mindestens {n}-mal.
    avoid_word: Verwende das Wort „{word}“ nicht.
  own:
    no_umlauts:
      text: Verwende keinen der Buchstaben ä, ö, ü und ß.
      checker: letters:none_of
      arguments: { characters: äöüß }
    eszett:
      text: Verwende den Buchstaben ß mindestens zweimal.
      checker: letters:some_of
      arguments: { characters: ß, count: 2 }
    low_quotes:
      text: Setze ein Wort in deutsche Anführungszeichen, bei denen das öffnende Zeichen unten steht.
      checker: letters:some_of
      arguments: { characters: „, count: 1 }
  topics:
    autumn: ["Warum verfärben sich die Bäume im Herbst?", "Licht"]
    bread: ["Wie wird Brot gemacht?", "Mehl"]
    sleep: ["Warum ist Schlaf wichtig?", "Gedächtnis"]
    bicycle: ["Welche Vorteile hat es, mit dem Rad zur Arbeit zu fahren?", "Gesundheit"]
    library: ["Was bringt eine Bibliothek einer Stadt?", "Wissen"]
    bees: ["Warum sind Bienen nützlich?", "Honig"]
    ocean: ["Warum ist das Meer salzig?", "Flüsse"]
    garden: ["Wie fange ich an, zu Hause Gemüse anzubauen?", "Wasser"]
    coffee: ["Wie koche ich eine gute Tasse Kaffee?", "Temperatur"]
    rainbow: ["Wie entsteht ein Regenbogen?", "Licht"]
    train: ["Was ist schön am Reisen mit dem Zug?", "Fenster"]
    friendship: ["Was macht einen guten Freund aus?", "Vertrauen"]
    moon: ["Warum scheint der Mond seine Form zu ändern?", "Schatten"]
    recycling: ["Warum sollten wir recyceln?", "Energie"]
    music: ["Wie lernt man als Erwachsener ein Instrument?", "Lehrer"]
    volcano: ["Warum brechen Vulkane aus?", "Druck"]
    market: ["Warum kaufen die Leute gern auf dem Wochenmarkt ein?", "Preis"]
    winter: ["Wie überleben Tiere den Winter?", "Nahrung"]
    football: ["Warum ist Fußball so beliebt?", "Mannschaft"]
    letter: ["Was ist das Besondere an einem handgeschriebenen Brief?", "Papier"]
    desert: ["Wie überleben Pflanzen in der Wüste?", "Wasser"]
    museum: ["Warum lohnt sich ein Museumsbesuch?", "Geschichte"]
    breakfast: ["Was gehört zu einem gesunden Frühstück?", "Obst"]
    cats: ["Wie kümmere ich mich um eine Katze?", "Futter"]
    bridge: ["Warum stürzt eine Brücke nicht ein?", "Gewicht"]
    forest: ["Warum sollten Wälder geschützt werden?", "Sauerstoff"]
    languages: ["Wie lernt man am besten eine Fremdsprache?", "Gespräch"]
    money: ["Wie kann man im Studium Geld sparen?", "Budget"]
    rain: ["Woher kommt der Regen?", "Wolke"]
    school: ["Wie bereite ich mich auf eine Prüfung vor?", "Zeit"]
    camping: ["Was sollte ich zum Zelten mitnehmen?", "Karte"]
    photography: ["Wie mache ich bessere Fotos?", "Hintergrund"]
    river: ["Warum wurden so viele Städte an Flüssen gebaut?", "Handel"]
    chess: ["Was können Kinder beim Schach lernen?", "Strategie"]
    doctor: ["Warum sollten wir uns die Hände waschen?", "Seife"]
    fire: ["Wie verhindere ich einen Brand in der Wohnung?", "Rauch"]
    islands: ["Wie lebt es sich auf einer kleinen Insel?", "Natur"]
    tea: ["Warum trinken so viele Menschen Tee?", "Kultur"]
    clocks: ["Woher wussten die Menschen die Uhrzeit, bevor es Uhren gab?", "Schatten"]
    neighbours: ["Wie komme ich gut mit meinen Nachbarn aus?", "Lärm"]

instruct:
  languageNames:
    en: Englisch
    de: Deutsch
    es: Spanisch
    fr: Französisch
    id: Indonesisch
    ja: Japanisch
    ko: Koreanisch
    zh: Chinesisch (Kurzzeichen)
    zh-Hant: Chinesisch (Langzeichen)
  colon: ": "
  simplify:
    instruction: |-
      Es folgen ein Satz und ein Wort, das darin vorkommt.
      Nenne dafür ein einfacheres Wort auf {language}, das dasselbe bedeutet.
      Schreib nur dieses Wort und sonst nichts.
    sentence: Satz
    word: Wort
    answer: Synonym
  read:
    instruction: |-
      Es folgen eine Frage und ein Referenztext.
      Such die Antwort im Referenztext und übernimm sie wörtlich.
      Schreib nur die Antwort und sonst nichts.
    question: Frage
    reference: Referenztext
    answer: Antwort
  review:
    instruction: |-
      Es folgt eine Rezension.
      Bewerte sie nach dieser Regel.
      Fällt die Rezension positiv aus, lautet die Bewertung `{positive}`, fällt sie negativ aus, lautet sie `{negative}`.
    review: Rezension
    answer: Bewertung
    positive: gut
    negative: schlecht

reason:
  box: Schreib dein Endergebnis in \boxed{}.
  answerCues: [Antwort, Die Antwort lautet, Die Antwort ist, Endergebnis]
  choice:
    instruction: Es folgt eine Multiple-Choice-Frage aus dem Bereich {subject}. Löse sie Schritt für Schritt und schließe mit „{closing}“, wobei in der Klammer der Buchstabe der richtigen Option steht.
    closing: Die Antwort lautet ({letter})
    question: "Frage:"
    options: "Optionen:"
    subjects:
      math: Mathematik
      physics: Physik
      chemistry: Chemie
      engineering: Ingenieurwesen
      computer science: Informatik
      other: Allgemeinwissen
  problems:
    eggs: Ein Bauer hat {a} Kisten mit je {b} Eiern. Dann gehen {c} der Eier kaputt. Wie viele Eier sind noch heil?
    bus: In einem Bus sind {a} Fahrgäste. An der ersten Haltestelle steigen {b} Fahrgäste aus und {c} ein. An der zweiten Haltestelle steigen {d} aus. Wie viele Fahrgäste sind jetzt im Bus?
    book: Ein Buch hat {a} Seiten. Ein Schüler liest {c} Tage lang täglich {b} Seiten. Wie viele Seiten muss er noch lesen?
    chairs: In einem Saal stehen {a} Reihen mit je {b} Stühlen. Arbeiter bringen {c} weitere Stühle und stellen dann alle Stühle in {d} gleich langen Reihen auf. Wie viele Stühle stehen jetzt in jeder Reihe?
    tank: In einem großen Tank sind {a} Liter Wasser. Pro Minute fließen {b} Liter zu und {c} Liter ab. Wie viele Liter sind nach {d} Minuten im Tank?
    mangoes: Eine Bäuerin pflückt vormittags {a} Mangos und nachmittags {b}. Sie behält {c} davon und packt den Rest in Körbe zu je {d} Stück. Wie viele Körbe füllt sie?
    ages: Eine Mutter ist {a} Jahre alt, ihre Tochter {b}. Wie alt sind die beiden in {c} Jahren zusammen?
    fence: Ein rechteckiges Feld ist {a} Meter lang und {b} Meter breit. Bis auf eine {c} Meter breite Einfahrt ist es ringsum eingezäunt. Wie viele Meter ist der Zaun lang?
    boat: Ein Boot fährt {a} Stunden lang mit {b} Kilometern pro Stunde und danach {c} Stunden lang mit {d} Kilometern pro Stunde. Wie viele Kilometer legt es insgesamt zurück?
    pencils: Eine Lehrerin hat {a} Schachteln mit je {b} Bleistiften. Sie gibt jedem ihrer {d} Schüler {c} Bleistifte. Wie viele Bleistifte hat sie noch?
    trees: Dorfbewohner pflanzen am ersten Tag {a} Bäume und am zweiten doppelt so viele. Am dritten Tag pflanzen sie {b} Bäume weniger als am zweiten. Wie viele Bäume pflanzen sie an den drei Tagen insgesamt?
    rope: Ein Seil ist {a} Meter lang. Die Hälfte wird abgeschnitten und verkauft. Vom Rest werden dann noch {b} Meter abgeschnitten. Wie viele Meter Seil bleiben übrig?
    legs: Auf einem Hof leben {a} Hühner und {b} Ziegen. Dann werden {c} der Ziegen verkauft. Wie viele Beine haben die übrigen Tiere zusammen?
    quiz: Ein Quiz hat {a} Fragen. Für eine richtige Antwort gibt es {b} Punkte, für eine falsche werden {c} Punkte abgezogen. Ein Spieler beantwortet alle Fragen, {d} davon falsch. Wie viele Punkte hat er am Ende?
    rice: Zusammen wiegen {a} gleiche Säcke Reis {b} Kilogramm. Wie viele Kilogramm wiegen {c} solche Säcke?
    bricks: Ein Maurer verlegt {a} Ziegel pro Stunde, ein anderer {b} Ziegel pro Stunde. Wie viele Ziegel verlegen sie zusammen in {c} Stunden?
    shelf: In einem Regal der Bücherei stehen {a} Bücher. Ein Drittel davon wird ausgeliehen. Später werden {b} der ausgeliehenen Bücher zurückgestellt. Wie viele Bücher stehen jetzt im Regal?
    number: Ich denke mir eine Zahl, multipliziere sie mit {a} und addiere dann {b}. Das Ergebnis ist {c}. Welche Zahl habe ich mir gedacht?
    fish: Zwei Fischer fangen zusammen {a} Fische. Der erste fängt {b} Fische mehr als der zweite. Wie viele Fische fängt der erste?
    shirts: Ein Schneider muss {a} Hemden nähen. Er näht {c} Tage lang täglich {b} Hemden und von da an täglich {d} Hemden. Wie viele weitere Tage braucht er, bis er fertig ist?

chains:
  start: Schachtel {x} enthält {n} Murmeln.
  more: Schachtel {x} enthält {n} Murmeln mehr als Schachtel {y}.
  fewer: Schachtel {x} enthält {n} Murmeln weniger als Schachtel {y}.
  double: Schachtel {x} enthält doppelt so viele Murmeln wie Schachtel {y}.
  half: Schachtel {x} enthält halb so viele Murmeln wie Schachtel {y}.
  sum: Schachtel {x} enthält so viele Murmeln wie die Schachteln {y} und {z} zusammen.
  question: Wie viele Murmeln enthält Schachtel {x}?

dialogue:
  standing: "Halte dich in dieser und in allen weiteren Antworten an diese Regeln:"
  add: "Halte dich weiter an die geltenden Regeln und ab jetzt zusätzlich an diese:"
  withdraw: "Halte dich ab jetzt nicht mehr an diese Regel:"
  replace: "Halte dich stattdessen an diese:"

tools:
  requests:
    order_drink: Bring bitte {drink} auf Zimmer {room}.
    set_light: Stell das Licht auf {colour} und seine Helligkeit auf {percent} %.
    book_table: Reserviere bitte für den {date} einen Tisch für {guests} Personen.
    send_money: Überweise {amount} Euro auf das Konto {account}.
    save_note: "Speichere eine Notiz mit genau diesem Text: „{text}“"
    buy_ticket: Ich möchte am {date} {vehicle} reisen, also kauf mir ein Ticket.
    ship_parcel: Verschick mein Paket {speed}. Es wiegt {kilograms} kg.
    invite_people: Lade bitte {names} zur Besprechung am {date} ein.
    search_homes: Such mir {home} für höchstens {price} Euro.
    set_heating: Stell die Temperatur {place} auf {celsius} °C ein.
    cancel_order: Storniere die Bestellung {order}, weil {reason}.
    add_to_list: Setz {kilograms} kg {fruit} auf meine Einkaufsliste.
  choices:
    drink: { tea: eine Tasse Tee, coffee: eine Tasse Kaffee, juice: ein Glas Saft, milk: ein Glas Milch }
    colour: { red: Rot, green: Grün, blue: Blau, yellow: Gelb }
    vehicle: { train: mit dem Zug, bus: mit dem Bus, ferry: mit der Fähre, plane: mit dem Flugzeug }
    speed: { standard: per Standardversand, express: per Expressversand }
    home: { house: ein Haus, apartment: eine Wohnung }
    place: { kitchen: in der Küche, bedroom: im Schlafzimmer, bathroom: im Badezimmer }
    reason:
      {
        late: die Lieferung verspätet ist,
        too_expensive: sie zu teuer ist,
        wrong_size: ich die falsche Größe gewählt habe,
      }
    fruit: { apples: Äpfel, bananas: Bananen, oranges: Orangen, grapes: Weintrauben }

grounding:
  instruction: Beantworte die folgende Frage allein anhand der obigen Textabschnitte, in einem vollständigen Satz auf Deutsch. Schreib die Zahl in Ziffern. Wenn die Antwort nicht aus den Textabschnitten hervorgeht, sag, dass du sie nicht finden kannst, ohne eine Zahl zu nennen.
  renamed: "{old} wurde in {name} umbenannt."
  facts:
    ferry_seats:
      ["Die Fähre {name} hat {n} Sitzplätze.", "Wie viele Sitzplätze gibt es auf der Fähre {name}?"]
    ferry_cabins: ["Die Fähre {name} hat {n} Kabinen.", "Wie viele Kabinen gibt es auf der Fähre {name}?"]
    ferry_jackets:
      [
        "Die Fähre {name} führt {n} Rettungswesten mit.",
        "Wie viele Rettungswesten sind an Bord der Fähre {name}?",
      ]
    museum_paintings:
      ["Das Museum {name} zeigt {n} Gemälde.", "Wie viele Gemälde sind im Museum {name} zu sehen?"]
    museum_statues: ["Das Museum {name} besitzt {n} Statuen.", "Wie viele Statuen gehören dem Museum {name}?"]
    museum_maps:
      [
        "Das Museum {name} bewahrt {n} alte Landkarten auf.",
        "Wie viele alte Landkarten gibt es im Museum {name}?",
      ]
    hotel_rooms: ["Das Hotel {name} hat {n} Zimmer.", "Wie viele Zimmer gibt es im Hotel {name}?"]
    hotel_windows: ["Das Hotel {name} hat {n} Fenster.", "Wie viele Fenster gibt es im Hotel {name}?"]
    hotel_staff:
      ["Das Hotel {name} beschäftigt {n} Personen.", "Wie viele Personen arbeiten im Hotel {name}?"]
    farm_goats: ["Der Bauernhof {name} hält {n} Ziegen.", "Wie viele Ziegen leben auf dem Bauernhof {name}?"]
    farm_trees: ["Der Bauernhof {name} hat {n} Bäume.", "Wie viele Bäume wachsen auf dem Bauernhof {name}?"]
    farm_chickens:
      ["Der Bauernhof {name} zieht {n} Hühner auf.", "Wie viele Hühner gibt es auf dem Bauernhof {name}?"]
