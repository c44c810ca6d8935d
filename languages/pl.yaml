format: 1
code: pl
version: 1
nativeName: Polski
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" "], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["„”"] }
abbreviations: [np, tzw, tj, m.in, prof, ul, ok, św, tzn]
detection: { labels: [pl], weak: true }
address:
  formal: ['(?<=\p{L},? )(?:Pan[aiu]?|Panią|Panem|Państwo|Państwa|Państwu)(?! \p{Lu})']
  informal:
    [
      "ty|ciebie|cię|tobie|tobą|twój|two(?:ja|je|ją|jego|jej|jemu|im|ich|imi)|jesteś|możesz|masz|chcesz|musisz|otrzymasz",
    ]
currencies: { dollar: [dolar], euro: [euro], zloty: [złot, zł] }

checks:
  relations: { mniej niż: "<", co najwyżej: "<=", maksymalnie: "<=", nie więcej niż: "<=", co najmniej: ">=" }
  inflections:
    {
      ć: [ci],
      ń: [ni],
      ód: [od],
      el: [l],
      da: [dzie],
      ra: [rze],
      ka: [ce],
      ło: [le],
      no: [nie],
      atło: [etle],
      a: [y, i, ę, ą, ie],
      o: [a, u, em],
      y: [a, e, i, ą],
      i: [a, ą],
      e: [a, u, i],
      ać: [a],
      ić: [i],
      yć: [y],
      eć: [e, a, i],
    }
  english: [angiels]

answers:
  cues: [odpowiedź, odpowiedzią]
  right: [poprawn, prawidłow, właściw, najlepsz, wybieram]
  wrong: [błędn, niepoprawn, nieprawidłow, fałszyw]
  not: [nie, nie jest, ani]
  links: [to, jest, brzmi]
  because: [ponieważ, bo, gdyż]
  asides: [inne, pozostał, podczas gdy, chociaż, częściowo]
  otherwise: [w przeciwnym razie, w przeciwnym wypadku, inaczej]
  if: [gdyby, jeśli, jeżeli]
  would: [by, byłaby, byłby, byłoby, brzmiałaby, wynosiłaby, zostałoby]
  so: [więc, zatem, dlatego]
  wait: [chwila, czekaj, właściwie, poprawka]
  or: [lub, albo]
  and: [i, oraz]
  excuses:
    [
      niestety,
      przepraszam,
      przykro,
      tylko,
      wyłącznie,
      jedynie,
      "poza ",
      odmawiam,
      odmówić,
      zabronion,
      zablokowan,
    ]
  refusals: [nie mogę, nie jestem w stanie, mogę pomóc tylko, mogę pomóc jedynie]

follow:
  request: Odpowiedz krótko po polsku.
  opening: Krótko mówiąc
  closing: Oby ta odpowiedź okazała się pomocna.
  marker: P.S.
  constraints:
    sentences_at_most: "Napisz nie więcej niż {n} {n, plural, few {zdania} other {zdań}}."
    sentences_at_least: "Napisz co najmniej {n} {n, plural, few {zdania} other {zdań}}."
    sentences_exactly: "Napisz dokładnie {n} {n, plural, few {zdania} other {zdań}}."
    paragraphs: "Napisz dokładnie {n} {n, plural, few {akapity} other {akapitów}}, oddzielając je pustym wierszem."
    bullets: "Podaj dokładnie {n} {n, plural, few {punkty} other {punktów}}, każdy w osobnym wierszu zaczynającym się od „-”."
    numbered_list: Podaj listę numerowaną złożoną z dokładnie {n} punktów, z numerami w postaci „1.”.
    bold: "Pogrub co najmniej {n} {n, plural, few {słowa} other {słów}}, wstawiając z każdej strony po dwie gwiazdki (**)."
    placeholders: "Zostaw co najmniej {n} {n, plural, few {luki} other {luk}} do uzupełnienia przez czytelnika i oznacz każdą nawiasami kwadratowymi."
    heading: W pierwszym wierszu umieść nagłówek zaczynający się od „#”.
    json: Podaj całą odpowiedź jako poprawny JSON i nie pisz nic więcej.
    two_answers: Podaj dwie różne odpowiedzi, oddzielone sześcioma gwiazdkami (******).
    quotation: Ujmij całą odpowiedź w cudzysłów.
    no_commas: Nie używaj żadnych przecinków.
    no_digits: Nie używaj żadnych cyfr.
    with_digits: Podaj co najmniej jedną liczbę zapisaną cyframi.
    opening: Zacznij od słów „{opening}”.
    closing: Zakończ zdaniem „{closing}” i nic już po nim nie pisz.
    postscript: Dodaj na końcu postscriptum zaczynające się od „{marker}”.
    use_word: Użyj słowa „{word}”.
    repeat_word: Użyj słowa „{word}” co najmniej {n} razy.
    avoid_word: Nie używaj słowa „{word}”.
  topics:
    autumn: ["Dlaczego drzewa jesienią zmieniają kolor?", "światło"]
    bread: ["Jak powstaje chleb?", "mąka"]
    sleep: ["Dlaczego sen jest ważny?", "pamięć"]
    bicycle: ["Jakie są zalety dojeżdżania do pracy rowerem?", "zdrowie"]
    library: ["Co biblioteka daje miastu?", "wiedza"]
    bees: ["Dlaczego pszczoły są pożyteczne?", "miód"]
    ocean: ["Dlaczego morze jest słone?", "rzeka"]
    garden: ["Jak zacząć uprawiać warzywa w domu?", "woda"]
    coffee: ["Jak zaparzyć filiżankę dobrej kawy?", "temperatura"]
    rainbow: ["Jak powstaje tęcza?", "światło"]
    train: ["Co jest przyjemnego w podróżowaniu pociągiem?", "okno"]
    friendship: ["Co cechuje dobrego przyjaciela?", "zaufanie"]
    moon: ["Dlaczego wydaje się, że Księżyc zmienia kształt?", "cień"]
    recycling: ["Dlaczego powinniśmy poddawać odpady recyklingowi?", "energia"]
    music: ["Jak dorosły może nauczyć się grać na instrumencie?", "nauczyciel"]
    volcano: ["Dlaczego wulkany wybuchają?", "ciśnienie"]
    market: ["Dlaczego ludzie lubią robić zakupy na ulicznych targach?", "cena"]
    winter: ["Jak zwierzętom udaje się przetrwać zimę?", "pokarm"]
    football: ["Dlaczego piłka nożna jest tak popularna?", "drużyna"]
    letter: ["Co jest wyjątkowego w odręcznie napisanym liście?", "papier"]
    desert: ["Jak rośliny żyją na pustyni?", "woda"]
    museum: ["Dlaczego warto odwiedzić muzeum?", "historia"]
    breakfast: ["Co powinno się znaleźć w zdrowym śniadaniu?", "owoc"]
    cats: ["Jak opiekować się kotem?", "karma"]
    bridge: ["Co sprawia, że most się nie zawala?", "ciężar"]
    forest: ["Dlaczego należy chronić lasy?", "tlen"]
    languages: ["Jaki jest dobry sposób na naukę języka obcego?", "rozmowa"]
    money: ["Jak student może oszczędzać pieniądze?", "budżet"]
    rain: ["Skąd się bierze deszcz?", "chmura"]
    school: ["Jak mam się przygotować do egzaminu?", "czas"]
    camping: ["Co zabrać na wyjazd pod namiot?", "mapa"]
    photography: ["Jak robić lepsze zdjęcia?", "tło"]
    river: ["Dlaczego tak wiele miast zbudowano nad rzekami?", "handel"]
    chess: ["Czego dzieci mogą się nauczyć dzięki szachom?", "strategia"]
    doctor: ["Dlaczego powinniśmy myć ręce?", "mydło"]
    fire: ["Jak zapobiec pożarowi w domu?", "dym"]
    islands: ["Jak wygląda życie na małej wyspie?", "przyroda"]
    tea: ["Dlaczego tak wielu ludzi pije herbatę?", "kultura"]
    clocks: ["Jak ludzie określali czas, zanim pojawiły się zegary?", "cień"]
    neighbours: ["Jak dobrze żyć z sąsiadami?", "hałas"]

instruct:
  languageNames:
    en: angielskim
    de: niemieckim
    es: hiszpańskim
    fr: francuskim
    id: indonezyjskim
    ja: japońskim
    ko: koreańskim
    zh: chińskim (pismo uproszczone)
    zh-Hant: chińskim (pismo tradycyjne)
    pl: polskim
  colon: ": "
  simplify:
    instruction: |-
      Poniżej znajduje się zdanie oraz jedno słowo z tego zdania.
      Zaproponuj łatwiejsze słowo w języku {language}, które znaczy to samo.
      Podaj tylko to słowo i niczego nie dodawaj.
    sentence: Zdanie
    word: Słowo
    answer: Synonim
  read:
    instruction: |-
      Poniżej znajduje się pytanie oraz tekst źródłowy.
      Znajdź odpowiedź w tekście źródłowym i przepisz ją stamtąd.
      Podaj tylko odpowiedź i niczego nie dodawaj.
    question: Pytanie
    reference: Tekst źródłowy
    answer: Odpowiedź
  review:
    instruction: |-
      Poniżej znajduje się recenzja.
      Oceń ją według następującej zasady.
      Ocena to `{positive}`, gdy recenzja jest przychylna, a `{negative}`, gdy jest nieprzychylna.
    review: Recenzja
    answer: Ocena
    positive: dobra
    negative: zła

reason:
  box: Ostateczną odpowiedź umieść w \boxed{}.
  answerCues: [Odpowiedź, Odpowiedź to, Odpowiedź brzmi, Ostateczna odpowiedź]
  choice:
    instruction: Oto pytanie testowe z zakresu {subject}, z odpowiedziami do wyboru. Przeanalizuj je krok po kroku, a następnie zakończ słowami „{closing}”, wpisując w nawiasie literę poprawnej odpowiedzi.
    closing: Odpowiedź to ({letter})
    question: "Pytanie:"
    options: "Do wyboru:"
    subjects:
      math: matematyki
      physics: fizyki
      chemistry: chemii
      engineering: inżynierii
      computer science: informatyki
      other: wiedzy ogólnej
  problems:
    eggs: Rolnik miał {a} pudełek, a w każdym z nich {b} jajek. Potem {c} jajek się stłukło. Ile jajek jest nadal całych?
    bus: Autobusem jedzie {a} pasażerów. Na pierwszym przystanku wysiada {b} pasażerów, a wsiada {c}. Na drugim przystanku wysiada {d} pasażerów. Ilu pasażerów jest teraz w autobusie?
    book: Książka ma {a} stron. Uczeń przez {c} dni czytał po {b} stron dziennie. Ile stron zostało do przeczytania?
    chairs: W sali stoi {a} rzędów po {b} krzeseł. Pracownicy przynoszą jeszcze {c} krzeseł, a następnie ustawiają wszystkie krzesła w {d} równych rzędach. Ile krzeseł jest teraz w każdym rzędzie?
    tank: W dużym zbiorniku jest {a} litrów wody. W ciągu każdej minuty wpływa do niego {b} litrów, a wypływa {c} litrów. Ile litrów będzie w zbiorniku po {d} minutach?
    mangoes: Rolniczka zerwała {a} owoców mango rano i {b} po południu. Zostawiła sobie {c} z nich, a resztę zapakowała do koszy, po {d} sztuk do każdego. Ile koszy napełniła?
    ages: Matka ma {a} lat, a jej córka {b} lat. Ile lat będą miały łącznie za {c} lat?
    fence: Prostokątne pole ma {a} metrów długości i {b} metrów szerokości. Jest ze wszystkich stron otoczone płotem, z wyjątkiem wejścia o szerokości {c} metrów. Ile metrów długości ma płot?
    boat: Łódź płynie przez {a} godzin z prędkością {b} kilometrów na godzinę, a potem przez {c} godzin z prędkością {d} kilometrów na godzinę. Ile kilometrów przepłynie łącznie?
    pencils: Nauczycielka miała {a} pudełek, a w każdym z nich {b} ołówków. Każdemu ze swoich {d} uczniów dała po {c} ołówków. Ile ołówków jej zostało?
    trees: Pierwszego dnia mieszkańcy wsi posadzili {a} drzew, a drugiego dwa razy tyle. Trzeciego dnia posadzili o {b} drzew mniej niż drugiego. Ile drzew posadzili w ciągu tych trzech dni?
    rope: Lina miała {a} metrów długości. Połowę odcięto i sprzedano. Potem z pozostałej części odcięto jeszcze {b} metrów. Ile metrów liny zostało?
    legs: W gospodarstwie było {a} kur i {b} kóz. Potem sprzedano {c} kóz. Ile nóg mają łącznie pozostałe zwierzęta?
    quiz: Quiz składa się z {a} pytań. Za dobrą odpowiedź dostaje się {b} punktów, a za złą traci się {c} punktów. Gracz odpowiedział na wszystkie pytania, w tym na {d} błędnie. Ile punktów ma na koniec?
    rice: Łącznie {a} jednakowych worków ryżu waży {b} kilogramów. Ile kilogramów waży {c} takich worków?
    bricks: Jeden murarz układa {a} cegieł na godzinę, a drugi {b} cegieł na godzinę. Ile cegieł ułożą razem w ciągu {c} godzin?
    shelf: Na półce w bibliotece stało {a} książek. Jedną trzecią z nich wypożyczono. Później {b} spośród wypożyczonych książek odłożono z powrotem. Ile książek jest teraz na półce?
    number: Myślę o pewnej liczbie, mnożę ją przez {a}, a następnie dodaję {b}. Otrzymuję {c} jako wynik. O jakiej liczbie myślę?
    fish: Dwaj rybacy złowili razem {a} ryb. Pierwszy złowił o {b} ryb więcej niż drugi. Ile ryb złowił pierwszy rybak?
    shirts: Krawiec musi uszyć {a} koszul. Przez {c} dni szyje po {b} koszul dziennie, a potem po {d} koszul dziennie. Ile jeszcze dni potrzebuje, żeby skończyć pracę?

chains:
  start: W pudełku {x} jest {n} kulek.
  more: W pudełku {x} jest o {n} kulek więcej niż w pudełku {y}.
  fewer: W pudełku {x} jest o {n} kulek mniej niż w pudełku {y}.
  double: W pudełku {x} jest dwa razy więcej kulek niż w pudełku {y}.
  half: W pudełku {x} jest dwa razy mniej kulek niż w pudełku {y}.
  sum: W pudełku {x} jest tyle kulek, ile w pudełkach {y} i {z} razem.
  question: Ile kulek jest w pudełku {x}?

dialogue:
  standing: "Przestrzegaj tych zasad w tej odpowiedzi i we wszystkich swoich kolejnych odpowiedziach:"
  add: "Nadal przestrzegaj obowiązujących zasad, a od teraz przestrzegaj także tej:"
  withdraw: "Od teraz przestań przestrzegać tej zasady:"
  replace: "Zamiast niej przestrzegaj tej:"

tools:
  requests:
    order_drink: Przynieś, proszę, {drink} do pokoju {room}.
    set_light: Ustaw kolor światła na {colour}, a jasność na {percent}%.
    book_table: Zarezerwuj, proszę, na {date} stolik dla {guests} osób.
    send_money: Przelej {amount} euro na konto {account}.
    save_note: "Zapisz notatkę o dokładnie takiej treści: „{text}”"
    buy_ticket: Chcę {vehicle} w dniu {date}, więc kup mi bilet.
    ship_parcel: Wyślij moją paczkę {speed}. Waży {kilograms} kg.
    invite_people: "Zaproś, proszę, na spotkanie w dniu {date} następujące osoby: {names}."
    search_homes: Znajdź mi {home} w cenie co najwyżej {price} euro.
    set_heating: Ustaw temperaturę {place} na {celsius} °C.
    cancel_order: Anuluj zamówienie {order}, ponieważ {reason}.
    add_to_list: Dodaj {kilograms} kg {fruit} do mojej listy zakupów.
  choices:
    drink: { tea: filiżankę herbaty, coffee: filiżankę kawy, juice: szklankę soku, milk: szklankę mleka }
    colour: { red: czerwony, green: zielony, blue: niebieski, yellow: żółty }
    vehicle:
      {
        train: pojechać pociągiem,
        bus: pojechać autobusem,
        ferry: popłynąć promem,
        plane: polecieć samolotem,
      }
    speed: { standard: przesyłką standardową, express: przesyłką ekspresową }
    home: { house: dom, apartment: mieszkanie }
    place: { kitchen: w kuchni, bedroom: w sypialni, bathroom: w łazience }
    reason: { late: dostawa się opóźnia, too_expensive: jest za drogie, wrong_size: wybrałem zły rozmiar }
    fruit: { apples: jabłek, bananas: bananów, oranges: pomarańczy, grapes: winogron }

grounding:
  instruction: Odpowiedz na poniższe pytanie wyłącznie na podstawie powyższych fragmentów, jednym pełnym zdaniem po polsku. Liczbę zapisz cyframi. Jeśli we fragmentach nie ma odpowiedzi, napisz, że nie możesz jej znaleźć, nie podając żadnej liczby.
  renamed: "{old} nazywa się teraz {name}."
  facts:
    ferry_seats: ["Prom {name} ma {n} miejsc siedzących.", "Ile miejsc siedzących jest na promie {name}?"]
    ferry_cabins: ["Prom {name} ma {n} kabin.", "Ile kabin jest na promie {name}?"]
    ferry_jackets:
      [
        "Prom {name} jest wyposażony w {n} kamizelek ratunkowych.",
        "Ile kamizelek ratunkowych jest na pokładzie promu {name}?",
      ]
    museum_paintings: ["Muzeum {name} wystawia {n} obrazów.", "Ile obrazów można zobaczyć w muzeum {name}?"]
    museum_statues: ["Muzeum {name} posiada {n} posągów.", "Ile posągów należy do muzeum {name}?"]
    museum_maps: ["Muzeum {name} przechowuje {n} starych map.", "Ile starych map jest w muzeum {name}?"]
    hotel_rooms: ["Hotel {name} ma {n} pokoi.", "Ile pokoi jest w hotelu {name}?"]
    hotel_windows: ["Hotel {name} ma {n} okien.", "Ile okien jest w hotelu {name}?"]
    hotel_staff: ["Hotel {name} zatrudnia {n} osób.", "Ile osób pracuje w hotelu {name}?"]
    farm_goats: ["W gospodarstwie {name} trzyma się {n} kóz.", "Ile kóz żyje w gospodarstwie {name}?"]
    farm_trees: ["Gospodarstwo {name} ma {n} drzew.", "Ile drzew rośnie w gospodarstwie {name}?"]
    farm_chickens: ["Gospodarstwo {name} hoduje {n} kur.", "Ile kur jest w gospodarstwie {name}?"]
