format: 1
code: ar-Latn
version: 1
nativeName: Arabizi
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
detection: { labels: [ar], mistakenFor: [arz], weak: true }
commonWords: >-
  ana, enta, enti, inta, inti, e7na, ne7na, howa, heya, huwa, hiya, 3ayez, 3ayza, 3awez, bade, baddi, biddi,
  abgha, abi, bghit, momken, mumkin, lazem, lazim, mesh, mish, msh, mafi, mafish, walla, wala, leh, leish,
  lesh, laish, fein, feen, wein, wen, emta, imta, mata, ezay, ezzay, keef, kif, kifak, shu, shou, eish, eih,
  3ala, 3an, 3and, 3andi, 3andak, ma3, ma3a, 3ashan, 3shan, fi, fel, lel, bel, elly, illi, hatha, hadha,
  hayda, hadi, delwa2ti, halla2, bokra, bukra, lessa, lissa, kaman, bas, ya3ni, tamam, yalla, shukran,
  shokran, mar7aba, marhaba, ahlan, inshallah, samaht, sama7t, talab, talabi, talaby, talabak, beta3i,
  beta3ak, taba3i, floos, flous, wesel, wasal, hayewsal, yousal, yewsal, ra7, 7aga, 7abibi, habibi
currencies: { dollar: [dollar, dolar], euro: [euro], riyal: [riyal], dirham: [dirham], dinar: [dinar] }

checks: {}

answers:
  cues: [jawab, el gawab, el egaba]
  right: [sa7, sa7i7]
  wrong: [ghalat]
  not: [mesh, mish, laysa]
  links: [howa, heya]
  otherwise: [wa illa]
  if: [law, iza]
  would: [kan]
  so: [ya3ni]
  wait: [la7za]
  because: [3ashan, la2an]
  or: [aw, walla]
  and: [wa]
  excuses: [asef, aasef, ma3lesh, lel asaf, lil asaf, ma2darsh, mamnou3]
  refusals: [ma ba2dar, mesh ha2dar, ma a9dar]
