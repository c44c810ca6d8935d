format: 1
code: yo
version: 1
nativeName: Yorùbá
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
detection: { labels: [yo], mistakenFor: [ga], weak: true }
currencies: { dollar: [dọ́là], naira: [náírà, naira] }

checks:
  relations: { kéré ju: "<", ó kéré tán: ">=" }
  words: dictionary
  english: [gẹ̀ẹ́sì, geesi, gẹẹsi, oyinbo, òyìnbó]

answers:
  cues: [ìdáhùn, idahun, èsì]
  right: [tọ́, tọna, tọ̀nà, péye, dára jù]
  wrong: [àṣìṣe, aṣiṣe]
  not: [kò, kì í ṣe, kii ṣe, kọ́]
  links: [ni, jẹ́, jẹ]
  because: [nítorí, nitori]
  asides: [mìíràn, miiran, yòókù, yoku]
  otherwise: [bí bẹ́ẹ̀ kọ́, bi bẹẹ kọ, bíbẹ́ẹ̀kọ́, bibẹẹkọ, bibẹkọ]
  if: [bí, tí ó bá, ti o ba]
  would: [ìbá, iba, yóò, yoo]
  so: [nítorí náà, nitori naa, nitorinaa]
  wait: [dúró, duro, àtúnṣe]
  or: [tàbí, tabi]
  and: [àti, ati]
  excuses: [má bínú, ma binu, ó ṣeni láàánú, nìkan, nikan, kò lè, ko le]
  refusals: [n kò lè, mi ò lè, èmi kò lè]
