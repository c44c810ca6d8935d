format: 1
code: it
version: 1
nativeName: Italiano
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["«»"] }
abbreviations: [sig, dott, prof, es, pag, ing, avv, a.c, d.c]
detection: { labels: [it], weak: true }
address:
  formal:
    - '(?<=\p{L},? )(?:Lei|Suo|Sua|Suoi|Sue)'
    - "la (?:prego|preghiamo|ringrazio|ringraziamo|informo|informiamo|invitiamo)|(?:aiutar|informar|ringraziar)la"
  informal:
    - "tu|ti|te|tuo|tua|tuoi|tue"
    - "hai|puoi|vuoi|devi|sai|stai|fai|vai|dici|avrai|potrai|riceverai|avevi|eri|pensi che|sapevi|conosci|riesci|capisci|preferisci|potresti|dovresti|vorresti"
    - '\p{L}{2,}(?:arti|erti|irti)(?<!parti|quarti|certi|sperti|perti|ferti|serti|scarti|sarti|farti(?<!\bfarti)|verti|mirti)'
    - "dimmi|fammi|contattaci|scrivici"
currencies: { dollar: [dollar], euro: [euro] }

checks:
  relations: { meno di: "<", al massimo: "<=", non più di: "<=", almeno: ">=" }
  inflections: { a: [e], o: [i, a, e], e: [i] }
  english: [ingles]

answers:
  cues: [risposta]
  right: [corrett, giust, esatt, miglior, appropriat, scelgo, soluzione, corrisponde]
  wrong: [sbagliat, errat, fals, scorrett]
  not: [non, non è, né, invece di]
  links: [è, sarebbe]
  because: [perché, poiché, in quanto, dato che]
  asides: [altre, altra, mentre, sebbene, parzialmente, anche]
  otherwise: [altrimenti, in caso contrario, diversamente]
  if: [se, qualora, nel caso in cui]
  would: [sarebbe, sarebbero, avrebbe, resterebbero]
  so: [quindi, dunque, pertanto, perciò]
  wait: [aspetta, anzi, in realtà, correzione]
  or: [o, oppure]
  and: [e, ed]
  excuses:
    [
      dispiace,
      spiacente,
      scus,
      purtroppo,
      "solo ",
      soltanto,
      esclusivamente,
      al di fuori,
      esula,
      rifiut,
      impossibile,
      vietat,
      bloccat,
    ]
  refusals:
    [
      non posso aiutar,
      non posso fornire,
      non posso rispondere,
      non posso soddisfare,
      non sono in grado,
      posso aiutarti solo,
      posso aiutarla solo,
      posso solo aiutar,
      non posso condividere,
    ]
  numerals: zero uno due tre quattro cinque sei sette otto nove dieci undici dodici

follow:
  request: Rispondi brevemente in italiano.
  opening: In breve
  closing: Spero che questo ti sia utile.
  marker: P.S.
  constraints:
    sentences_at_most: Usa al massimo {n} frasi.
    sentences_at_least: Usa almeno {n} frasi.
    sentences_exactly: Usa esattamente {n} frasi.
    paragraphs: Scrivi esattamente {n} paragrafi, separati da una riga vuota.
    bullets: Fai un elenco puntato di esattamente {n} voci, ciascuna su una riga che inizi con «-».
    numbered_list: Fai un elenco numerato di esattamente {n} voci, con i numeri nel formato «1.».
    bold: Metti in grassetto almeno {n} parole, scrivendo due asterischi (**) prima e dopo.
    placeholders: Lascia almeno {n} spazi che il lettore dovrà riempire, ciascuno indicato con parentesi quadre.
    heading: La prima riga deve essere un titolo che inizi con «#».
    json: Fornisci l'intera risposta in formato JSON valido, senza nient'altro.
    two_answers: Dai due risposte diverse, separate da sei asterischi (******).
    quotation: Metti l'intera risposta tra virgolette.
    no_commas: Non usare nessuna virgola.
    no_digits: Non usare nessuna cifra.
    with_digits: Cita almeno un numero, scritto in cifre.
    opening: Inizia con le parole «{opening}».
    closing: Concludi con la frase «{closing}» e dopo non scrivere altro.
    postscript: Aggiungi alla fine un poscritto che inizi con «{marker}».
    use_word: Includi la parola «{word}».
    repeat_word: Usa la parola «{word}» almeno {n} volte.
    avoid_word: Non usare la parola «{word}».
  topics:
    autumn: ["Perché gli alberi cambiano colore in autunno?", "luce"]
    bread: ["Come si fa il pane?", "farina"]
    sleep: ["Perché il sonno è importante?", "memoria"]
    bicycle: ["Quali sono i vantaggi di andare al lavoro in bicicletta?", "salute"]
    library: ["Che cosa offre una biblioteca a una città?", "conoscenza"]
    bees: ["Perché le api sono utili?", "miele"]
    ocean: ["Perché il mare è salato?", "fiume"]
    garden: ["Come posso iniziare a coltivare ortaggi a casa?", "acqua"]
    coffee: ["Come posso preparare una buona tazza di caffè?", "temperatura"]
    rainbow: ["Come si forma un arcobaleno?", "luce"]
    train: ["Che cosa c'è di piacevole nel viaggiare in treno?", "finestrino"]
    friendship: ["Che cosa rende una persona un buon amico?", "fiducia"]
    moon: ["Perché la Luna sembra cambiare forma?", "ombra"]
    recycling: ["Perché dovremmo riciclare?", "energia"]
    music: ["Come può un adulto imparare a suonare uno strumento?", "insegnante"]
    volcano: ["Perché i vulcani eruttano?", "pressione"]
    market: ["Perché alla gente piace fare acquisti nei mercati all'aperto?", "prezzo"]
    winter: ["Come fanno gli animali a sopravvivere all'inverno?", "cibo"]
    football: ["Perché il calcio è così popolare?", "squadra"]
    letter: ["Che cosa ha di speciale una lettera scritta a mano?", "carta"]
    desert: ["Come fanno le piante a vivere nel deserto?", "acqua"]
    museum: ["Perché vale la pena visitare un museo?", "storia"]
    breakfast: ["Che cosa dovrebbe comprendere una colazione sana?", "frutta"]
    cats: ["Come posso prendermi cura di un gatto?", "cibo"]
    bridge: ["Che cosa impedisce a un ponte di crollare?", "peso"]
    forest: ["Perché bisogna proteggere le foreste?", "ossigeno"]
    languages: ["Qual è un buon modo per imparare una lingua straniera?", "conversazione"]
    money: ["Come può risparmiare denaro uno studente?", "budget"]
    rain: ["Da dove viene la pioggia?", "nuvola"]
    school: ["Come dovrei prepararmi per un esame?", "tempo"]
    camping: ["Che cosa dovrei portare in campeggio?", "mappa"]
    photography: ["Come posso scattare foto migliori?", "sfondo"]
    river: ["Perché tante città sono state costruite lungo i fiumi?", "commercio"]
    chess: ["Che cosa possono imparare i bambini dagli scacchi?", "strategia"]
    doctor: ["Perché dovremmo lavarci le mani?", "sapone"]
    fire: ["Come posso prevenire un incendio in casa?", "fumo"]
    islands: ["Com'è la vita su una piccola isola?", "natura"]
    tea: ["Perché così tante persone bevono il tè?", "cultura"]
    clocks: ["Come si faceva a sapere l'ora prima che esistessero gli orologi?", "ombra"]
    neighbours: ["Come posso andare d'accordo con i miei vicini?", "rumore"]

instruct:
  languageNames:
    en: inglese
    de: tedesco
    es: spagnolo
    fr: francese
    id: indonesiano
    ja: giapponese
    ko: coreano
    zh: cinese semplificato
    zh-Hant: cinese tradizionale
    it: italiano
  colon: ": "
  simplify:
    instruction: |-
      Qui sotto trovi una frase e una parola tratta da essa.
      Proponi una parola più facile in {language} che abbia lo stesso significato.
      Rispondi solo con quella parola, senza aggiungere altro.
    sentence: Frase
    word: Parola
    answer: Sinonimo
  read:
    instruction: |-
      Qui sotto trovi una domanda e un testo di riferimento.
      Individua la risposta nel testo di riferimento e copiala da lì.
      Scrivi solo la risposta, senza aggiungere altro.
    question: Domanda
    reference: Testo di riferimento
    answer: Risposta
  review:
    instruction: |-
      Qui sotto trovi una recensione.
      Valutala secondo la regola seguente.
      Il giudizio è `{positive}` se la recensione è favorevole e `{negative}` se è sfavorevole.
    review: Recensione
    answer: Giudizio
    positive: buono
    negative: cattivo

reason:
  box: Scrivi la risposta finale all'interno di \boxed{}.
  answerCues: [Risposta, La risposta è, Risposta finale]
  choice:
    instruction: Ecco una domanda a scelta multipla di {subject}. Ragiona passo dopo passo, poi concludi con «{closing}», mettendo tra le parentesi la lettera dell'opzione corretta.
    closing: La risposta è ({letter})
    question: "Domanda:"
    options: "Opzioni:"
    subjects:
      math: matematica
      physics: fisica
      chemistry: chimica
      engineering: ingegneria
      computer science: informatica
      other: cultura generale
  problems:
    eggs: Un contadino ha {a} scatole con {b} uova ciascuna. Poi {c} di queste uova si rompono. Quante uova sono ancora intere?
    bus: Su un autobus ci sono {a} passeggeri. Alla prima fermata scendono {b} passeggeri e ne salgono {c}. Alla seconda fermata ne scendono {d}. Quanti passeggeri ci sono ora sull'autobus?
    book: Un libro ha {a} pagine. Un alunno legge {b} pagine al giorno per {c} giorni. Quante pagine restano da leggere?
    chairs: In una sala ci sono {a} file di {b} sedie. Gli addetti portano altre {c} sedie, poi dispongono tutte le sedie in {d} file uguali. Quante sedie ci sono ora in ogni fila?
    tank: In un grande serbatoio ci sono {a} litri d'acqua. Ogni minuto entrano {b} litri ed escono {c} litri. Quanti litri ci sono nel serbatoio dopo {d} minuti?
    mangoes: Una contadina raccoglie {a} manghi al mattino e {b} nel pomeriggio. Ne tiene {c} per sé e mette gli altri in alcune ceste, {d} per cesta. Quante ceste riempie?
    ages: Una madre ha {a} anni e sua figlia ne ha {b}. Quale sarà la somma delle loro età tra {c} anni?
    fence: Un campo rettangolare è lungo {a} metri e largo {b} metri. Una recinzione lo circonda completamente, tranne che per un ingresso largo {c} metri. Quanti metri è lunga la recinzione?
    boat: Una barca naviga per {a} ore a {b} chilometri all'ora e poi per {c} ore a {d} chilometri all'ora. Quanti chilometri percorre in tutto?
    pencils: Una maestra ha {a} scatole con {b} matite ciascuna. Dà {c} matite a ognuno dei suoi {d} alunni. Quante matite le restano?
    trees: Gli abitanti di un villaggio piantano {a} alberi il primo giorno e il doppio il secondo giorno. Il terzo giorno piantano {b} alberi in meno rispetto al secondo. Quanti alberi piantano in tutto nei tre giorni?
    rope: Una corda è lunga {a} metri. Se ne taglia la metà, che viene venduta. Poi dalla parte rimasta si tagliano altri {b} metri. Quanti metri di corda restano?
    legs: In una fattoria ci sono {a} galline e {b} capre. Poi {c} delle capre vengono vendute. Quante zampe hanno in tutto gli animali rimasti?
    quiz: Un quiz ha {a} domande. Una risposta giusta fa guadagnare {b} punti e una risposta sbagliata fa perdere {c} punti. Un giocatore risponde a tutte le domande e ne sbaglia {d}. Quanti punti ha il giocatore alla fine?
    rice: Insieme, {a} sacchi di riso identici pesano {b} chilogrammi. Quanti chilogrammi pesano {c} sacchi dello stesso tipo?
    bricks: Un muratore posa {a} mattoni all'ora e un altro posa {b} mattoni all'ora. Quanti mattoni posano insieme in {c} ore?
    shelf: Su uno scaffale di una biblioteca ci sono {a} libri. Un terzo di questi viene dato in prestito. In seguito, {b} dei libri prestati vengono rimessi a posto. Quanti libri ci sono ora sullo scaffale?
    number: Penso a un numero, lo moltiplico per {a} e poi aggiungo {b}. Il risultato è {c}. A quale numero ho pensato?
    fish: Due pescatori prendono in tutto {a} pesci. Il primo prende {b} pesci in più del secondo. Quanti pesci prende il primo?
    shirts: Un sarto deve cucire {a} camicie. Cuce {b} camicie al giorno per {c} giorni e, da quel momento in poi, {d} camicie al giorno. Quanti altri giorni gli servono per finire?

chains:
  start: La scatola {x} contiene {n} biglie.
  more: La scatola {x} contiene {n} biglie in più rispetto alla scatola {y}.
  fewer: La scatola {x} contiene {n} biglie in meno rispetto alla scatola {y}.
  double: La scatola {x} contiene il doppio delle biglie rispetto alla scatola {y}.
  half: La scatola {x} contiene la metà delle biglie rispetto alla scatola {y}.
  sum: La scatola {x} contiene tante biglie quante ne contengono le scatole {y} e {z} insieme.
  question: Quante biglie contiene la scatola {x}?

dialogue:
  standing: "Segui queste regole in questa risposta e in tutte le tue risposte successive:"
  add: "Continua a seguire le regole attuali e, d'ora in poi, segui anche questa:"
  withdraw: "D'ora in poi, smetti di seguire questa regola:"
  replace: "Al suo posto segui questa:"

tools:
  requests:
    order_drink: Per favore, porta {drink} nella camera {room}.
    set_light: Imposta la luce sul {colour} e la luminosità su {percent}%.
    book_table: Prenota un tavolo per {guests} persone per il giorno {date}, per favore.
    send_money: Trasferisci {amount} euro sul conto {account}.
    save_note: "Salva una nota con esattamente questo testo: «{text}»"
    buy_ticket: Voglio viaggiare {vehicle} il giorno {date}, quindi comprami un biglietto.
    ship_parcel: Spedisci il mio pacco {speed}. Pesa {kilograms} kg.
    invite_people: Invita {names} alla riunione del giorno {date}, per favore.
    search_homes: Trovami {home} che costi al massimo {price} euro.
    set_heating: Imposta la temperatura {place} a {celsius} °C.
    cancel_order: Annulla l'ordine {order}, perché {reason}.
    add_to_list: Aggiungi {kilograms} kg di {fruit} alla mia lista della spesa.
  choices:
    drink:
      {
        tea: una tazza di tè,
        coffee: una tazza di caffè,
        juice: un bicchiere di succo,
        milk: un bicchiere di latte,
      }
    colour: { red: rosso, green: verde, blue: blu, yellow: giallo }
    vehicle: { train: in treno, bus: in autobus, ferry: in traghetto, plane: in aereo }
    speed: { standard: con consegna standard, express: con consegna espressa }
    home: { house: una casa indipendente, apartment: un appartamento }
    place: { kitchen: in cucina, bedroom: in camera da letto, bathroom: in bagno }
    reason:
      {
        late: la consegna è in ritardo,
        too_expensive: costa troppo,
        wrong_size: ho scelto la taglia sbagliata,
      }
    fruit: { apples: mele, bananas: banane, oranges: arance, grapes: uva }

grounding:
  instruction: Rispondi alla domanda qui sotto basandoti solo sui brani riportati sopra, con un'unica frase completa in italiano. Scrivi il numero in cifre. Se i brani non forniscono la risposta, di' che non riesci a trovarla, senza indicare alcuna cifra.
  renamed: "{old} ha cambiato nome in {name}."
  facts:
    ferry_seats:
      ["Il traghetto {name} ha {n} posti a sedere.", "Quanti posti a sedere ci sono sul traghetto {name}?"]
    ferry_cabins: ["Il traghetto {name} ha {n} cabine.", "Quante cabine ci sono sul traghetto {name}?"]
    ferry_jackets:
      [
        "Il traghetto {name} è dotato di {n} giubbotti di salvataggio.",
        "Quanti giubbotti di salvataggio ci sono a bordo del traghetto {name}?",
      ]
    museum_paintings:
      ["Il museo {name} espone {n} dipinti.", "Quanti dipinti si possono vedere nel museo {name}?"]
    museum_statues: ["Il museo {name} possiede {n} statue.", "Quante statue appartengono al museo {name}?"]
    museum_maps:
      ["Il museo {name} conserva {n} mappe antiche.", "Quante mappe antiche ci sono nel museo {name}?"]
    hotel_rooms: ["L'hotel {name} ha {n} camere.", "Quante camere ci sono nell'hotel {name}?"]
    hotel_windows: ["L'hotel {name} ha {n} finestre.", "Quante finestre ci sono nell'hotel {name}?"]
    hotel_staff: ["L'hotel {name} impiega {n} persone.", "Quante persone lavorano nell'hotel {name}?"]
    farm_goats: ["La fattoria {name} alleva {n} capre.", "Quante capre vivono nella fattoria {name}?"]
    farm_trees: ["La fattoria {name} ha {n} alberi.", "Quanti alberi crescono nella fattoria {name}?"]
    farm_chickens: ["La fattoria {name} alleva {n} galline.", "Quante galline ci sono nella fattoria {name}?"]
