format: 1
code: hu
version: 1
nativeName: Magyar
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" "], ordinalStop: true }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["„”"] }
abbreviations: [pl, dr, kb, ill, ún, ld, vö, prof]
detection: { labels: [hu], weak: true }
address:
  formal: ["ön|önt|önnek|önnel|önnél|öntől|önök"]
  informal: ["te|téged|neked|veled|nálad|tőled|tiéd|tudod|szeretnél"]
currencies: { dollar: [dollár], euro: [euró], forint: [forint, Ft] }

checks:
  relations: { kevesebb mint: "<", legfeljebb: "<=", legalább: ">=" }
  inflections: { a: [á], e: [é] }
  english: [angol]

answers:
  cues: [válasz, megoldás]
  right: [helyes, legjobb, megfelelő, választom]
  wrong: [helytelen, hibás, téves, rossz]
  not: [nem, sem]
  links: [lenne]
  because: [mert, mivel, hiszen]
  asides: [többi, míg, habár, részben]
  otherwise: [különben, egyébként, máskülönben, ellenkező esetben]
  if: [ha, amennyiben]
  would: [lenne, volna]
  so: [tehát, ezért, így]
  wait: [várjunk, valójában, javítás]
  or: [vagy]
  and: [és]
  excuses: [sajnos, sajnál, elnézés, "csak ", kizárólag, kívül, elutasít, tilos, tiltott]
  refusals: [nem tudok segíteni, nem segíthetek, nem áll módomban, nem tudok válaszolni]
