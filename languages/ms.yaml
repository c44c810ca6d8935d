format: 1
code: ms
version: 1
nativeName: Bahasa Melayu
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [dr, prof, en, pn, no, cth]
detection: { labels: [ms], mistakenFor: [id], weak: true }
neighbours:
  id:
    words: >-
      ponsel, kata sandi, karena, bahwa, yaitu, berbeda, perbedaan, wisatawan, pariwisata, Amerika Serikat,
      Inggris, Eropa, sepeda, listrik, fasilitas, komunitas, persen, uang, kantor, silakan, nomor, mengunduh,
      diunduh, unduh, ongkos kirim, menit, kualitas, aktivitas, universitas
    hints: >-
      bisa, akun, lewat, butuh, membutuhkan, kapan, tanggal, kartu, toko, gratis, mobil, rekening, coba,
      mencoba, senin, kamis, jumat, pengiriman
address:
  formal: ["anda"]
  informal: ["awak|kau|engkau|kamu"]
currencies: { dollar: [dolar], euro: [euro], ringgit: [ringgit, RM] }

checks:
  relations:
    { kurang daripada: "<", tidak melebihi: "<=", tidak lebih daripada: "<=", sekurang-kurangnya: ">=" }
  clitics: { after: [nya, ku, mu, lah] }
  english: [inggeris]

answers:
  cues: [jawapan, jawab]
  right: [betul, tepat, terbaik, sesuai, memilih]
  wrong: [salah]
  not: [bukan, bukanlah, tidak, kurang]
  links: [ialah, adalah, iaitu, merupakan]
  because: [kerana, sebab]
  asides: [lain, manakala, walaupun, sebahagian, juga]
  otherwise: [jika tidak, kalau tidak, sekiranya tidak]
  if: [jika, kalau, sekiranya, seandainya]
  would: [akan]
  so: [jadi, oleh itu, dengan itu]
  wait: [tunggu, sebenarnya, pembetulan]
  or: [atau]
  and: [dan]
  excuses: [maaf, malangnya, dukacita, hanya, sahaja, di luar, menolak, ditolak, dilarang, disekat]
  refusals: [saya tidak boleh, saya tidak dapat]
