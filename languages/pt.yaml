format: 1
code: pt
version: 1
nativeName: Português
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [".", " "] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [sr, sra, dr, dra, prof, ex, p.ex, a.c, d.c]
detection: { labels: [pt], mistakenFor: [gl], weak: true }
address:
  formal: ['(?:[OoAaà]|ao|d[oa]) senhora?(?! \p{Lu})']
  informal:
    - "tu|te|ti|teu|tua|teus|tuas|contigo"
    - "és|estás|tens|podes|queres|sabes|deves|precisas de|vais|fazes|achas|vês|dizes|gostas|consegues|tinhas|estavas|foste|fizeste|tiveste|viste|ouviste|pensas|sabias|conheces|percebes|tenhas|poderias|podias|hesites"
currencies: { dollar: [dólar], euro: [euro], real: [reais] }

checks:
  inflections:
    {
      o: [a],
      ão: [ões, ães],
      al: [ais],
      el: [eis, éis],
      ol: [óis],
      m: [ns],
      ar: [a, o, e],
      er: [e, o, i],
      ir: [e, o, i],
    }
  relations: { menos de: "<", no máximo: "<=", não mais de: "<=", pelo menos: ">=" }
  english: [inglês, ingles]

answers:
  cues: [resposta, gabarito]
  right: [corret, cert, melhor, adequad, apropriad, escolho, solução, corresponde]
  wrong: [incorret, errad, fals]
  not: [não, não é, nem, em vez de]
  links: [é, seria, está]
  because: [porque, pois, já que, visto que]
  asides: [outra, demais, enquanto, embora, parcialmente, também]
  otherwise: [caso contrário, senão, do contrário, de outra forma, de outro modo]
  if: [se, caso]
  would: [seria, seriam, teria, teriam, restariam]
  so: [portanto, logo, por isso, assim]
  wait: [espere, espera, na verdade, correção]
  or: [ou]
  and: [e]
  excuses:
    [
      desculp,
      lament,
      sinto muito,
      infelizmente,
      apenas,
      somente,
      "só ",
      fora d,
      recus,
      impossível,
      proibid,
      bloquead,
    ]
  refusals:
    [
      não posso ajudar,
      não posso fornecer,
      não posso responder,
      não posso atender,
      não consigo ajudar,
      só posso ajudar,
      não sou capaz,
      só posso responder,
      não posso compartilhar,
      não posso partilhar,
    ]
  numerals: zero um dois três quatro cinco seis sete oito nove dez onze doze

follow:
  request: Responda brevemente em português.
  opening: Em resumo
  closing: Espero ter ajudado.
  marker: P.S.
  constraints:
    sentences_at_most: Use no máximo {n} frases.
    sentences_at_least: Use pelo menos {n} frases.
    sentences_exactly: Use exatamente {n} frases.
    paragraphs: Escreva exatamente {n} parágrafos, separados por uma linha em branco.
    bullets: Apresente exatamente {n} tópicos, cada um em uma linha que comece com “-”.
    numbered_list: Faça uma lista numerada com exatamente {n} itens, no formato “1.”.
    bold: Coloque pelo menos {n} palavras em negrito, escrevendo dois asteriscos (**) de cada lado.
    placeholders: Deixe pelo menos {n} lacunas para o leitor preencher, cada uma marcada com colchetes.
    heading: A primeira linha deve ser um título que comece com “#”.
    json: Dê a resposta inteira em JSON válido, sem mais nada.
    two_answers: Dê duas respostas diferentes, separadas por seis asteriscos (******).
    quotation: Coloque a resposta inteira entre aspas.
    no_commas: Não use nenhuma vírgula.
    no_digits: Não use nenhum algarismo.
    with_digits: Mencione pelo menos um número, escrito em algarismos.
    opening: Comece com as palavras “{opening}”.
    closing: Termine com a frase “{closing}” e não escreva nada depois dela.
    postscript: Acrescente no final um pós-escrito que comece com “{marker}”.
    use_word: Inclua a palavra “{word}”.
    repeat_word: Use a palavra “{word}” pelo menos {n} vezes.
    avoid_word: Não use a palavra “{word}”.
  topics:
    autumn: ["Por que as árvores mudam de cor no outono?", "luz"]
    bread: ["Como se faz o pão?", "farinha"]
    sleep: ["Por que o sono é importante?", "memória"]
    bicycle: ["Quais são as vantagens de ir de bicicleta para o trabalho?", "saúde"]
    library: ["O que uma biblioteca oferece a uma cidade?", "conhecimento"]
    bees: ["Por que as abelhas são úteis?", "pólen"]
    ocean: ["Por que o mar é salgado?", "rio"]
    garden: ["Como começo a cultivar hortaliças em casa?", "água"]
    coffee: ["Como preparo uma boa xícara de café?", "temperatura"]
    rainbow: ["Como se forma um arco-íris?", "luz"]
    train: ["O que há de agradável em viajar de trem?", "janela"]
    friendship: ["O que faz de alguém um bom amigo?", "confiança"]
    moon: ["Por que a Lua dá a impressão de mudar de formato?", "sombra"]
    recycling: ["Por que devemos reciclar?", "energia"]
    music: ["Como um adulto pode aprender a tocar um instrumento?", "professor"]
    volcano: ["Por que os vulcões entram em erupção?", "pressão"]
    market: ["Por que as pessoas gostam de fazer compras em feiras de rua?", "preço"]
    winter: ["Como os animais sobrevivem ao inverno?", "alimento"]
    football: ["Por que o futebol é tão popular?", "time"]
    letter: ["O que uma carta escrita à mão tem de especial?", "papel"]
    desert: ["Como as plantas vivem no deserto?", "água"]
    museum: ["Por que vale a pena visitar um museu?", "história"]
    breakfast: ["O que deve fazer parte de um café da manhã saudável?", "fruta"]
    cats: ["Como devo cuidar de um gato?", "comida"]
    bridge: ["O que impede uma ponte de cair?", "peso"]
    forest: ["Por que as florestas devem ser protegidas?", "oxigênio"]
    languages: ["Qual é uma boa maneira de aprender uma língua estrangeira?", "conversa"]
    money: ["Como um estudante pode economizar dinheiro?", "orçamento"]
    rain: ["De onde vem a chuva?", "nuvem"]
    school: ["Como devo me preparar para uma prova?", "tempo"]
    camping: ["O que devo levar para acampar?", "mapa"]
    photography: ["Como posso tirar fotos melhores?", "fundo"]
    river: ["Por que tantas cidades foram construídas à beira de rios?", "comércio"]
    chess: ["O que as crianças podem aprender com o xadrez?", "estratégia"]
    doctor: ["Por que devemos lavar as mãos?", "sabão"]
    fire: ["Como posso evitar um incêndio em casa?", "fumaça"]
    islands: ["Como é a vida em uma ilha pequena?", "natureza"]
    tea: ["Por que tantas pessoas tomam chá?", "cultura"]
    clocks: ["Como as pessoas sabiam as horas antes de existirem relógios?", "sombra"]
    neighbours: ["Como posso me dar bem com meus vizinhos?", "barulho"]

instruct:
  languageNames:
    en: inglês
    de: alemão
    es: espanhol
    fr: francês
    id: indonésio
    ja: japonês
    ko: coreano
    zh: chinês simplificado
    zh-Hant: chinês tradicional
    pt: português
  colon: ": "
  simplify:
    instruction: |-
      Abaixo estão uma frase e uma palavra retirada dela.
      Sugira uma palavra mais fácil em {language} que tenha o mesmo significado.
      Responda apenas com essa palavra, sem acrescentar mais nada.
    sentence: Frase
    word: Palavra
    answer: Sinônimo
  read:
    instruction: |-
      Abaixo estão uma pergunta e um texto de referência.
      Encontre a resposta no texto de referência e copie-a de lá.
      Escreva apenas a resposta, sem acrescentar mais nada.
    question: Pergunta
    reference: Texto de referência
    answer: Resposta
  review:
    instruction: |-
      Abaixo está uma avaliação.
      Classifique-a de acordo com a seguinte regra.
      A classificação é `{positive}` quando a avaliação é favorável e `{negative}` quando é desfavorável.
    review: Avaliação
    answer: Classificação
    positive: boa
    negative: ruim

reason:
  box: Coloque sua resposta final dentro de \boxed{}.
  answerCues: [Resposta, A resposta é, Resposta final]
  choice:
    instruction: Esta é uma questão de múltipla escolha de {subject}. Resolva-a passo a passo e termine sua resposta com “{closing}”, colocando entre os parênteses a letra da alternativa correta.
    closing: A resposta é ({letter})
    question: "Questão:"
    options: "Alternativas:"
    subjects:
      math: matemática
      physics: física
      chemistry: química
      engineering: engenharia
      computer science: ciência da computação
      other: conhecimentos gerais
  problems:
    eggs: Um agricultor tem {a} caixas com {b} ovos em cada uma. Depois, {c} desses ovos se quebram. Quantos ovos continuam inteiros?
    bus: Há {a} passageiros em um ônibus. Na primeira parada, descem {b} passageiros e sobem {c}. Na segunda parada, descem {d}. Quantos passageiros há no ônibus agora?
    book: Um livro tem {a} páginas. Um aluno lê {b} páginas por dia durante {c} dias. Quantas páginas ainda falta ler?
    chairs: Um salão tem {a} fileiras de {b} cadeiras. Os funcionários trazem mais {c} cadeiras e depois arrumam todas as cadeiras em {d} fileiras iguais. Quantas cadeiras há agora em cada fileira?
    tank: Há {a} litros de água em um tanque grande. A cada minuto, entram {b} litros e saem {c} litros. Quantos litros há no tanque depois de {d} minutos?
    mangoes: Uma agricultora colhe {a} mangas de manhã e {b} à tarde. Ela fica com {c} delas e coloca o resto em cestos, {d} em cada cesto. Quantos cestos ela enche?
    ages: Uma mãe tem {a} anos e a filha tem {b}. Qual será a soma das idades das duas daqui a {c} anos?
    fence: Um terreno retangular tem {a} metros de comprimento e {b} metros de largura. Uma cerca contorna todo o terreno, exceto uma entrada de {c} metros de largura. Quantos metros de comprimento tem a cerca?
    boat: Um barco navega durante {a} horas a {b} quilômetros por hora e depois durante {c} horas a {d} quilômetros por hora. Quantos quilômetros ele percorre ao todo?
    pencils: Uma professora tem {a} caixas com {b} lápis em cada uma. Ela dá {c} lápis a cada um dos seus {d} alunos. Com quantos lápis ela fica?
    trees: Os moradores de um vilarejo plantam {a} árvores no primeiro dia e o dobro no segundo. No terceiro dia, plantam {b} árvores a menos do que no segundo. Quantas árvores eles plantam ao todo nos três dias?
    rope: Uma corda tem {a} metros de comprimento. Metade dela é cortada e vendida. Depois, da parte que sobrou, são cortados outros {b} metros. Quantos metros de corda restam?
    legs: Uma fazenda tem {a} galinhas e {b} cabras. Depois, {c} das cabras são vendidas. Quantas patas têm, ao todo, os animais que restam?
    quiz: Um jogo de perguntas e respostas tem {a} perguntas. Cada resposta certa vale {b} pontos e cada resposta errada faz perder {c} pontos. Um jogador responde a todas as perguntas e erra {d} delas. Com quantos pontos o jogador termina?
    rice: Juntos, {a} sacos de arroz iguais pesam {b} quilos. Quantos quilos pesam {c} sacos como esses?
    bricks: Um pedreiro assenta {a} tijolos por hora e outro assenta {b} tijolos por hora. Quantos tijolos os dois assentam juntos em {c} horas?
    shelf: Há {a} livros em uma prateleira de uma biblioteca. Um terço deles é emprestado. Mais tarde, {b} dos livros emprestados são colocados de volta. Quantos livros há na prateleira agora?
    number: Penso em um número, multiplico esse número por {a} e depois somo {b}. O resultado é {c}. Em que número pensei?
    fish: Dois pescadores pescam, juntos, {a} peixes. O primeiro pesca {b} peixes a mais do que o segundo. Quantos peixes o primeiro pesca?
    shirts: Um alfaiate precisa costurar {a} camisas. Ele costura {b} camisas por dia durante {c} dias e, daí em diante, {d} camisas por dia. De quantos dias mais ele precisa para terminar?

chains:
  start: A caixa {x} contém {n} bolinhas de gude.
  more: A caixa {x} contém {n} bolinhas de gude a mais do que a caixa {y}.
  fewer: A caixa {x} contém {n} bolinhas de gude a menos do que a caixa {y}.
  double: A caixa {x} contém o dobro do número de bolinhas de gude da caixa {y}.
  half: A caixa {x} contém a metade do número de bolinhas de gude da caixa {y}.
  sum: A caixa {x} contém tantas bolinhas de gude quanto as caixas {y} e {z} juntas.
  question: Quantas bolinhas de gude a caixa {x} contém?

dialogue:
  standing: "Siga estas regras nesta resposta e em todas as suas respostas seguintes:"
  add: "Continue seguindo as regras atuais e, de agora em diante, siga também esta:"
  withdraw: "De agora em diante, deixe de seguir esta regra:"
  replace: "No lugar dela, siga esta:"

tools:
  requests:
    order_drink: Por favor, traga {drink} ao quarto {room}.
    set_light: Mude a luz para a cor {colour} e ajuste o brilho para {percent}%.
    book_table: Reserve uma mesa para {guests} pessoas para o dia {date}, por favor.
    send_money: Transfira {amount} euros para a conta {account}.
    save_note: "Salve uma nota com exatamente este texto: “{text}”"
    buy_ticket: Quero viajar {vehicle} no dia {date}, então compre uma passagem para mim.
    ship_parcel: Envie minha encomenda {speed}. Ela pesa {kilograms} kg.
    invite_people: Convide {names} para a reunião do dia {date}, por favor.
    search_homes: Encontre para mim {home} que custe no máximo {price} euros.
    set_heating: Ajuste a temperatura {place} para {celsius} °C.
    cancel_order: Cancele o pedido {order}, porque {reason}.
    add_to_list: Adicione {kilograms} kg de {fruit} à minha lista de compras.
  choices:
    drink:
      { tea: uma xícara de chá, coffee: uma xícara de café, juice: um copo de suco, milk: um copo de leite }
    colour: { red: vermelha, green: verde, blue: azul, yellow: amarela }
    vehicle: { train: de trem, bus: de ônibus, ferry: de balsa, plane: de avião }
    speed: { standard: por entrega padrão, express: por entrega expressa }
    home: { house: uma casa, apartment: um apartamento }
    place: { kitchen: da cozinha, bedroom: do quarto, bathroom: do banheiro }
    reason:
      { late: a entrega está atrasada, too_expensive: é caro demais, wrong_size: escolhi o tamanho errado }
    fruit: { apples: maçãs, bananas: bananas, oranges: laranjas, grapes: uvas }

grounding:
  instruction: Responda à pergunta abaixo apenas com base nos trechos acima, em uma única frase completa em português. Escreva o número em algarismos. Se os trechos não trouxerem a resposta, diga que não consegue encontrá-la, sem citar nenhum número.
  renamed: "{old} passou a se chamar {name}."
  facts:
    ferry_seats: ["A balsa {name} tem {n} assentos.", "Quantos assentos há na balsa {name}?"]
    ferry_cabins: ["A balsa {name} tem {n} cabines.", "Quantas cabines há na balsa {name}?"]
    ferry_jackets:
      [
        "A balsa {name} leva {n} coletes salva-vidas.",
        "Quantos coletes salva-vidas há a bordo da balsa {name}?",
      ]
    museum_paintings:
      ["O museu {name} expõe {n} pinturas.", "Quantas pinturas podem ser vistas no museu {name}?"]
    museum_statues: ["O museu {name} possui {n} estátuas.", "Quantas estátuas pertencem ao museu {name}?"]
    museum_maps: ["O museu {name} guarda {n} mapas antigos.", "Quantos mapas antigos há no museu {name}?"]
    hotel_rooms: ["O hotel {name} tem {n} quartos.", "Quantos quartos há no hotel {name}?"]
    hotel_windows: ["O hotel {name} tem {n} janelas.", "Quantas janelas há no hotel {name}?"]
    hotel_staff: ["O hotel {name} emprega {n} pessoas.", "Quantas pessoas trabalham no hotel {name}?"]
    farm_goats: ["A fazenda {name} mantém {n} cabras.", "Quantas cabras vivem na fazenda {name}?"]
    farm_trees: ["A fazenda {name} tem {n} árvores.", "Quantas árvores crescem na fazenda {name}?"]
    farm_chickens: ["A fazenda {name} cria {n} galinhas.", "Quantas galinhas há na fazenda {name}?"]
