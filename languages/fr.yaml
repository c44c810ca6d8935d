format: 1
code: fr
version: 1
nativeName: Français
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" ", "."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["«»", "“”"] }
abbreviations:
  [
    m,
    mr,
    mme,
    mlle,
    dr,
    dre,
    drs,
    dres,
    prof,
    pr,
    cap,
    lt,
    etc,
    cf,
    vs,
    rép,
    i.e,
    c.-à-d,
    ex,
    e.g,
    apr,
    av,
    j.c,
    j.-c,
    a.d,
    env,
    janv,
    fév,
    mar,
    avr,
    juil,
    sept,
    oct,
    nov,
    déc,
    svp,
    p.v,
    tél,
    adj,
    q.v,
    p,
    resp,
    tel,
    v,
    vol,
    nb,
    n.b,
    p.s,
    ps,
    p.p.s,
    p.-s,
    p-s,
  ]
detection: { labels: [fr] }
address:
  formal: ["(?<!rendez-)vous|votre|vos|vôtres?|veuillez"]
  informal:
    - '(?<!est |sont |suis )tu|toi|te|ta|tes|tiennes?(?<=(?:la|les) \p{L}+)|le tien|les tiens'
    - 't[''’]\p{L}+'
    - '(?<!(?<!\p{L})(?:le|un|du|au|ce|même|bon|son|votre|ton sur) )ton(?= (?!sur |de |et )\p{L})'
    - "(?:dis|écoute|regarde|laisse|donne|envoie|contacte|appelle|fais)-(?:moi|nous|le|la|les)"
    - 'n[''’](?:hésite|oublie) pas(?<!(?:je|il|elle|on) n[''’]\p{L}+ pas)'
currencies: { dollar: [dollar], euro: [euro], franc: [franc] }

checks:
  inflections: { al: [aux], ail: [aux], eux: [euse], if: [ive], eau: [elle], ier: [ière], er: [e, é, a, ons] }
  relations: { moins de: "<", au plus: "<=", maximum: "<=", pas plus de: "<=", au moins: ">=" }
  sentences: punkt
  title: ["##", "##"]
  quotes: ['""', "''", "«»"]
  fixedAnswers: [Oui., Non., Peut-être.]
  english: [anglais]

answers:
  cues: [réponse]
  right:
    [correct, bonne, bon choix, meilleur, exact, appropri, choisis, solution, correspond, précis, convient]
  wrong: [incorrect, faux, fausse, inexact, erroné, mauvais]
  not: [pas, non, ni, plutôt que]
  links: [est, serait, être]
  because: [car, parce que, puisque]
  asides: [autre, tandis, bien que, partiellement, également]
  otherwise: [sinon, autrement, dans le cas contraire, sans quoi]
  if: [si, s'il, s’il, au cas où]
  would: [serait, seraient, aurait, auraient, resterait]
  so: [donc, ainsi, par conséquent]
  wait: [attendez, attends, en fait, correction]
  or: [ou]
  and: [et]
  excuses:
    [
      désolé,
      navré,
      malheureusement,
      regrette,
      excuse,
      uniquement,
      seulement,
      "hors ",
      en dehors,
      dépasse,
      refus,
      impossible,
      interdit,
      bloqué,
    ]
  refusals:
    [
      je ne peux pas,
      je ne suis pas en mesure,
      il m'est impossible,
      je ne peux vous,
      je dois refuser,
      je ne peux que,
      je ne peux aider,
      je ne peux répondre,
      je peux seulement,
      je peux uniquement,
    ]
  numerals: zéro un deux trois quatre cinq six sept huit neuf dix onze douze

follow:
  request: Répondez brièvement en français.
  opening: En bref
  closing: J'espère que cela vous aidera.
  marker: P.S.
  constraints:
    sentences_at_most: Ne dépassez pas {n} phrases.
    sentences_at_least: Écrivez au moins {n} phrases.
    sentences_exactly: Écrivez exactement {n} phrases.
    paragraphs: Rédigez exactement {n} paragraphes, séparés par une ligne vide.
    bullets: Faites une liste d'exactement {n} puces, chacune sur une ligne commençant par « - ».
    numbered_list: Faites une liste numérotée d'exactement {n} éléments, avec des numéros de la forme « 1. ».
    bold: Mettez au moins {n} mots en gras en les entourant de deux astérisques (**) de chaque côté.
    placeholders: Laissez au moins {n} champs à compléter par le lecteur, chacun entre crochets.
    heading: "La première ligne doit être un titre commençant par « # »."
    json: Donnez toute la réponse en JSON valide, sans rien d'autre.
    two_answers: Donnez deux réponses différentes, séparées par six astérisques (******).
    quotation: Mettez toute la réponse entre guillemets.
    no_commas: N'utilisez aucune virgule.
    no_digits: N'utilisez aucun chiffre.
    with_digits: Citez au moins un nombre, écrit en chiffres.
    opening: Commencez par les mots « {opening} ».
    closing: Terminez par la phrase « {closing} » et n'écrivez rien après.
    postscript: Ajoutez à la fin un post-scriptum commençant par « {marker} ».
    use_word: Employez le mot « {word} ».
    repeat_word: Employez le mot « {word} » au moins {n} fois.
    avoid_word: N'employez pas le mot « {word} ».
  own:
    no_accents:
      text: N'utilisez aucune lettre accentuée ni aucune cédille.
      checker: special_character:no_accents
    e_acute:
      text: Utilisez au moins 5 fois la lettre « é ».
      checker: keywords:letter_frequency
      arguments: { letter: é, let_frequency: 5, let_relation: ">=" }
    cedilla:
      text: Employez au moins un mot qui contient un c cédille.
      checker: keywords:letter_frequency
      arguments: { letter: ç, let_frequency: 1, let_relation: ">=" }
    informal_address:
      text: Adressez-vous au lecteur en le tutoyant.
      checker: detectable_content:informal_address
  topics:
    autumn: ["Pourquoi les arbres changent-ils de couleur en automne ?", "lumière"]
    bread: ["Comment fabrique-t-on le pain ?", "farine"]
    sleep: ["Pourquoi le sommeil est-il important ?", "mémoire"]
    bicycle: ["Quels sont les avantages d'aller au travail à vélo ?", "santé"]
    library: ["Qu'apporte une bibliothèque à une ville ?", "connaissance"]
    bees: ["Pourquoi les abeilles sont-elles utiles ?", "miel"]
    ocean: ["Pourquoi la mer est-elle salée ?", "rivière"]
    garden: ["Comment commencer à cultiver des légumes chez soi ?", "eau"]
    coffee: ["Comment préparer une bonne tasse de café ?", "température"]
    rainbow: ["Comment se forme un arc-en-ciel ?", "lumière"]
    train: ["Qu'y a-t-il d'agréable à voyager en train ?", "fenêtre"]
    friendship: ["Qu'est-ce qui fait un bon ami ?", "confiance"]
    moon: ["Pourquoi la lune semble-t-elle changer de forme ?", "ombre"]
    recycling: ["Pourquoi faut-il recycler ?", "énergie"]
    music: ["Comment un adulte peut-il apprendre à jouer d'un instrument ?", "professeur"]
    volcano: ["Pourquoi les volcans entrent-ils en éruption ?", "pression"]
    market: ["Pourquoi aime-t-on faire ses courses au marché ?", "prix"]
    winter: ["Comment les animaux survivent-ils à l'hiver ?", "nourriture"]
    football: ["Pourquoi le football est-il si populaire ?", "équipe"]
    letter: ["Qu'est-ce qu'une lettre écrite à la main a de particulier ?", "papier"]
    desert: ["Comment les plantes vivent-elles dans le désert ?", "eau"]
    museum: ["Pourquoi un musée vaut-il la visite ?", "histoire"]
    breakfast: ["Que faut-il dans un petit-déjeuner équilibré ?", "fruit"]
    cats: ["Comment prendre soin d'un chat ?", "nourriture"]
    bridge: ["Qu'est-ce qui empêche un pont de s'effondrer ?", "poids"]
    forest: ["Pourquoi faut-il protéger les forêts ?", "oxygène"]
    languages: ["Quelle est une bonne façon d'apprendre une langue étrangère ?", "conversation"]
    money: ["Comment un étudiant peut-il économiser de l'argent ?", "budget"]
    rain: ["D'où vient la pluie ?", "nuage"]
    school: ["Comment se préparer à un examen ?", "temps"]
    camping: ["Que faut-il emporter pour aller camper ?", "carte"]
    photography: ["Comment prendre de meilleures photos ?", "arrière-plan"]
    river: ["Pourquoi tant de villes ont-elles été bâties au bord des fleuves ?", "commerce"]
    chess: ["Qu'est-ce que les échecs peuvent apprendre aux enfants ?", "stratégie"]
    doctor: ["Pourquoi faut-il se laver les mains ?", "savon"]
    fire: ["Comment éviter un incendie à la maison ?", "fumée"]
    islands: ["À quoi ressemble la vie sur une petite île ?", "nature"]
    tea: ["Pourquoi tant de gens boivent-ils du thé ?", "culture"]
    clocks: ["Comment connaissait-on l'heure avant les horloges ?", "ombre"]
    neighbours: ["Comment bien s'entendre avec ses voisins ?", "bruit"]

instruct:
  languageNames:
    en: anglais
    de: allemand
    es: espagnol
    fr: français
    id: indonésien
    ja: japonais
    ko: coréen
    zh: chinois simplifié
    zh-Hant: chinois traditionnel
  colon: " : "
  simplify:
    instruction: |-
      Voici une phrase et l'un des mots qu'elle contient.
      Proposez pour ce mot un synonyme plus simple en {language}.
      N'écrivez que ce synonyme, sans rien ajouter.
    sentence: Phrase
    word: Mot
    answer: Synonyme
  read:
    instruction: |-
      Voici une question et un texte de référence.
      Repérez la réponse dans ce texte et recopiez-la telle quelle.
      N'écrivez que la réponse, sans rien ajouter.
    question: Question
    reference: Texte de référence
    answer: Réponse
  review:
    instruction: |-
      Voici un avis.
      Évaluez-le selon la règle suivante.
      L'évaluation est `{positive}` si l'avis est favorable, et `{negative}` s'il est défavorable.
    review: Avis
    answer: Évaluation
    positive: bon
    negative: mauvais

reason:
  box: Écrivez votre réponse finale dans \boxed{}.
  answerCues: [Réponse, La réponse est, Réponse finale]
  choice:
    instruction: Voici une question à choix multiple en {subject}. Résolvez-la étape par étape, puis terminez par « {closing} », en mettant entre les parenthèses la lettre de la bonne option.
    closing: La réponse est ({letter})
    question: "Question :"
    options: "Options :"
    subjects:
      math: mathématiques
      physics: physique
      chemistry: chimie
      engineering: ingénierie
      computer science: informatique
      other: culture générale
  problems:
    eggs: Un fermier a {a} boîtes contenant chacune {b} œufs. Puis {c} de ces œufs se cassent. Combien d'œufs sont encore intacts ?
    bus: Il y a {a} passagers dans un bus. Au premier arrêt, {b} passagers descendent et {c} montent. Au deuxième arrêt, {d} descendent. Combien de passagers y a-t-il maintenant dans le bus ?
    book: Un livre compte {a} pages. Un élève lit {b} pages par jour pendant {c} jours. Combien de pages lui reste-t-il à lire ?
    chairs: Une salle compte {a} rangées de {b} chaises. Des ouvriers apportent {c} chaises de plus, puis disposent toutes les chaises en {d} rangées égales. Combien de chaises y a-t-il maintenant par rangée ?
    tank: Il y a {a} litres d'eau dans une grande cuve. Chaque minute, {b} litres y entrent et {c} litres en sortent. Combien de litres y a-t-il dans la cuve au bout de {d} minutes ?
    mangoes: Une agricultrice cueille {a} mangues le matin et {b} l'après-midi. Elle en garde {c} et range le reste dans des paniers, à raison de {d} par panier. Combien de paniers remplit-elle ?
    ages: Une mère a {a} ans et sa fille en a {b}. Quelle sera la somme de leurs âges dans {c} ans ?
    fence: Un champ rectangulaire mesure {a} mètres de long et {b} mètres de large. Une clôture en fait tout le tour, sauf à l'entrée, large de {c} mètres. Combien de mètres mesure la clôture ?
    boat: Un bateau navigue pendant {a} heures à {b} kilomètres par heure, puis pendant {c} heures à {d} kilomètres par heure. Combien de kilomètres parcourt-il en tout ?
    pencils: Une institutrice a {a} boîtes contenant chacune {b} crayons. Elle donne {c} crayons à chacun de ses {d} élèves. Combien de crayons lui reste-t-il ?
    trees: Des villageois plantent {a} arbres le premier jour et deux fois plus le deuxième. Le troisième jour, ils plantent {b} arbres de moins que le deuxième. Combien d'arbres plantent-ils sur les trois jours ?
    rope: Une corde mesure {a} mètres. On en coupe la moitié pour la vendre. Puis on coupe encore {b} mètres dans ce qui reste. Combien de mètres de corde reste-t-il ?
    legs: Une ferme compte {a} poules et {b} chèvres. Puis on vend {c} des chèvres. Combien de pattes ont en tout les animaux restants ?
    quiz: Un jeu comporte {a} questions. Une bonne réponse rapporte {b} points et une mauvaise en fait perdre {c}. Un joueur répond à toutes les questions et se trompe {d} fois. Combien de points a-t-il à la fin ?
    rice: Ensemble, {a} sacs de riz identiques pèsent {b} kilogrammes. Combien de kilogrammes pèsent {c} de ces sacs ?
    bricks: Un maçon pose {a} briques par heure et un autre pose {b} briques par heure. Combien de briques posent-ils à eux deux en {c} heures ?
    shelf: Il y a {a} livres sur une étagère de la bibliothèque. Un tiers d'entre eux sont empruntés. Plus tard, {b} des livres empruntés sont remis en place. Combien de livres y a-t-il maintenant sur l'étagère ?
    number: Je pense à un nombre, je le multiplie par {a}, puis j'ajoute {b}. J'obtiens {c}. À quel nombre ai-je pensé ?
    fish: Deux pêcheurs prennent {a} poissons à eux deux. Le premier prend {b} poissons de plus que le second. Combien de poissons le premier prend-il ?
    shirts: Un tailleur doit coudre {a} chemises. Il coud {b} chemises par jour pendant {c} jours, puis {d} chemises par jour. Combien de jours de plus lui faut-il pour terminer ?

chains:
  start: La boîte {x} contient {n} billes.
  more: La boîte {x} contient {n} billes de plus que la boîte {y}.
  fewer: La boîte {x} contient {n} billes de moins que la boîte {y}.
  double: La boîte {x} contient deux fois plus de billes que la boîte {y}.
  half: La boîte {x} contient deux fois moins de billes que la boîte {y}.
  sum: La boîte {x} contient autant de billes que les boîtes {y} et {z} réunies.
  question: Combien de billes contient la boîte {x} ?

dialogue:
  standing: "Suivez ces règles dans cette réponse et dans toutes les suivantes :"
  add: "Continuez à suivre les règles en vigueur et, désormais, suivez aussi celle-ci :"
  withdraw: "Désormais, cessez de suivre cette règle :"
  replace: "Suivez celle-ci à la place :"

tools:
  requests:
    order_drink: Apportez {drink} à la chambre {room}, s'il vous plaît.
    set_light: Mettez la lumière en {colour} et réglez sa luminosité à {percent} %.
    book_table: Réservez une table pour {guests} personnes pour le {date}, s'il vous plaît.
    send_money: Virez {amount} euros sur le compte {account}.
    save_note: "Enregistrez une note contenant exactement ce texte : « {text} »"
    buy_ticket: Je veux voyager {vehicle} le {date}, alors achetez-moi un billet.
    ship_parcel: Envoyez mon colis {speed}. Il pèse {kilograms} kg.
    invite_people: Invitez {names} à la réunion du {date}, s'il vous plaît.
    search_homes: Trouvez-moi {home} qui coûte au maximum {price} euros.
    set_heating: Réglez la température {place} à {celsius} °C.
    cancel_order: Annulez la commande {order}, car {reason}.
    add_to_list: Ajoutez {kilograms} kg {fruit} à ma liste de courses.
  choices:
    drink:
      {
        tea: une tasse de thé,
        coffee: une tasse de café,
        juice: un verre de jus de fruits,
        milk: un verre de lait,
      }
    colour: { red: rouge, green: vert, blue: bleu, yellow: jaune }
    vehicle: { train: en train, bus: en bus, ferry: en ferry, plane: en avion }
    speed: { standard: en livraison standard, express: en livraison express }
    home: { house: une maison, apartment: un appartement }
    place: { kitchen: de la cuisine, bedroom: de la chambre, bathroom: de la salle de bains }
    reason:
      {
        late: la livraison est en retard,
        too_expensive: elle coûte trop cher,
        wrong_size: j'ai choisi la mauvaise taille,
      }
    fruit: { apples: de pommes, bananas: de bananes, oranges: d'oranges, grapes: de raisin }

grounding:
  instruction: Répondez à la question ci-dessous en vous appuyant uniquement sur les passages ci-dessus, en une seule phrase complète en français. Écrivez le nombre en chiffres. Si les passages ne donnent pas la réponse, dites que vous ne la trouvez pas, sans donner aucun chiffre.
  renamed: "{old} s'appelle désormais {name}."
  facts:
    ferry_seats: ["Le ferry {name} compte {n} sièges.", "Combien de sièges y a-t-il sur le ferry {name} ?"]
    ferry_cabins: ["Le ferry {name} compte {n} cabines.", "Combien de cabines y a-t-il sur le ferry {name} ?"]
    ferry_jackets:
      [
        "Le ferry {name} transporte {n} gilets de sauvetage.",
        "Combien de gilets de sauvetage y a-t-il à bord du ferry {name} ?",
      ]
    museum_paintings:
      ["Le musée {name} expose {n} tableaux.", "Combien de tableaux peut-on voir au musée {name} ?"]
    museum_statues:
      ["Le musée {name} possède {n} statues.", "Combien de statues appartiennent au musée {name} ?"]
    museum_maps:
      [
        "Le musée {name} conserve {n} cartes anciennes.",
        "Combien de cartes anciennes y a-t-il au musée {name} ?",
      ]
    hotel_rooms: ["L'hôtel {name} compte {n} chambres.", "Combien de chambres y a-t-il dans l'hôtel {name} ?"]
    hotel_windows:
      ["L'hôtel {name} compte {n} fenêtres.", "Combien de fenêtres y a-t-il dans l'hôtel {name} ?"]
    hotel_staff:
      ["L'hôtel {name} emploie {n} personnes.", "Combien de personnes travaillent à l'hôtel {name} ?"]
    farm_goats: ["La ferme {name} possède {n} chèvres.", "Combien de chèvres vivent à la ferme {name} ?"]
    farm_trees: ["La ferme {name} compte {n} arbres.", "Combien d'arbres poussent à la ferme {name} ?"]
    farm_chickens: ["La ferme {name} élève {n} poules.", "Combien de poules y a-t-il à la ferme {name} ?"]
