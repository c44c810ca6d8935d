format: 1
code: sco
version: 1
nativeName: Scots
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
detection: { labels: [sco], weak: true }
commonWords: >-
  tae, nae, wi, fae, frae, aw, oor, yer, ye, ken, dinna, dinnae, canna, cannae, isna, isnae, wisna, winna,
  hae, haes, hiv, wis, wull, sall, maun, gang, gaun, ony, ither, ilka, awbody, naebody, onybody, aboot, oot,
  doon, noo, hoo, richt, richts, nicht, micht, guid, mair, maist, muckle, whit, whaur, whan, wha, whilk, thair,
  thay, sic, sae, baith, efter, afore, athoot, hame, fowk, ane, twa, gie, tak, mak, the morn

checks: {}

answers:
  cues: [repone]
  links: [is]
  otherwise: [itherwise]
  if: [gin]
  excuses: [canna, winna, willnae, dinna]
  refusals: [A canna help, A cannae help, I canna help, I cannae help]
