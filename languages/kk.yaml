format: 1
code: kk
version: 1
nativeName: Қазақша
reviewedBy: null
scripts: [Cyrillic]
cased: true
spaced: true
numbers: { decimal: ",", groups: [" "] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["«»"] }
abbreviations: [т.б, ж, ғ]
detection: { labels: [kk], weak: true }
address:
  formal: ["сіз(?:ге|ді|дің|ден|бен|де)?"]
  informal: ["сен|саған|сені|сенің|сенен|сенімен"]
currencies: { dollar: [доллар], euro: [еуро], tenge: [теңге] }

checks:
  relations: { кем: "<", аспайтын: "<=", кемінде: ">=" }
  inflections: { қ: [ғ], к: [г], п: [б] }
  english: [ағылшын]

answers:
  cues: [жауап, жауаб]
  right: [дұрыс, ең жақсы, ең қолайлы, таңдаймын]
  wrong: [қате, бұрыс, жалған]
  not: [емес]
  links: [болады]
  because: [себебі, өйткені]
  asides: [басқа, қалған, ішінара]
  otherwise: [әйтпесе, олай болмаса, болмаса]
  if: [егер, болса]
  would: [еді]
  so: [сондықтан, демек, сонымен]
  wait: [тоқта, шын мәнінде, түзету]
  or: [немесе, әлде]
  and: [және, мен]
  excuses: [өкінішке, кешір, "тек ", ғана, " тыс", алмаймын, алмаймыз, болмайды, бас тарт, тыйым]
  refusals: [көмектесе алмаймын, бере алмаймын]
  letters: ["А Б - Г Д", "- В С - Е"]
  verbLast: true
