format: 1
code: pcm
version: 1
nativeName: Naijá
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
detection: { labels: [pcm], weak: true }
commonWords: >-
  dey, wey, na, dem, una, wetin, abeg, sabi, oga, pikin, wahala, di, dis, dat, de, im, sef, comot, oda,
  pipo, pipul, pesin, wen, sey, weda, abi, sha, shey, dia, tin, tins, go fit, no fit, no go, no get, no be,
  e go, e be, e don, e get, we don, we go, you go, make you, make we, make e, naim, anoda, kontri, togeda

checks: {}

answers:
  cues: [ansa]
  links: [na]
  otherwise: [if no be so]
  if: [if to say]
  excuses: [abeg, no vex, no go]
  refusals: [I no fit, we no fit]
