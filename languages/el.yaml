format: 1
code: el
version: 1
nativeName: Ελληνικά
reviewedBy: null
scripts: [Greek]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", ";", "!", "?"], quotes: ["«»"] }
abbreviations: [π.χ, μ.χ, δηλ, κ, δρ, βλ, σελ]
detection: { labels: [el] }
address:
  formal: ["εσείς|εσάς|σας"]
  informal: ["εσύ|εσένα|σου|μπορείς|έχεις|θέλεις|είσαι"]
currencies: { dollar: [δολάρι, δολαρίων], euro: [ευρώ] }

checks:
  inflections:
    { ος: [ο, ε, α, η], ας: [α, ε, ων], ης: [η, ε, ων], η: [ε, ων], α: [ε, ων], ο: [α, ων], ω: [ει, ου, ε] }
  relations: { λιγότερο από: "<", το πολύ: "<=", τουλάχιστον: ">=" }
  sameLetters: { ά: α, έ: ε, ή: η, ί: ι, ό: ο, ύ: υ, ώ: ω }
  english: [αγγλικ]

answers:
  cues: [απάντηση]
  right: [σωστ, ορθ, καλύτερ, καταλληλότερ, επιλέγω]
  wrong: [λάθος, λανθασμέν, εσφαλμέν]
  not: [δεν, δεν είναι, όχι, ούτε]
  links: [είναι]
  because: [επειδή, διότι, γιατί, καθώς]
  asides: [άλλες, υπόλοιπ, αν και, εν μέρει]
  otherwise: [αλλιώς, διαφορετικά, ειδάλλως, σε αντίθετη περίπτωση]
  if: [αν, εάν]
  would: [θα]
  so: [άρα, επομένως, συνεπώς]
  wait: [περίμενε, στην πραγματικότητα, διόρθωση]
  or: [ή]
  and: [και]
  excuses: [δυστυχώς, λυπάμαι, συγγνώμη, μόνο, εκτός, αρνούμαι, αδυνατώ, απαγορεύ]
  refusals: [δεν μπορώ, δεν είμαι σε θέση]
  letters: ["Α Β Γ Δ Ε"]
