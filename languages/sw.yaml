format: 1
code: sw
version: 1
nativeName: Kiswahili
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [bw, bi, dkt, dk, prof, mh, k.m, k.v]
detection: { labels: [sw], weak: true }
currencies: { dollar: [dola], euro: [yuro, euro], shilling: [shilingi, KSh, TSh] }

checks:
  relations: { chini ya: "<", yasiyozidi: "<=", zisizozidi: "<=", angalau: ">=" }
  english: [kiingereza]
  fixedAnswers: [Jibu langu ni ndiyo., Jibu langu ni hapana., Jibu langu ni labda.]

answers:
  cues: [jibu]
  right: [sahihi, bora, sawa, ninachagua, linalofaa]
  wrong: [kosa, makosa, uongo]
  not: [si, sio, siyo, wala]
  links: [ni, ndilo, ndio, ndiyo]
  because: [kwa sababu, kwani, kwa kuwa]
  asides: [mengine, nyingine, zingine, ingawa, japo]
  otherwise: [vinginevyo, la sivyo, isingekuwa hivyo]
  if: [kama, ikiwa, endapo, iwapo, laiti]
  would: [lingekuwa, ingekuwa, yangekuwa, ingalikuwa, lingalikuwa]
  so: [kwa hiyo, kwa hivyo, hivyo basi]
  wait: [subiri, ngoja, kwa kweli, marekebisho]
  or: [au, ama]
  and: [na]
  excuses:
    [
      samahani,
      nasikitika,
      bahati mbaya,
      "pole ",
      pekee,
      nje ya,
      siwezi,
      hatuwezi,
      sitaweza,
      hairuhusiwi,
      marufuku,
    ]
  refusals: [siwezi, sitaweza]
  numerals: sifuri moja mbili tatu nne tano sita saba nane tisa kumi

follow:
  request: Jibu kwa ufupi kwa Kiswahili.
  opening: Kwa kifupi
  closing: Natumaini hili litakusaidia.
  marker: Nyongeza
  constraints:
    sentences_at_most: Andika sentensi zisizozidi {n}.
    sentences_at_least: Andika angalau sentensi {n}.
    sentences_exactly: Andika sentensi {n} kamili.
    paragraphs: Andika aya {n} kamili, ukiacha mstari mtupu kati ya aya na aya.
    bullets: Toa vidokezo {n} kamili, kila kimoja kwenye mstari unaoanza na "-".
    numbered_list: Toa orodha ya vipengele {n} kamili, vyenye namba za mtindo wa "1.".
    bold: Koza angalau maneno {n} kwa kuweka nyota mbili (**) kila upande wa neno.
    placeholders: Acha angalau nafasi {n} za kujazwa na msomaji, kila moja ikionyeshwa kwa mabano ya mraba.
    heading: Mstari wa kwanza uwe kichwa cha habari kinachoanza na "#".
    json: Toa jibu lote kama JSON halali, bila kitu kingine chochote.
    two_answers: Toa majibu mawili tofauti, ukiyatenganisha kwa nyota sita (******).
    quotation: Weka jibu lote ndani ya alama za kunukuu.
    no_commas: Usitumie koma yoyote.
    no_digits: Usitumie tarakimu yoyote.
    with_digits: Taja angalau namba moja, ikiwa imeandikwa kwa tarakimu.
    opening: Anza kwa maneno "{opening}".
    closing: Malizia kwa sentensi "{closing}" na usiandike chochote baada yake.
    postscript: Mwishoni, ongeza ujumbe mfupi unaoanza na "{marker}".
    use_word: Tumia neno "{word}".
    repeat_word: Tumia neno "{word}" angalau mara {n}.
    avoid_word: Usitumie neno "{word}".
  topics:
    autumn: ["Kwa nini miti hubadilika rangi wakati wa majira ya kupukutika kwa majani?", "mwanga"]
    bread: ["Mkate hutengenezwaje?", "unga"]
    sleep: ["Kwa nini usingizi ni muhimu?", "kumbukumbu"]
    bicycle: ["Kuna faida gani za kwenda kazini kwa baiskeli?", "afya"]
    library: ["Maktaba huuletea mji manufaa gani?", "maarifa"]
    bees: ["Kwa nini nyuki wana manufaa?", "asali"]
    ocean: ["Kwa nini bahari ina chumvi?", "mito"]
    garden: ["Nianzeje kulima mboga nyumbani?", "maji"]
    coffee: ["Ninawezaje kutengeneza kikombe kizuri cha kahawa?", "joto"]
    rainbow: ["Upinde wa mvua hutokeaje?", "mwanga"]
    train: ["Ni nini kinachofurahisha katika kusafiri kwa treni?", "dirisha"]
    friendship: ["Rafiki mzuri ana sifa gani?", "uaminifu"]
    moon: ["Kwa nini mwezi huonekana kubadilika umbo?", "kivuli"]
    recycling: ["Kwa nini tunapaswa kurejeleza taka?", "nishati"]
    music: ["Mtu mzima anawezaje kujifunza kupiga ala ya muziki?", "mwalimu"]
    volcano: ["Kwa nini volkano hulipuka?", "shinikizo"]
    market: ["Kwa nini watu hupenda kununua vitu kwenye masoko ya wazi?", "bei"]
    winter: ["Wanyama huishije wakati wa majira ya baridi kali?", "chakula"]
    football: ["Kwa nini mpira wa miguu unapendwa sana?", "timu"]
    letter: ["Barua iliyoandikwa kwa mkono ina upekee gani?", "karatasi"]
    desert: ["Mimea huishije jangwani?", "maji"]
    museum: ["Kwa nini inafaa kutembelea jumba la makumbusho?", "historia"]
    breakfast: ["Kiamsha kinywa chenye afya kinapaswa kuwa na nini?", "matunda"]
    cats: ["Ninawezaje kumtunza paka?", "chakula"]
    bridge: ["Ni nini huzuia daraja lisianguke?", "uzito"]
    forest: ["Kwa nini misitu inapaswa kulindwa?", "oksijeni"]
    languages: ["Ni ipi njia nzuri ya kujifunza lugha ya kigeni?", "mazungumzo"]
    money: ["Mwanafunzi anawezaje kuweka akiba ya pesa?", "bajeti"]
    rain: ["Mvua hutoka wapi?", "mawingu"]
    school: ["Nijiandaeje kwa mtihani?", "muda"]
    camping: ["Nibebe nini ninapokwenda kupiga kambi?", "ramani"]
    photography: ["Ninawezaje kupiga picha nzuri zaidi?", "mandharinyuma"]
    river: ["Kwa nini miji mingi ilijengwa kando ya mito?", "biashara"]
    chess: ["Watoto wanaweza kujifunza nini kutokana na mchezo wa chesi?", "mkakati"]
    doctor: ["Kwa nini tunapaswa kunawa mikono?", "sabuni"]
    fire: ["Ninawezaje kuzuia ajali ya moto nyumbani?", "moshi"]
    islands: ["Maisha yakoje kwenye kisiwa kidogo?", "mazingira"]
    tea: ["Kwa nini watu wengi hunywa chai?", "utamaduni"]
    clocks: ["Watu walijuaje wakati kabla ya kuwepo kwa saa?", "kivuli"]
    neighbours: ["Ninawezaje kuishi vizuri na majirani zangu?", "kelele"]

instruct:
  languageNames:
    en: Kiingereza
    de: Kijerumani
    es: Kihispania
    fr: Kifaransa
    id: Kiindonesia
    ja: Kijapani
    ko: Kikorea
    zh: Kichina kilichorahisishwa
    zh-Hant: Kichina cha jadi
    sw: Kiswahili
  colon: ": "
  simplify:
    instruction: |-
      Hapa chini kuna sentensi na neno moja lililotolewa humo.
      Pendekeza neno rahisi zaidi la {language} lenye maana ileile.
      Jibu kwa neno hilo pekee na usiongeze kitu kingine.
    sentence: Sentensi
    word: Neno
    answer: Kisawe
  read:
    instruction: |-
      Hapa chini kuna swali na kifungu cha marejeleo.
      Tafuta jibu katika kifungu hicho na ulinakili kutoka humo.
      Andika jibu pekee na usiongeze kitu kingine.
    question: Swali
    reference: Kifungu
    answer: Jibu
  review:
    instruction: |-
      Hapa chini kuna maoni ya mteja.
      Yatathmini kwa kanuni ifuatayo.
      Tathmini ni `{positive}` ikiwa maoni ni chanya, na `{negative}` ikiwa ni hasi.
    review: Maoni
    answer: Tathmini
    positive: nzuri
    negative: mbaya

reason:
  box: Andika jibu lako la mwisho ndani ya \boxed{}.
  answerCues: [Jibu, Jibu ni, Jibu la mwisho]
  choice:
    instruction: Lifuatalo ni swali la kuchagua jibu kuhusu {subject}. Litatue hatua kwa hatua, kisha malizia kwa "{closing}", ukiweka herufi ya chaguo sahihi ndani ya mabano.
    closing: Jibu ni ({letter})
    question: "Swali:"
    options: "Machaguo:"
    subjects:
      math: hisabati
      physics: fizikia
      chemistry: kemia
      engineering: uhandisi
      computer science: sayansi ya kompyuta
      other: maarifa ya jumla
  problems:
    eggs: Mkulima ana masanduku {a}, na kila sanduku lina mayai {b}. Kisha mayai {c} yanavunjika. Mayai mangapi yamebaki mazima?
    bus: Ndani ya basi kuna abiria {a}. Katika kituo cha kwanza, abiria {b} wanashuka na {c} wanapanda. Katika kituo cha pili, abiria {d} wanashuka. Sasa kuna abiria wangapi ndani ya basi?
    book: Kitabu kina kurasa {a}. Mwanafunzi anasoma kurasa {b} kila siku kwa siku {c}. Amebakiza kurasa ngapi za kusoma?
    chairs: Ukumbi una safu {a}, na kila safu ina viti {b}. Wafanyakazi wanaleta viti vingine {c}, kisha wanapanga viti vyote katika safu {d} zilizo sawa. Sasa kila safu ina viti vingapi?
    tank: Tangi kubwa lina lita {a} za maji. Kila dakika, lita {b} zinaingia na lita {c} zinatoka. Tangi litakuwa na lita ngapi baada ya dakika {d}?
    mangoes: Mkulima anachuma maembe {a} asubuhi na maembe {b} alasiri. Anajiwekea maembe {c} na kupanga yaliyobaki katika vikapu, maembe {d} kwa kila kikapu. Anajaza vikapu vingapi?
    ages: Mama ana umri wa miaka {a} na binti yake ana miaka {b}. Jumla ya umri wao itakuwa miaka mingapi baada ya miaka {c}?
    fence: Shamba la mstatili lina urefu wa mita {a} na upana wa mita {b}. Limezungushiwa uzio pande zote, isipokuwa sehemu ya kuingilia yenye upana wa mita {c}. Uzio huo una urefu wa mita ngapi?
    boat: Mashua inasafiri kwa muda wa saa {a} kwa mwendo wa kilomita {b} kwa saa, kisha kwa muda wa saa {c} kwa mwendo wa kilomita {d} kwa saa. Inasafiri kilomita ngapi kwa jumla?
    pencils: Mwalimu ana pakiti {a}, na kila pakiti ina penseli {b}. Ana wanafunzi {d}, na anampa kila mmoja penseli {c}. Anabaki na penseli ngapi?
    trees: Wanakijiji wanapanda miti {a} siku ya kwanza, na mara mbili ya idadi hiyo siku ya pili. Idadi wanayopanda siku ya tatu ni pungufu ya ile ya siku ya pili kwa miti {b}. Wanapanda miti mingapi katika siku hizo tatu?
    rope: Kamba ina urefu wa mita {a}. Nusu yake inakatwa na kuuzwa. Kisha mita nyingine {b} zinakatwa kutoka sehemu iliyobaki. Zimebaki mita ngapi za kamba?
    legs: Shambani kuna kuku {a} na mbuzi {b}. Kisha mbuzi {c} wanauzwa. Wanyama waliobaki wana miguu mingapi kwa jumla?
    quiz: Shindano lina maswali {a}. Kila jibu sahihi linaongeza alama {b}, na kila jibu lisilo sahihi linapunguza alama {c}. Mshiriki anajibu maswali yote na kukosea maswali {d}. Anamaliza na alama ngapi?
    rice: Mifuko {a} ya mchele inayolingana ina uzito wa kilogramu {b} kwa pamoja. Mifuko {c} kama hiyo ina uzito wa kilogramu ngapi?
    bricks: Mwashi mmoja anapanga matofali {a} kwa saa, na mwingine anapanga matofali {b} kwa saa. Kwa pamoja wanapanga matofali mangapi kwa muda wa saa {c}?
    shelf: Rafu ya maktaba ina vitabu {a}. Theluthi moja ya vitabu hivyo inaazimwa. Baadaye, vitabu {b} kati ya vilivyoazimwa vinarudishwa kwenye rafu. Sasa kuna vitabu vingapi kwenye rafu?
    number: Ninafikiria namba fulani, ninaizidisha kwa {a}, kisha ninaongeza {b}. Ninapata {c}. Nilifikiria namba gani?
    fish: Wavuvi wawili wanavua jumla ya samaki {a}. Wa kwanza anavua samaki {b} zaidi kuliko wa pili. Wa kwanza anavua samaki wangapi?
    shirts: Fundi cherehani anapaswa kushona mashati {a}. Anashona mashati {b} kila siku kwa siku {c}, na baada ya hapo mashati {d} kila siku. Anahitaji siku ngapi zaidi ili amalize?

chains:
  start: Sanduku {x} lina gololi {n}.
  more: Sanduku {x} lina gololi {n} zaidi kuliko sanduku {y}.
  fewer: Sanduku {x} lina gololi {n} pungufu kuliko sanduku {y}.
  double: Idadi ya gololi katika sanduku {x} ni mara mbili ya idadi iliyo katika sanduku {y}.
  half: Idadi ya gololi katika sanduku {x} ni nusu ya idadi iliyo katika sanduku {y}.
  sum: Idadi ya gololi katika sanduku {x} ni sawa na jumla ya gololi za sanduku {y} na sanduku {z}.
  question: Sanduku {x} lina gololi ngapi?

dialogue:
  standing: "Fuata kanuni hizi katika jibu hili na katika majibu yako yote yatakayofuata:"
  add: "Endelea kufuata kanuni zilizopo, na kuanzia sasa fuata hii pia:"
  withdraw: "Kuanzia sasa, acha kufuata kanuni hii:"
  replace: "Badala yake, fuata hii:"

tools:
  requests:
    order_drink: Tafadhali leta {drink} kwenye chumba namba {room}.
    set_light: Badilisha rangi ya taa iwe {colour} na uweke mwangaza wake kuwa {percent}%.
    book_table: Niwekee nafasi ya meza ya watu {guests} kwa tarehe {date}, tafadhali.
    send_money: Hamisha euro {amount} kwenda kwenye akaunti {account}.
    save_note: "Hifadhi dokezo lenye maandishi haya kama yalivyo: “{text}”"
    buy_ticket: Ninataka kusafiri {vehicle} tarehe {date}, kwa hiyo ninunulie tiketi.
    ship_parcel: Tuma kifurushi changu {speed}. Kina uzito wa kilo {kilograms}.
    invite_people: Waalike {names} kwenye mkutano wa tarehe {date}, tafadhali.
    search_homes: Nitafutie {home} ambayo bei yake haizidi euro {price}.
    set_heating: Weka halijoto {place} iwe {celsius} °C.
    cancel_order: Ghairi oda {order}, kwa sababu {reason}.
    add_to_list: Ongeza kilo {kilograms} za {fruit} kwenye orodha yangu ya ununuzi.
  choices:
    drink: { tea: kikombe cha chai, coffee: kikombe cha kahawa, juice: glasi ya juisi, milk: glasi ya maziwa }
    colour: { red: nyekundu, green: ya kijani, blue: ya bluu, yellow: ya njano }
    vehicle: { train: kwa treni, bus: kwa basi, ferry: kwa feri, plane: kwa ndege }
    speed: { standard: kwa usafirishaji wa kawaida, express: kwa usafirishaji wa haraka }
    home: { house: nyumba, apartment: fleti }
    place: { kitchen: ya jikoni, bedroom: ya chumba cha kulala, bathroom: ya bafuni }
    reason:
      { late: imechelewa kuletwa, too_expensive: ni ghali mno, wrong_size: nilichagua saizi isiyo sahihi }
    fruit: { apples: matufaha, bananas: ndizi, oranges: machungwa, grapes: zabibu }

grounding:
  instruction: Jibu swali lililo hapa chini kwa kutumia vifungu vilivyo hapo juu pekee, kwa sentensi moja kamili ya Kiswahili. Andika idadi kwa tarakimu. Ikiwa vifungu havitoi jibu, sema kwamba hulipati, bila kutaja idadi yoyote.
  renamed: Jina la {old} limebadilishwa kuwa {name}.
  facts:
    ferry_seats: ["Feri ya {name} ina viti {n}.", "Kuna viti vingapi kwenye feri ya {name}?"]
    ferry_cabins: ["Feri ya {name} ina kabini {n}.", "Kuna kabini ngapi kwenye feri ya {name}?"]
    ferry_jackets:
      [
        "Feri ya {name} hubeba jaketi {n} za kuokoa maisha.",
        "Kuna jaketi ngapi za kuokoa maisha ndani ya feri ya {name}?",
      ]
    museum_paintings:
      [
        "Jumba la makumbusho la {name} linaonyesha michoro {n}.",
        "Michoro mingapi inaweza kuonekana katika jumba la makumbusho la {name}?",
      ]
    museum_statues:
      [
        "Jumba la makumbusho la {name} linamiliki sanamu {n}.",
        "Kuna sanamu ngapi zinazomilikiwa na jumba la makumbusho la {name}?",
      ]
    museum_maps:
      [
        "Jumba la makumbusho la {name} linahifadhi ramani {n} za kale.",
        "Kuna ramani ngapi za kale katika jumba la makumbusho la {name}?",
      ]
    hotel_rooms: ["Hoteli ya {name} ina vyumba {n}.", "Kuna vyumba vingapi katika hoteli ya {name}?"]
    hotel_windows: ["Hoteli ya {name} ina madirisha {n}.", "Kuna madirisha mangapi katika hoteli ya {name}?"]
    hotel_staff:
      ["Hoteli ya {name} imeajiri watu {n}.", "Watu wangapi wanafanya kazi katika hoteli ya {name}?"]
    farm_goats: ["Shamba la {name} linafuga mbuzi {n}.", "Mbuzi wangapi wanaishi katika shamba la {name}?"]
    farm_trees: ["Shamba la {name} lina miti {n}.", "Miti mingapi inakua katika shamba la {name}?"]
    farm_chickens: ["Shamba la {name} linafuga kuku {n}.", "Kuna kuku wangapi katika shamba la {name}?"]
