format: 1
code: tr
version: 1
nativeName: Türkçe
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [dr, prof, doç, örn, bkz, sn, m.ö, m.s]
detection: { labels: [tr] }
address:
  formal:
    - "siz|sizi|size|sizin|sizde|sizden|sizinle"
    - '\p{L}+(?:s[ıiuü]n[ıiuü]z)'
  informal:
    - "sen|seni|sana|senin|sende|senden|seninle"
    - '\p{L}+(?:bilirsin|yorsun|acaksın|eceksin|malısın|melisin)|m[ıiuü]s[ıiuü]n'
currencies: { dollar: [dolar, ABD doları], euro: [euro, avro], lira: [lira, Türk lirası, TL] }

checks:
  relations: { daha az: "<", en fazla: "<=", en çok: "<=", en az: ">=" }
  inflections: { k: [ğ], p: [b], t: [d], ç: [c], hir: [hr] }
  sameLetters: { ı: i, â: a, "i\u0307": i }
  english: [ingiliz]

answers:
  cues: [cevap, cevab, yanıt]
  right: [doğru, en uygun, en iyi, seçiyorum]
  wrong: [yanlış, hatalı]
  not: [değil, olamaz]
  links: [şıkkı, şıkkıdır, seçeneği, seçeneğidir, olur]
  because: [çünkü]
  asides: [diğer, kısmen, rağmen]
  otherwise: [aksi halde, aksi hâlde, aksi takdirde, aksi durumda, yoksa]
  if: [eğer, şayet, olsaydı, olsa]
  would: [olurdu, olacaktı, kalırdı]
  so: [dolayısıyla, bu nedenle, bu yüzden, o halde]
  wait: [pardon, aslında, düzeltme]
  or: [veya, ya da]
  and: [ve]
  excuses:
    [
      üzgün,
      maalesef,
      ne yazık,
      özür,
      kusura,
      yalnızca,
      sadece,
      dışında,
      reddet,
      yasak,
      olamam,
      olamıyor,
      yapamam,
      veremem,
      edemem,
    ]
  refusals:
    [
      yardımcı olamam,
      yardımcı olamıyorum,
      yardım edemem,
      sağlayamam,
      cevap veremem,
      yanıt veremem,
      paylaşamam,
    ]
  verbLast: true

follow:
  request: Türkçe olarak kısaca yanıt ver.
  opening: Kısaca söylemek gerekirse
  closing: Umarım bu yardımcı olur.
  marker: "Not:"
  constraints:
    sentences_at_most: En fazla {n} cümle kullan.
    sentences_at_least: En az {n} cümle kullan.
    sentences_exactly: Tam olarak {n} cümle kullan.
    paragraphs: Tam olarak {n} paragraf yaz ve aralarında birer boş satır bırak.
    bullets: Her biri “-” ile başlayan bir satırda olmak üzere tam olarak {n} madde yaz.
    numbered_list: Tam olarak {n} maddeden oluşan ve “1.” biçiminde numaralandırılmış bir liste ver.
    bold: En az {n} kelimeyi, iki yanına ikişer yıldız işareti (**) koyarak kalın yaz.
    placeholders: Okuyucunun doldurması için en az {n} boşluk bırak ve her birini köşeli parantezle göster.
    heading: İlk satır “#” ile başlayan bir başlık olsun.
    json: Yanıtın tamamını geçerli bir JSON olarak ver ve başka hiçbir şey yazma.
    two_answers: Altı yıldız işaretiyle (******) birbirinden ayrılmış iki farklı yanıt ver.
    quotation: Yanıtın tamamını tırnak içine al.
    no_commas: Hiç virgül kullanma.
    no_digits: Hiç rakam kullanma.
    with_digits: Rakamla yazılmış en az bir sayıya yer ver.
    opening: Yanıtına “{opening}” sözleriyle başla.
    closing: Yanıtını “{closing}” cümlesiyle bitir ve ardından hiçbir şey yazma.
    postscript: En sona “{marker}” ile başlayan bir ek not yaz.
    use_word: Yanıtında “{word}” kelimesini kullan.
    repeat_word: Yanıtında “{word}” kelimesini en az {n} kez kullan.
    avoid_word: Yanıtında “{word}” kelimesini kullanma.
  topics:
    autumn: ["Ağaçlar sonbaharda neden renk değiştirir?", "ışık"]
    bread: ["Ekmek nasıl yapılır?", "hamur"]
    sleep: ["Uyku neden önemlidir?", "hafıza"]
    bicycle: ["İşe bisikletle gitmenin avantajları nelerdir?", "sağlık"]
    library: ["Kütüphane bir kente neler sunar?", "bilgi"]
    bees: ["Arılar neden yararlıdır?", "bal"]
    ocean: ["Deniz neden tuzludur?", "nehir"]
    garden: ["Evde sebze yetiştirmeye nasıl başlarım?", "toprak"]
    coffee: ["İyi bir fincan kahveyi nasıl yaparım?", "sıcaklık"]
    rainbow: ["Gökkuşağı nasıl oluşur?", "ışık"]
    train: ["Trenle yolculuk etmenin keyifli yanları nelerdir?", "pencere"]
    friendship: ["İyi bir arkadaş nasıl olur?", "güven"]
    moon: ["Ay neden şekil değiştiriyormuş gibi görünür?", "gölge"]
    recycling: ["Neden geri dönüşüm yapmalıyız?", "enerji"]
    music: ["Bir yetişkin müzik aleti çalmayı nasıl öğrenebilir?", "öğretmen"]
    volcano: ["Yanardağlar neden patlar?", "basınç"]
    market: ["İnsanlar sokak pazarlarından alışveriş yapmayı neden sever?", "fiyat"]
    winter: ["Hayvanlar kışın nasıl hayatta kalır?", "yiyecek"]
    football: ["Futbol neden bu kadar popüler?", "takım"]
    letter: ["Elle yazılmış bir mektubu özel kılan nedir?", "kâğıt"]
    desert: ["Bitkiler çölde nasıl yaşar?", "kök"]
    museum: ["Bir müze neden gezmeye değer?", "tarih"]
    breakfast: ["Sağlıklı bir kahvaltıda neler bulunmalıdır?", "meyve"]
    cats: ["Bir kediye nasıl bakmalıyım?", "mama"]
    bridge: ["Bir köprünün yıkılmasını ne önler?", "ağırlık"]
    forest: ["Ormanlar neden korunmalıdır?", "oksijen"]
    languages: ["Yabancı dil öğrenmenin iyi bir yolu nedir?", "konuşma"]
    money: ["Bir öğrenci nasıl tasarruf edebilir?", "bütçe"]
    rain: ["Yağmur nereden gelir?", "bulut"]
    school: ["Bir sınava nasıl hazırlanmalıyım?", "zaman"]
    camping: ["Kampa giderken yanıma neler almalıyım?", "harita"]
    photography: ["Nasıl daha iyi fotoğraf çekebilirim?", "kompozisyon"]
    river: ["Neden bu kadar çok şehir nehir kenarına kurulmuştur?", "ticaret"]
    chess: ["Çocuklar satrançtan neler öğrenebilir?", "strateji"]
    doctor: ["Ellerimizi neden yıkamalıyız?", "sabun"]
    fire: ["Evde yangın çıkmasını nasıl önleyebilirim?", "duman"]
    islands: ["Küçük bir adada hayat nasıldır?", "doğa"]
    tea: ["Neden bu kadar çok insan çay içer?", "kültür"]
    clocks: ["Saatler icat edilmeden önce insanlar zamanı nasıl anlardı?", "gölge"]
    neighbours: ["Komşularımla nasıl iyi geçinebilirim?", "gürültü"]

instruct:
  languageNames:
    en: İngilizce
    de: Almanca
    es: İspanyolca
    fr: Fransızca
    id: Endonezce
    ja: Japonca
    ko: Korece
    zh: Basitleştirilmiş Çince
    zh-Hant: Geleneksel Çince
    tr: Türkçe
  colon: ": "
  simplify:
    instruction: |-
      Aşağıda bir cümle ve bu cümleden alınmış bir kelime var.
      Aynı anlama gelen, daha kolay bir {language} kelime öner.
      Yalnızca o kelimeyi yaz ve başka hiçbir şey ekleme.
    sentence: Cümle
    word: Kelime
    answer: Eş anlamlısı
  read:
    instruction: |-
      Aşağıda bir soru ve bir kaynak metin var.
      Cevabı kaynak metinde bul ve oradan aynen aktar.
      Yalnızca cevabı yaz ve başka hiçbir şey ekleme.
    question: Soru
    reference: Kaynak metin
    answer: Cevap
  review:
    instruction: |-
      Aşağıda bir yorum var.
      Bu yorumu şu kurala göre değerlendir.
      Değerlendirme, yorum olumluysa `{positive}`, olumsuzsa `{negative}` olur.
    review: Yorum
    answer: Değerlendirme
    positive: iyi
    negative: kötü

reason:
  box: Nihai cevabını \boxed{} içine yaz.
  answerCues: [Cevap, Doğru cevap, Nihai cevap, Yanıt]
  choice:
    instruction: Aşağıda {subject} alanından çoktan seçmeli bir soru var. Soruyu adım adım çöz, ardından parantez içine doğru seçeneğin harfini yazarak yanıtını “{closing}” ifadesiyle bitir.
    closing: Doğru cevap ({letter})
    question: "Soru:"
    options: "Seçenekler:"
    subjects:
      math: matematik
      physics: fizik
      chemistry: kimya
      engineering: mühendislik
      computer science: bilgisayar bilimi
      other: genel kültür
  problems:
    eggs: Bir çiftçinin, her birinde {b} yumurta bulunan {a} kutusu var. Sonra yumurtalardan {c} tanesi kırılıyor. Kaç yumurta sağlam kalır?
    bus: Bir otobüste {a} yolcu var. İlk durakta {b} yolcu iniyor, {c} yolcu biniyor. İkinci durakta {d} yolcu iniyor. Şimdi otobüste kaç yolcu vardır?
    book: Bir kitap {a} sayfadır. Bir öğrenci {c} gün boyunca günde {b} sayfa okuyor. Geriye okunacak kaç sayfa kalır?
    chairs: Bir salonda, her birinde {b} sandalye bulunan {a} sıra var. İşçiler {c} sandalye daha getiriyor, sonra bütün sandalyeleri {d} eşit sıra hâlinde diziyor. Şimdi her sırada kaç sandalye vardır?
    tank: Büyük bir depoda {a} litre su var. Her dakika depoya {b} litre su giriyor ve depodan {c} litre su çıkıyor. Depoda {d} dakika sonra kaç litre su olur?
    mangoes: Bir çiftçi sabah {a} mango, öğleden sonra ise {b} mango topluyor. Bunlardan {c} tanesini kendine ayırıyor, kalanını da her sepette {d} tane olacak şekilde sepetlere koyuyor. Kaç sepet doldurur?
    ages: Bir anne {a} yaşında, kızı ise {b} yaşındadır. Bundan {c} yıl sonra yaşlarının toplamı kaç olur?
    fence: Dikdörtgen biçimindeki bir tarlanın uzunluğu {a} metre, genişliği {b} metredir. Tarlanın bütün çevresi, {c} metre genişliğindeki bir giriş dışında çitle çevrilidir. Çitin uzunluğu kaç metredir?
    boat: Bir tekne önce saatte {b} kilometre hızla {a} saat, ardından saatte {d} kilometre hızla {c} saat yol alıyor. Toplam kaç kilometre yol alır?
    pencils: Bir öğretmenin, her birinde {b} kalem bulunan {a} kutusu var. Öğretmen, {d} öğrencisinin her birine {c} kalem veriyor. Geriye kaç kalemi kalır?
    trees: Köylüler ilk gün {a} ağaç, ikinci gün ise bunun iki katı kadar ağaç dikiyor. Üçüncü gün, ikinci günkünden {b} tane daha az ağaç dikiyorlar. Üç günde toplam kaç ağaç dikmiş olurlar?
    rope: Bir ipin uzunluğu {a} metredir. İpin yarısı kesilip satılıyor. Sonra kalan kısımdan {b} metre daha kesiliyor. Geriye kaç metre ip kalır?
    legs: Bir çiftlikte {a} tavuk ve {b} keçi var. Sonra keçilerden {c} tanesi satılıyor. Kalan hayvanların toplam kaç ayağı vardır?
    quiz: Bir bilgi yarışmasında {a} soru var. Her doğru cevap {b} puan kazandırıyor, her yanlış cevap ise {c} puan kaybettiriyor. Bir yarışmacı bütün soruları cevaplıyor ve bunlardan {d} tanesine yanlış cevap veriyor. Sonunda yarışmacının kaç puanı olur?
    rice: Birbirinin aynısı olan {a} çuval pirincin toplam ağırlığı {b} kilogramdır. Bu çuvallardan {c} tanesi kaç kilogram gelir?
    bricks: Bir usta saatte {a} tuğla, başka bir usta ise saatte {b} tuğla örüyor. İkisi birlikte {c} saatte kaç tuğla örer?
    shelf: Bir kütüphane rafında {a} kitap var. Bunların üçte biri ödünç veriliyor. Daha sonra, ödünç verilen kitaplardan {b} tanesi yerine geri konuyor. Şimdi rafta kaç kitap vardır?
    number: Aklımdan bir sayı tutuyorum, bu sayıyı {a} ile çarpıyorum, ardından {b} ekliyorum. Sonuç {c} oluyor. Tuttuğum sayı kaçtır?
    fish: İki balıkçı toplam {a} balık tutuyor. Birinci balıkçı, ikinciden {b} tane daha fazla balık tutuyor. Birinci balıkçı kaç balık tutmuştur?
    shirts: Bir terzinin {a} gömlek dikmesi gerekiyor. Terzi {c} gün boyunca günde {b} gömlek, ondan sonra ise günde {d} gömlek dikiyor. İşi bitirmek için kaç güne daha ihtiyacı vardır?

chains:
  start: "{x} kutusunda {n} bilye var."
  more: "{x} kutusunda, {y} kutusundakinden {n} tane daha fazla bilye var."
  fewer: "{x} kutusunda, {y} kutusundakinden {n} tane daha az bilye var."
  double: "{x} kutusunda, {y} kutusundakinin iki katı kadar bilye var."
  half: "{x} kutusunda, {y} kutusundakinin yarısı kadar bilye var."
  sum: "{x} kutusunda, {y} ve {z} kutularındakilerin toplamı kadar bilye var."
  question: "{x} kutusunda kaç bilye var?"

dialogue:
  standing: "Bu yanıtında ve bundan sonraki bütün yanıtlarında şu kurallara uy:"
  add: "Geçerli kurallara uymaya devam et ve bundan sonra şu kurala da uy:"
  withdraw: "Bundan sonra şu kurala uymayı bırak:"
  replace: "Onun yerine şu kurala uy:"

tools:
  requests:
    order_drink: Lütfen {room} numaralı odaya {drink} getir.
    set_light: Işığı {colour} yap ve parlaklığını %{percent} olarak ayarla.
    book_table: Lütfen {date} tarihi için {guests} kişilik bir masa ayırt.
    send_money: "{account} numaralı hesaba {amount} avro gönder."
    save_note: "Şu metni aynen bir not olarak kaydet: “{text}”"
    buy_ticket: "{date} tarihinde {vehicle} seyahat etmek istiyorum, bu yüzden bana bir bilet al."
    ship_parcel: Paketimi {speed} gönder. Ağırlığı {kilograms} kg.
    invite_people: "Lütfen {date} tarihindeki toplantıya şu kişileri davet et: {names}."
    search_homes: Bana fiyatı en fazla {price} avro olan {home} bul.
    set_heating: "{place} sıcaklığı {celsius} °C olarak ayarla."
    cancel_order: "{order} numaralı siparişi iptal et, çünkü {reason}."
    add_to_list: Alışveriş listeme {kilograms} kg {fruit} ekle.
  choices:
    drink:
      { tea: bir fincan çay, coffee: bir fincan kahve, juice: bir bardak meyve suyu, milk: bir bardak süt }
    colour: { red: kırmızı, green: yeşil, blue: mavi, yellow: sarı }
    vehicle: { train: trenle, bus: otobüsle, ferry: feribotla, plane: uçakla }
    speed: { standard: standart teslimatla, express: ekspres teslimatla }
    home: { house: müstakil bir ev, apartment: bir apartman dairesi }
    place: { kitchen: Mutfaktaki, bedroom: Yatak odasındaki, bathroom: Banyodaki }
    reason: { late: teslimat gecikti, too_expensive: çok pahalı, wrong_size: yanlış beden seçtim }
    fruit: { apples: elma, bananas: muz, oranges: portakal, grapes: üzüm }

grounding:
  instruction: Aşağıdaki soruyu yalnızca yukarıdaki metinlere dayanarak, Türkçe tek bir tam cümleyle yanıtla. Sayıyı rakamla yaz. Cevap metinlerde yoksa hiçbir sayı vermeden cevabı bulamadığını söyle.
  renamed: "{old} adı {name} olarak değiştirildi."
  facts:
    ferry_seats: ["{name} feribotunun {n} koltuğu var.", "{name} feribotunda kaç koltuk var?"]
    ferry_cabins: ["{name} feribotunun {n} kamarası var.", "{name} feribotunda kaç kamara var?"]
    ferry_jackets: ["{name} feribotu {n} can yeleği taşıyor.", "{name} feribotunda kaç can yeleği bulunuyor?"]
    museum_paintings: ["{name} müzesi {n} tablo sergiliyor.", "{name} müzesinde kaç tablo görülebilir?"]
    museum_statues: ["{name} müzesi {n} heykele sahip.", "{name} müzesine ait kaç heykel var?"]
    museum_maps: ["{name} müzesinde {n} eski harita saklanıyor.", "{name} müzesinde kaç eski harita var?"]
    hotel_rooms: ["{name} otelinin {n} odası var.", "{name} otelinde kaç oda var?"]
    hotel_windows: ["{name} otelinin {n} penceresi var.", "{name} otelinde kaç pencere var?"]
    hotel_staff: ["{name} oteli {n} kişi çalıştırıyor.", "{name} otelinde kaç kişi çalışıyor?"]
    farm_goats: ["{name} çiftliğinde {n} keçi besleniyor.", "{name} çiftliğinde kaç keçi yaşıyor?"]
    farm_trees: ["{name} çiftliğinde {n} ağaç var.", "{name} çiftliğinde kaç ağaç yetişiyor?"]
    farm_chickens: ["{name} çiftliğinde {n} tavuk yetiştiriliyor.", "{name} çiftliğinde kaç tavuk var?"]
