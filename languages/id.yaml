format: 1
code: id
version: 1
nativeName: Bahasa Indonesia
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [dr, prof, bpk, sdr, jl, no, hlm, mis, yth, ir, drs, a.n, s.d]
detection: { labels: [id], mistakenFor: [ms], weak: true }
neighbours:
  ms:
    words: >-
      kerana, akaun, perbezaan, pelbagai, Amerika Syarikat, Inggeris, Eropah, peratus, komuniti, sukan,
      kata laluan, nombor, sila hubungi, sila tunggu, muat turun, telefon bimbit, minit, kualiti, aktiviti,
      universiti, bahawa, iaitu, berbeza, perkhidmatan, penghantaran, e-mel
    hints: >-
      wang, percuma, maklumat, tarikh, kedai, kad, cuba, sahaja, mesej, syarikat, isnin, khamis, jumaat, mahu
address:
  formal: ["anda"]
  informal: ['kamu|kau|engkau|\p{L}{3,}mu(?<!ilmu|temu|tamu|jamu|ramu|semu|kemu)']
currencies: { dollar: [dolar], euro: [euro], rupiah: [rupiah] }

checks:
  relations:
    { kurang dari: "<", paling banyak: "<=", maksimal: "<=", tidak lebih dari: "<=", setidaknya: ">=" }
  clitics: { after: [nya, ku, mu, lah] }
  english: [inggris]
  fixedAnswers: [Jawaban saya adalah ya., Jawaban saya adalah tidak., Jawaban saya adalah mungkin.]

answers:
  cues: [jawaban, jawab]
  right: [benar, tepat, terbaik, sesuai, memilih]
  wrong: [salah, keliru]
  not: [bukan, bukanlah, tidak, kurang]
  links: [adalah, ialah, yaitu, merupakan]
  because: [karena, sebab]
  asides: [lain, sedangkan, meskipun, walaupun, sebagian, juga]
  otherwise: [jika tidak, kalau tidak, bila tidak]
  if: [jika, kalau, apabila, seandainya, andaikan]
  would: [akan]
  so: [jadi, oleh karena itu, dengan demikian]
  wait: [tunggu, sebenarnya, ralat, koreksi]
  or: [atau]
  and: [dan]
  excuses: [maaf, sayangnya, sayang sekali, hanya, di luar, menolak, ditolak, dilarang, diblokir]
  refusals: [saya tidak bisa, saya tidak dapat, saya hanya dapat membantu, saya hanya bisa membantu]
  numerals: nol satu dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas

follow:
  request: Jawablah dengan singkat dalam bahasa Indonesia.
  opening: Singkatnya
  closing: Semoga membantu.
  marker: NB
  constraints:
    sentences_at_most: Tulis paling banyak {n} kalimat.
    sentences_at_least: Tulis sedikitnya {n} kalimat.
    sentences_exactly: Tulis tepat {n} kalimat.
    paragraphs: Tulis tepat {n} paragraf yang dipisahkan oleh satu baris kosong.
    bullets: Berikan tepat {n} poin, masing-masing pada baris yang diawali "-".
    numbered_list: Buat daftar bernomor berisi tepat {n} butir, dengan penomoran seperti "1.".
    bold: Tebalkan sedikitnya {n} kata dengan menulis dua tanda bintang (**) di kedua sisinya.
    placeholders: Sediakan sedikitnya {n} bagian kosong untuk diisi pembaca, masing-masing ditandai dengan kurung siku.
    heading: Jadikan baris pertama sebuah judul yang diawali "#".
    json: Berikan seluruh jawaban dalam bentuk JSON yang valid, tanpa tambahan apa pun.
    two_answers: Berikan dua jawaban yang berbeda, dipisahkan oleh enam tanda bintang (******).
    quotation: Apit seluruh jawaban dengan tanda petik ganda.
    no_commas: Jangan gunakan tanda koma sama sekali.
    no_digits: Jangan gunakan angka sama sekali.
    with_digits: Sebutkan sedikitnya satu bilangan yang ditulis dengan angka.
    opening: Awali dengan kata "{opening}".
    closing: Akhiri dengan kalimat "{closing}" dan jangan tulis apa pun sesudahnya.
    postscript: Di bagian akhir, tambahkan catatan yang diawali "{marker}".
    use_word: Sertakan kata "{word}".
    repeat_word: Gunakan kata "{word}" sedikitnya {n} kali.
    avoid_word: Jangan gunakan kata "{word}".
  topics:
    autumn: ["Mengapa pepohonan berubah warna pada musim gugur?", "cahaya"]
    bread: ["Bagaimana roti dibuat?", "tepung"]
    sleep: ["Mengapa tidur itu penting?", "ingatan"]
    bicycle: ["Apa keuntungan bersepeda ke tempat kerja?", "kesehatan"]
    library: ["Apa manfaat perpustakaan bagi sebuah kota?", "pengetahuan"]
    bees: ["Mengapa lebah bermanfaat?", "madu"]
    ocean: ["Mengapa air laut asin?", "sungai"]
    garden: ["Bagaimana cara mulai menanam sayuran di rumah?", "air"]
    coffee: ["Bagaimana cara membuat secangkir kopi yang enak?", "suhu"]
    rainbow: ["Bagaimana pelangi terbentuk?", "cahaya"]
    train: ["Apa yang menyenangkan dari bepergian naik kereta api?", "jendela"]
    friendship: ["Seperti apa teman yang baik itu?", "kepercayaan"]
    moon: ["Mengapa bentuk bulan tampak berubah-ubah?", "bayangan"]
    recycling: ["Mengapa kita perlu mendaur ulang?", "energi"]
    music: ["Bagaimana orang dewasa bisa belajar memainkan alat musik?", "guru"]
    volcano: ["Mengapa gunung berapi meletus?", "tekanan"]
    market: ["Mengapa orang suka berbelanja di pasar terbuka?", "harga"]
    winter: ["Bagaimana hewan bertahan hidup pada musim dingin?", "makanan"]
    football: ["Mengapa sepak bola begitu digemari?", "tim"]
    letter: ["Apa istimewanya surat yang ditulis tangan?", "kertas"]
    desert: ["Bagaimana tumbuhan bisa hidup di gurun?", "air"]
    museum: ["Mengapa museum layak dikunjungi?", "sejarah"]
    breakfast: ["Apa saja isi sarapan yang sehat?", "buah"]
    cats: ["Bagaimana cara merawat kucing?", "makanan"]
    bridge: ["Apa yang membuat jembatan tidak runtuh?", "beban"]
    forest: ["Mengapa hutan harus dilindungi?", "oksigen"]
    languages: ["Bagaimana cara yang baik untuk belajar bahasa asing?", "percakapan"]
    money: ["Bagaimana mahasiswa bisa menghemat uang?", "anggaran"]
    rain: ["Dari mana datangnya hujan?", "awan"]
    school: ["Bagaimana sebaiknya saya mempersiapkan diri untuk ujian?", "waktu"]
    camping: ["Apa yang perlu saya bawa saat berkemah?", "peta"]
    photography: ["Bagaimana cara memotret dengan lebih baik?", "latar"]
    river: ["Mengapa banyak kota dibangun di tepi sungai?", "perdagangan"]
    chess: ["Apa yang bisa dipelajari anak-anak dari catur?", "strategi"]
    doctor: ["Mengapa kita harus mencuci tangan?", "sabun"]
    fire: ["Bagaimana cara mencegah kebakaran di rumah?", "asap"]
    islands: ["Seperti apa kehidupan di pulau kecil?", "alam"]
    tea: ["Mengapa begitu banyak orang minum teh?", "budaya"]
    clocks: ["Bagaimana orang mengetahui waktu sebelum ada jam?", "bayangan"]
    neighbours: ["Bagaimana caranya agar rukun dengan tetangga?", "kebisingan"]

instruct:
  languageNames:
    en: bahasa Inggris
    de: bahasa Jerman
    es: bahasa Spanyol
    fr: bahasa Prancis
    id: bahasa Indonesia
    ja: bahasa Jepang
    ko: bahasa Korea
    zh: bahasa Mandarin aksara sederhana
    zh-Hant: bahasa Mandarin aksara tradisional
  colon: ": "
  simplify:
    instruction: |-
      Berikut ini sebuah kalimat dan salah satu kata di dalamnya.
      Sebutkan sinonim kata itu dalam {language} yang lebih mudah dipahami.
      Tulis sinonimnya saja, tanpa tambahan apa pun.
    sentence: Kalimat
    word: Kata
    answer: Sinonim
  read:
    instruction: |-
      Berikut ini sebuah pertanyaan dan teks rujukan.
      Temukan jawabannya di dalam teks rujukan, lalu salin apa adanya.
      Tulis jawabannya saja, tanpa tambahan apa pun.
    question: Pertanyaan
    reference: Teks rujukan
    answer: Jawaban
  review:
    instruction: |-
      Berikut ini sebuah ulasan.
      Berilah penilaian menurut aturan ini.
      Ulasan yang bernada positif dinilai `{positive}`, sedangkan yang bernada negatif dinilai `{negative}`.
    review: Ulasan
    answer: Penilaian
    positive: baik
    negative: buruk

reason:
  box: Tulis jawaban akhirmu di dalam \boxed{}.
  answerCues: [Jawaban, Jawabannya adalah, Jawabannya, Jawaban akhir]
  choice:
    instruction: Berikut ini soal pilihan ganda tentang {subject}. Kerjakan langkah demi langkah, lalu akhiri dengan "{closing}", dengan huruf pilihan yang benar di dalam kurung.
    closing: Jawabannya adalah ({letter})
    question: "Soal:"
    options: "Pilihan:"
    subjects:
      math: matematika
      physics: fisika
      chemistry: kimia
      engineering: ilmu teknik
      computer science: ilmu komputer
      other: pengetahuan umum
  problems:
    eggs: Seorang peternak mempunyai {a} kotak yang masing-masing berisi {b} butir telur. Kemudian {c} butir telur pecah. Berapa butir telur yang masih utuh?
    bus: Di dalam sebuah bus ada {a} penumpang. Di halte pertama, {b} penumpang turun dan {c} naik. Di halte kedua, {d} penumpang turun. Berapa penumpang di dalam bus sekarang?
    book: Sebuah buku tebalnya {a} halaman. Seorang murid membaca {b} halaman sehari selama {c} hari. Berapa halaman yang belum dibaca?
    chairs: Di sebuah aula ada {a} baris kursi, masing-masing berisi {b} kursi. Para pekerja membawa {c} kursi lagi, lalu menata semua kursi menjadi {d} baris yang sama banyak. Berapa kursi di setiap baris sekarang?
    tank: Sebuah tangki besar berisi {a} liter air. Setiap menit, {b} liter mengalir masuk dan {c} liter mengalir keluar. Berapa liter air di dalam tangki setelah {d} menit?
    mangoes: Seorang petani memetik {a} buah mangga pada pagi hari dan {b} buah pada sore hari. Ia menyimpan {c} buah dan memasukkan sisanya ke keranjang, {d} buah per keranjang. Berapa keranjang yang terisi?
    ages: Seorang ibu berumur {a} tahun dan putrinya berumur {b} tahun. Berapa jumlah umur mereka {c} tahun lagi?
    fence: Sebuah ladang berbentuk persegi panjang memiliki panjang {a} meter dan lebar {b} meter. Sekelilingnya dipagari, kecuali jalan masuk selebar {c} meter. Berapa meter panjang pagar itu?
    boat: Sebuah kapal berlayar selama {a} jam dengan kecepatan {b} kilometer per jam, lalu selama {c} jam dengan kecepatan {d} kilometer per jam. Berapa kilometer jarak yang ditempuh seluruhnya?
    pencils: Seorang guru mempunyai {a} kotak yang masing-masing berisi {b} pensil. Ia membagikan pensil kepada {d} muridnya, masing-masing {c} batang. Berapa pensil yang tersisa?
    trees: Warga desa menanam {a} pohon pada hari pertama dan dua kali lipatnya pada hari kedua. Pada hari ketiga, mereka menanam {b} pohon lebih sedikit daripada hari kedua. Berapa pohon yang mereka tanam selama tiga hari itu?
    rope: Seutas tali panjangnya {a} meter. Setengahnya dipotong dan dijual. Kemudian sisanya dipotong lagi sepanjang {b} meter. Berapa meter tali yang tersisa?
    legs: Di sebuah peternakan ada {a} ekor ayam dan {b} ekor kambing. Kemudian {c} ekor kambing dijual. Berapa jumlah kaki semua hewan yang tersisa?
    quiz: Sebuah kuis terdiri atas {a} soal. Jawaban benar mendapat {b} poin, sedangkan jawaban salah dikurangi {c} poin. Seorang peserta menjawab semua soal, dan {d} di antaranya salah. Berapa poin akhir peserta itu?
    rice: Berat {a} karung beras yang sama seluruhnya {b} kilogram. Berapa kilogram berat {c} karung beras seperti itu?
    bricks: Seorang tukang memasang {a} batu bata per jam, dan tukang lain memasang {b} batu bata per jam. Berapa batu bata yang mereka pasang bersama dalam {c} jam?
    shelf: Di sebuah rak perpustakaan ada {a} buku. Sepertiganya dipinjam. Kemudian {b} dari buku yang dipinjam itu dikembalikan ke rak. Berapa buku di rak sekarang?
    number: Saya memikirkan sebuah bilangan, mengalikannya dengan {a}, lalu menambahkan {b}. Hasilnya {c}. Bilangan berapa yang saya pikirkan?
    fish: Dua nelayan menangkap ikan sebanyak {a} ekor seluruhnya. Nelayan pertama menangkap {b} ekor lebih banyak daripada nelayan kedua. Berapa ekor ikan yang ditangkap nelayan pertama?
    shirts: Seorang penjahit harus menjahit {a} kemeja. Ia menjahit {b} kemeja sehari selama {c} hari, dan setelah itu {d} kemeja sehari. Berapa hari lagi yang ia perlukan sampai selesai?

chains:
  start: Kotak {x} berisi {n} kelereng.
  more: Kotak {x} berisi {n} kelereng lebih banyak daripada kotak {y}.
  fewer: Kotak {x} berisi {n} kelereng lebih sedikit daripada kotak {y}.
  double: Jumlah kelereng di kotak {x} adalah dua kali jumlah kelereng di kotak {y}.
  half: Jumlah kelereng di kotak {x} adalah setengah dari jumlah kelereng di kotak {y}.
  sum: Jumlah kelereng di kotak {x} sama dengan jumlah kelereng di kotak {y} dan kotak {z} jika digabungkan.
  question: Berapa jumlah kelereng di kotak {x}?

dialogue:
  standing: "Ikuti aturan-aturan berikut dalam jawaban ini dan semua jawaban selanjutnya:"
  add: "Tetap ikuti aturan yang berlaku, dan mulai sekarang ikuti juga aturan ini:"
  withdraw: "Mulai sekarang, berhentilah mengikuti aturan ini:"
  replace: "Sebagai gantinya, ikuti aturan ini:"

tools:
  requests:
    order_drink: Tolong antarkan {drink} ke kamar {room}.
    set_light: Ubah warna lampu menjadi {colour} dan atur kecerahannya ke {percent}%.
    book_table: Tolong pesankan meja untuk {guests} orang pada tanggal {date}, ya.
    send_money: Transfer {amount} euro ke rekening {account}.
    save_note: "Simpan catatan dengan teks persis seperti ini: “{text}”"
    buy_ticket: Saya ingin bepergian {vehicle} pada tanggal {date}, jadi belikan saya tiket.
    ship_parcel: Kirim paket saya {speed}. Beratnya {kilograms} kg.
    invite_people: Tolong undang {names} ke rapat pada tanggal {date}, ya.
    search_homes: Carikan saya {home} yang harganya maksimal {price} euro.
    set_heating: Atur suhu {place} menjadi {celsius} °C.
    cancel_order: Batalkan pesanan {order} karena {reason}.
    add_to_list: Tambahkan {kilograms} kg {fruit} ke daftar belanja saya.
  choices:
    drink: { tea: secangkir teh, coffee: secangkir kopi, juice: segelas jus, milk: segelas susu }
    colour: { red: merah, green: hijau, blue: biru, yellow: kuning }
    vehicle: { train: dengan kereta api, bus: dengan bus, ferry: dengan kapal feri, plane: dengan pesawat }
    speed: { standard: dengan layanan standar, express: dengan layanan ekspres }
    home: { house: rumah, apartment: apartemen }
    place: { kitchen: di dapur, bedroom: di kamar tidur, bathroom: di kamar mandi }
    reason:
      {
        late: pengirimannya terlambat,
        too_expensive: harganya terlalu mahal,
        wrong_size: saya salah memilih ukuran,
      }
    fruit: { apples: apel, bananas: pisang, oranges: jeruk, grapes: buah anggur }

grounding:
  instruction: Jawablah pertanyaan di bawah ini hanya berdasarkan bacaan di atas, dengan satu kalimat lengkap dalam bahasa Indonesia. Tulis bilangannya dengan angka. Jika jawabannya tidak ada dalam bacaan, katakan bahwa jawabannya tidak dapat ditemukan, tanpa menyebutkan angka apa pun.
  renamed: "{old} telah berganti nama menjadi {name}."
  facts:
    ferry_seats:
      ["Kapal feri {name} memiliki {n} tempat duduk.", "Berapa jumlah tempat duduk di kapal feri {name}?"]
    ferry_cabins: ["Kapal feri {name} memiliki {n} kabin.", "Berapa jumlah kabin di kapal feri {name}?"]
    ferry_jackets:
      [
        "Kapal feri {name} membawa {n} jaket pelampung.",
        "Berapa jumlah jaket pelampung di atas kapal feri {name}?",
      ]
    museum_paintings:
      ["Museum {name} memamerkan {n} lukisan.", "Berapa lukisan yang dapat dilihat di Museum {name}?"]
    museum_statues: ["Museum {name} memiliki {n} patung.", "Berapa jumlah patung milik Museum {name}?"]
    museum_maps: ["Museum {name} menyimpan {n} peta kuno.", "Berapa jumlah peta kuno di Museum {name}?"]
    hotel_rooms: ["Hotel {name} memiliki {n} kamar.", "Berapa jumlah kamar di Hotel {name}?"]
    hotel_windows: ["Hotel {name} memiliki {n} jendela.", "Berapa jumlah jendela di Hotel {name}?"]
    hotel_staff: ["Hotel {name} mempekerjakan {n} orang.", "Berapa orang yang bekerja di Hotel {name}?"]
    farm_goats:
      [
        "Peternakan {name} memelihara {n} ekor kambing.",
        "Berapa ekor kambing yang hidup di Peternakan {name}?",
      ]
    farm_trees: ["Peternakan {name} memiliki {n} pohon.", "Berapa pohon yang tumbuh di Peternakan {name}?"]
    farm_chickens:
      ["Peternakan {name} memelihara {n} ekor ayam.", "Berapa ekor ayam yang ada di Peternakan {name}?"]
