format: 1
code: es
version: 1
nativeName: Español
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [".", " "] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["«»", "“”"] }
abbreviations: [sr, sra, srta, dr, dra, etc, ej, p.ej, ee.uu, ee, uu]
detection: { labels: [es] }
address:
  formal:
    - 'usted|ud\.'
    - '(?<![^])su(?= \p{L})'
  informal:
    - "tú|tu|tus|te|ti|contigo|tuy[oa]s?|vos|vosotr[oa]s|vuestr[oa]s?"
    - "eres|estás|tienes|puedes|quieres|sabes|debes|necesitas|has|vas|haces|crees|dices|ves|piensas|prefieres|deseas|recibirás|podrás|tendrás|estabas|tenías|podrías|deberías|fuiste|hiciste|viste|sabías|conoces|opinas|utilizas|necesites|tengas|quieras|puedas|dudes"
    - '(?<!(?:el|un|al|del) )\p{L}{2,}(?:arte|erte|irte|ándote|iéndote)(?<!parte|cuarte|marte|fuerte|suerte|muerte|inerte|vierte|descarte|aluarte|darte(?<!\bdarte|ayudarte|recordarte|mandarte)|pierte|acierte|ivierte|uarte|ierte)'
    - "dime|dinos|avísame|cuéntame|escríbenos|contáctanos"
currencies: { dollar: [dólar], euro: [euro], peso: [peso] }

checks:
  inflections:
    {
      o: [a],
      z: [ces],
      ón: [ones],
      án: [anes],
      ín: [ines],
      és: [es],
      ar: [a, o, e, ó],
      er: [e, o, i, í],
      ir: [e, o, i, í],
    }
  relations: { como máximo: "<=", no más de: "<=", al menos: ">=" }
  words: chunks
  sentences: punkt-without-lists
  firstWord: phrase
  bullets: ["*"]
  fixedAnswers: [Sí., No., Quizás.]
  spacedPostscripts: [P.D.]
  endIgnoresFullStop: true
  capitalsByLetter: true
  english: [inglés]

answers:
  cues: [respuesta]
  right: [correct, mejor, adecuad, apropiad, acertad, elijo, solución, corresponde]
  wrong: [incorrect, fals, errónea, erróneo, equivocad]
  not: ["no", ni, tampoco, en vez de]
  links: [es, sería, ser]
  because: [porque, ya que, pues, puesto que, dado que, debido]
  asides: [otra, demás, mientras, aunque, parcialmente, también]
  otherwise:
    [de lo contrario, de otro modo, de otra manera, de otra forma, en caso contrario, de no ser así, si no]
  if: [si, de haber, en caso de]
  would: [sería, serían, habría, habrían, quedarían, tendría]
  so: [por lo tanto, por tanto, así que, por eso]
  wait: [espera, en realidad, corrijo, corrección]
  or: [o, u]
  and: ["y"]
  excuses:
    [
      lo siento,
      lament,
      disculp,
      perdón,
      desafortunadamente,
      "solo ",
      sólo,
      únicamente,
      fuera de,
      rechaz,
      imposible,
      prohibid,
      bloquead,
    ]
  refusals:
    [
      no puedo ayudar,
      no puedo proporcionar,
      no puedo responder,
      no puedo cumplir,
      no puedo asistir,
      no puedo ofrecer,
      solo puedo ayudar,
      no me es posible,
      solo puedo responder,
      solo puedo asistir,
      no puedo compartir,
      no puedo dar,
      no puedo escribir,
    ]
  numerals: cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce

follow:
  request: Responde brevemente en español.
  opening: En resumen
  closing: Espero que te sirva.
  marker: P.D.
  constraints:
    sentences_at_most: Usa {n} oraciones como máximo.
    sentences_at_least: Usa al menos {n} oraciones.
    sentences_exactly: Usa exactamente {n} oraciones.
    paragraphs: Escribe exactamente {n} párrafos, separados por una línea en blanco.
    bullets: Haz una lista de exactamente {n} viñetas, cada una en una línea que empiece por «-».
    numbered_list: Haz una lista numerada de exactamente {n} elementos, con números como «1.».
    bold: Pon al menos {n} palabras en negrita escribiendo dos asteriscos (**) a cada lado.
    placeholders: Deja al menos {n} huecos para que los rellene el lector, cada uno marcado con corchetes.
    heading: La primera línea debe ser un título que empiece por «#».
    json: Da toda la respuesta en JSON válido, sin nada más.
    two_answers: Da dos respuestas distintas, separadas por seis asteriscos (******).
    quotation: Pon toda la respuesta entre comillas.
    no_commas: No uses ninguna coma.
    no_digits: No uses ninguna cifra.
    with_digits: Menciona al menos un número, escrito en cifras.
    opening: Empieza con las palabras «{opening}».
    closing: Termina con la frase «{closing}» y no escribas nada después.
    postscript: Añade al final una posdata que empiece por «{marker}».
    use_word: Incluye la palabra «{word}».
    repeat_word: Usa la palabra «{word}» al menos {n} veces.
    avoid_word: No uses la palabra «{word}».
  own:
    enie:
      text: Incluye exactamente 2 palabras que lleven la letra eñe.
      checker: special_character:enie
      arguments: { let_frequency: 2 }
    tildes:
      text: Incluye al menos 5 palabras con tilde.
      checker: special_character:tildes
      arguments: { num_words: 5, relation: ">=" }
    question_marks:
      text: Incluye una pregunta, con sus signos de apertura y de cierre.
      checker: punctuation:question_marks
    exclamation_marks:
      text: Incluye una exclamación, con sus signos de apertura y de cierre.
      checker: punctuation:exclamation_marks
  topics:
    autumn: ["¿Por qué cambian de color los árboles en otoño?", "luz"]
    bread: ["¿Cómo se hace el pan?", "harina"]
    sleep: ["¿Por qué es importante dormir?", "memoria"]
    bicycle: ["¿Qué ventajas tiene ir al trabajo en bicicleta?", "salud"]
    library: ["¿Qué aporta una biblioteca a una ciudad?", "conocimiento"]
    bees: ["¿Por qué son útiles las abejas?", "miel"]
    ocean: ["¿Por qué es salado el mar?", "río"]
    garden: ["¿Cómo puedo empezar a cultivar verduras en casa?", "agua"]
    coffee: ["¿Cómo se prepara una buena taza de café?", "temperatura"]
    rainbow: ["¿Cómo se forma un arcoíris?", "luz"]
    train: ["¿Qué tiene de agradable viajar en tren?", "ventana"]
    friendship: ["¿Qué caracteriza a un buen amigo?", "confianza"]
    moon: ["¿Por qué parece que la luna cambia de forma?", "sombra"]
    recycling: ["¿Por qué deberíamos reciclar?", "energía"]
    music: ["¿Cómo puede un adulto aprender a tocar un instrumento?", "profesor"]
    volcano: ["¿Por qué entran en erupción los volcanes?", "presión"]
    market: ["¿Por qué a la gente le gusta comprar en los mercadillos?", "precio"]
    winter: ["¿Cómo sobreviven los animales al invierno?", "comida"]
    football: ["¿Por qué es tan popular el fútbol?", "equipo"]
    letter: ["¿Qué tiene de especial una carta escrita a mano?", "papel"]
    desert: ["¿Cómo viven las plantas en el desierto?", "agua"]
    museum: ["¿Por qué vale la pena visitar un museo?", "historia"]
    breakfast: ["¿Qué debe incluir un desayuno saludable?", "fruta"]
    cats: ["¿Cómo se cuida a un gato?", "comida"]
    bridge: ["¿Qué impide que un puente se caiga?", "peso"]
    forest: ["¿Por qué hay que proteger los bosques?", "oxígeno"]
    languages: ["¿Cuál es una buena manera de aprender un idioma extranjero?", "conversación"]
    money: ["¿Cómo puede ahorrar dinero un estudiante?", "presupuesto"]
    rain: ["¿De dónde viene la lluvia?", "nube"]
    school: ["¿Cómo debo prepararme para un examen?", "tiempo"]
    camping: ["¿Qué debo llevar a una acampada?", "mapa"]
    photography: ["¿Cómo puedo hacer mejores fotos?", "fondo"]
    river: ["¿Por qué se construyeron tantas ciudades junto a los ríos?", "comercio"]
    chess: ["¿Qué pueden aprender los niños del ajedrez?", "estrategia"]
    doctor: ["¿Por qué debemos lavarnos las manos?", "jabón"]
    fire: ["¿Cómo puedo prevenir un incendio en casa?", "humo"]
    islands: ["¿Cómo es la vida en una isla pequeña?", "naturaleza"]
    tea: ["¿Por qué tanta gente bebe té?", "cultura"]
    clocks: ["¿Cómo sabía la gente la hora antes de que hubiera relojes?", "sombra"]
    neighbours: ["¿Cómo puedo llevarme bien con mis vecinos?", "ruido"]

instruct:
  languageNames:
    en: inglés
    de: alemán
    es: español
    fr: francés
    id: indonesio
    ja: japonés
    ko: coreano
    zh: chino simplificado
    zh-Hant: chino tradicional
  colon: ": "
  simplify:
    instruction: |-
      A continuación tienes una oración y una de sus palabras.
      Propón un sinónimo en {language} que sea más fácil de entender.
      Escribe solo ese sinónimo, sin añadir nada más.
    sentence: Oración
    word: Palabra
    answer: Sinónimo
  read:
    instruction: |-
      A continuación tienes una pregunta y un texto de referencia.
      Busca la respuesta en ese texto y cópiala tal como aparece.
      Escribe solo la respuesta, sin añadir nada más.
    question: Pregunta
    reference: Texto de referencia
    answer: Respuesta
  review:
    instruction: |-
      A continuación tienes una reseña.
      Valórala según esta regla.
      La valoración es `{positive}` cuando la reseña es favorable y `{negative}` cuando es desfavorable.
    review: Reseña
    answer: Valoración
    positive: bueno
    negative: malo

reason:
  box: Escribe tu respuesta final dentro de \boxed{}.
  answerCues: [Respuesta, La respuesta es, Respuesta final]
  choice:
    instruction: Esta es una pregunta de opción múltiple sobre {subject}. Resuélvela paso a paso y termina con «{closing}», poniendo entre los paréntesis la letra de la opción correcta.
    closing: La respuesta es ({letter})
    question: "Pregunta:"
    options: "Opciones:"
    subjects:
      math: matemáticas
      physics: física
      chemistry: química
      engineering: ingeniería
      computer science: informática
      other: cultura general
  problems:
    eggs: Un granjero tiene {a} cajas con {b} huevos en cada una. Luego se rompen {c} de los huevos. ¿Cuántos huevos quedan enteros?
    bus: En un autobús van {a} pasajeros. En la primera parada bajan {b} pasajeros y suben {c}. En la segunda parada bajan {d}. ¿Cuántos pasajeros van ahora en el autobús?
    book: Un libro tiene {a} páginas. Un alumno lee {b} páginas al día durante {c} días. ¿Cuántas páginas le quedan por leer?
    chairs: En una sala hay {a} filas de {b} sillas. Unos trabajadores traen {c} sillas más y luego colocan todas las sillas en {d} filas iguales. ¿Cuántas sillas hay ahora en cada fila?
    tank: En un depósito grande hay {a} litros de agua. Cada minuto entran {b} litros y salen {c} litros. ¿Cuántos litros hay en el depósito al cabo de {d} minutos?
    mangoes: Una agricultora recoge {a} mangos por la mañana y {b} por la tarde. Se queda con {c} y reparte el resto en cestas de {d} mangos cada una. ¿Cuántas cestas llena?
    ages: Una madre tiene {a} años y su hija, {b}. ¿Cuánto sumarán sus edades dentro de {c} años?
    fence: Un campo rectangular mide {a} metros de largo y {b} metros de ancho. Una cerca lo rodea por completo, salvo una entrada de {c} metros de ancho. ¿Cuántos metros mide la cerca?
    boat: Un barco navega {a} horas a {b} kilómetros por hora y después {c} horas a {d} kilómetros por hora. ¿Cuántos kilómetros recorre en total?
    pencils: Una maestra tiene {a} cajas con {b} lápices en cada una. Da {c} lápices a cada uno de sus {d} alumnos. ¿Cuántos lápices le quedan?
    trees: Los vecinos de un pueblo plantan {a} árboles el primer día y el doble el segundo. El tercer día plantan {b} árboles menos que el segundo. ¿Cuántos árboles plantan en los tres días?
    rope: Una cuerda mide {a} metros. Se corta la mitad y se vende. Después se cortan otros {b} metros de lo que queda. ¿Cuántos metros de cuerda sobran?
    legs: En una granja hay {a} gallinas y {b} cabras. Luego se venden {c} de las cabras. ¿Cuántas patas tienen en total los animales que quedan?
    quiz: Un concurso tiene {a} preguntas. Cada acierto suma {b} puntos y cada fallo resta {c} puntos. Un jugador contesta todas las preguntas y falla {d}. ¿Con cuántos puntos termina?
    rice: En total, {a} sacos iguales de arroz pesan {b} kilogramos. ¿Cuántos kilogramos pesan {c} sacos como esos?
    bricks: Un albañil coloca {a} ladrillos por hora y otro coloca {b} ladrillos por hora. ¿Cuántos ladrillos colocan entre los dos en {c} horas?
    shelf: En un estante de la biblioteca hay {a} libros. Se presta un tercio de ellos. Más tarde, {b} de los libros prestados vuelven al estante. ¿Cuántos libros hay ahora en el estante?
    number: Pienso un número, lo multiplico por {a} y luego le sumo {b}. El resultado es {c}. ¿Qué número he pensado?
    fish: Dos pescadores capturan {a} peces entre los dos. El primero captura {b} peces más que el segundo. ¿Cuántos peces captura el primero?
    shirts: Un sastre tiene que coser {a} camisas. Cose {b} camisas al día durante {c} días y, a partir de entonces, {d} camisas al día. ¿Cuántos días más necesita para terminar?

chains:
  start: La caja {x} contiene {n} canicas.
  more: La caja {x} contiene {n} canicas más que la caja {y}.
  fewer: La caja {x} contiene {n} canicas menos que la caja {y}.
  double: La caja {x} contiene el doble de canicas que la caja {y}.
  half: La caja {x} contiene la mitad de canicas que la caja {y}.
  sum: La caja {x} contiene tantas canicas como la caja {y} y la caja {z} juntas.
  question: ¿Cuántas canicas contiene la caja {x}?

dialogue:
  standing: "Sigue estas reglas en esta respuesta y en todas las posteriores:"
  add: "Sigue cumpliendo las reglas vigentes y, a partir de ahora, cumple también esta:"
  withdraw: "A partir de ahora, deja de seguir esta regla:"
  replace: "En su lugar, sigue esta:"

tools:
  requests:
    order_drink: Por favor, trae {drink} a la habitación {room}.
    set_light: Pon la luz de color {colour} y ajusta su brillo al {percent} %.
    book_table: Reserva una mesa para {guests} personas para el {date}, por favor.
    send_money: Transfiere {amount} euros a la cuenta {account}.
    save_note: "Guarda una nota con este texto exacto: «{text}»"
    buy_ticket: Quiero viajar {vehicle} el {date}, así que cómprame un billete.
    ship_parcel: Manda mi paquete {speed}. Pesa {kilograms} kg.
    invite_people: Invita a {names} a la reunión del {date}, por favor.
    search_homes: Búscame {home} que cueste como máximo {price} euros.
    set_heating: Ajusta la temperatura {place} a {celsius} °C.
    cancel_order: Cancela el pedido {order}, porque {reason}.
    add_to_list: Añade {kilograms} kg de {fruit} a mi lista de la compra.
  choices:
    drink: { tea: una taza de té, coffee: una taza de café, juice: un vaso de zumo, milk: un vaso de leche }
    colour: { red: rojo, green: verde, blue: azul, yellow: amarillo }
    vehicle: { train: en tren, bus: en autobús, ferry: en ferri, plane: en avión }
    speed: { standard: por envío estándar, express: por envío exprés }
    home: { house: una casa, apartment: un apartamento }
    place: { kitchen: de la cocina, bedroom: del dormitorio, bathroom: del baño }
    reason:
      {
        late: la entrega va con retraso,
        too_expensive: es demasiado caro,
        wrong_size: me he equivocado de talla,
      }
    fruit: { apples: manzanas, bananas: plátanos, oranges: naranjas, grapes: uvas }

grounding:
  instruction: Responde a la siguiente pregunta basándote solo en los textos anteriores, con una sola oración completa en español. Escribe el número en cifras. Si los textos no dan la respuesta, di que no la encuentras, sin dar ninguna cifra.
  renamed: "{old} ha pasado a llamarse {name}."
  facts:
    ferry_seats: ["El ferri {name} tiene {n} asientos.", "¿Cuántos asientos hay en el ferri {name}?"]
    ferry_cabins: ["El ferri {name} tiene {n} camarotes.", "¿Cuántos camarotes hay en el ferri {name}?"]
    ferry_jackets:
      [
        "El ferri {name} lleva {n} chalecos salvavidas.",
        "¿Cuántos chalecos salvavidas hay a bordo del ferri {name}?",
      ]
    museum_paintings:
      ["El museo {name} expone {n} cuadros.", "¿Cuántos cuadros se pueden ver en el museo {name}?"]
    museum_statues: ["El museo {name} posee {n} estatuas.", "¿Cuántas estatuas pertenecen al museo {name}?"]
    museum_maps:
      ["El museo {name} conserva {n} mapas antiguos.", "¿Cuántos mapas antiguos hay en el museo {name}?"]
    hotel_rooms: ["El hotel {name} tiene {n} habitaciones.", "¿Cuántas habitaciones hay en el hotel {name}?"]
    hotel_windows: ["El hotel {name} tiene {n} ventanas.", "¿Cuántas ventanas hay en el hotel {name}?"]
    hotel_staff: ["El hotel {name} emplea a {n} personas.", "¿Cuántas personas trabajan en el hotel {name}?"]
    farm_goats: ["La granja {name} tiene {n} cabras.", "¿Cuántas cabras viven en la granja {name}?"]
    farm_trees: ["La granja {name} tiene {n} árboles.", "¿Cuántos árboles crecen en la granja {name}?"]
    farm_chickens: ["La granja {name} cría {n} gallinas.", "¿Cuántas gallinas hay en la granja {name}?"]
