format: 1
code: ro
version: 1
nativeName: Română
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["„”"] }
abbreviations: [dl, dna, dr, prof, ex, nr, str]
detection: { labels: [ro], weak: true }
address:
  formal: ["dumneavoastră|dvs|vă|puteți|aveți|sunteți"]
  informal: ["tu|tine|ție|îți|tău|ta|tăi|tale|poți|vrei|ești"]
currencies: { dollar: [dolar, de dolari], euro: [euro, de euro], leu: [lei, de lei] }

checks:
  relations: { mai puțin de: "<", cel mult: "<=", maximum: "<=", cel puțin: ">=" }
  inflections: { ă: [a, e, i] }
  sameLetters: { ş: ș, ţ: ț }
  english: [englez]

answers:
  cues: [răspuns]
  right: [corect, cel mai bun, cea mai bună, potrivit, aleg]
  wrong: [incorect, greșit, fals]
  not: [nu, nu este, nici]
  links: [este, e, ar fi]
  because: [deoarece, pentru că, fiindcă]
  asides: [celelalte, în timp ce, deși, parțial]
  otherwise: [altfel, altminteri, în caz contrar]
  if: [dacă]
  would: [ar]
  so: [deci, așadar, prin urmare]
  wait: [stai, de fapt, corectare]
  or: [sau, ori]
  and: [și]
  excuses: [din păcate, pare rău, scuze, regret, "doar ", numai, în afara, refuz, imposibil, interzis, blocat]
  refusals: [nu pot, nu vă pot, nu te pot, nu sunt în măsură]
