format: 1
code: ne
version: 1
nativeName: नेपाली
reviewedBy: null
scripts: [Devanagari]
cased: false
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: ["।", "?", "!"], quotes: ["“”"] }
detection: { labels: [ne], mistakenFor: [hi, mr, dty], weak: true }
address:
  formal: ['तपाई[\p{L}\p{M}]*|हजुर(?:को|लाई|ले)?']
  informal: ['तिमी[\p{L}\p{M}]*|तिम्रो|तिम्रा|तँ|तेरो']
currencies: { dollar: [डलर], euro: [युरो], rupee: [रुपैयाँ, रु.] }

checks:
  relations: { भन्दा कम: "<", बढीमा: "<=", कम्तीमा: ">=" }
  clitics:
    after: [को, का, की, ले, लाई, मा, बाट, सँग, हरू]
  words: dictionary
  english: [अंग्रेजी, अङ्ग्रेजी, अँग्रेजी]

answers:
  cues: [उत्तर, जवाफ]
  right: [सही, ठीक, उपयुक्त, उत्तम]
  wrong: [गलत, बेठीक]
  not: [होइन, छैन]
  links: [हो, हुन्छ]
  because: [किनभने, किनकि]
  asides: [अन्य, बाँकी, यद्यपि, आंशिक]
  otherwise: [अन्यथा, नत्र, नभए]
  if: [यदि, भए]
  would: [हुन्थ्यो, थियो]
  so: [त्यसैले, अतः, तसर्थ]
  wait: [पर्खनुहोस्, वास्तवमा, सुधार]
  or: [वा, अथवा]
  and: [र]
  excuses: [माफ, क्षमा, दुःख, मात्र, बाहिर, सक्दिन, सक्दैन, मिल्दैन, असमर्थ]
  refusals: [सक्दिन, असमर्थ छु]
  letters: ["ए बी सी डी ई", "क ख ग घ ङ"]
  verbLast: true
