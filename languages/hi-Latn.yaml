format: 1
code: hi-Latn
version: 1
nativeName: Hinglish
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!", "।"], quotes: ["“”"] }
detection: { labels: [hi], weak: true }
commonWords: >-
  hai, hain, hoon, hun, hoga, hogi, honge, tha, thi, hua, hui, hone, kya, kyun, kyon, kab, kaise, kaisa,
  kaisi, kahan, kaha, kaun, kitna, kitni, kitne, mera, meri, mujhe, mujhko, maine, hum, hamara, hamari,
  humein, aap, aapka, aapki, aapke, aapko, apna, apni, apne, tum, tumhara, yeh, ye, woh, iska, uska, ka, ki,
  ke, ko, se, mein, mei, liye, tak, aur, lekin, agar, toh, bhi, nahi, nahin, haan, abhi, aaj, kal, baad,
  pehle, jaldi, kuch, koi, sabhi, bahut, zyada, thoda, karo, kare, karen, karein, karna, karne, karke, kardo,
  kiya, kijiye, kar, raha, rahi, rahe, rahega, gaya, gayi, jayega, jaayega, jayegi, aayega, aayegi, aaya,
  milega, milegi, mila, diya, dijiye, batao, bataiye, bhejo, dikhao, chahiye, chahta, chahti, sakta, sakti,
  sakte, wala, wali, baje, bhai, yaar, kripya, dhanyavaad, shukriya, ek, mai, hu, yaad, raat, subah, shaam,
  dopahar, samay, ghante, hafte, mahine, agle, agla, agli, pichle, paas, aas, ghar, yaha, yahan, waha, wahan,
  saath, sath, baare, naya, nayi, naye, sabse, saare, sirf, phir, wapas, shuru, kiye, karu, karun, lagega,
  lagegi, lagao, lena, lene, dena, dene, jaana, jaane, aana, aane, bolo, bata, bataye, dekho, pucho, dilao,
  dilaye, bhej, bheje, hatao, badlo, roko, chalao, bajao, dikhaye, hota, hoti, wale, waala, waali, konsa,
  kaunsa, kisi, usko, unko, unhe, isko, mujhse, accha, acha, theek, thik, zarurat, paisa, paise, mausam
address:
  formal: ["aap(?:k[aieo]|se|ne)?"]
  informal: ['tum(?:h[ae]\p{L}*|ne|se|ko)?|tujhe|tera|teri|tere']
currencies: { dollar: [dollar], euro: [euro], rupee: [rupay, rupee, rupaiy] }

checks: {}

answers:
  cues: [jawab, jawaab, uttar]
  right: [sahi]
  wrong: [galat]
  not: [nahi, nahin]
  links: [hai, hoga]
  because: [kyunki, kyonki]
  or: [ya]
  and: [aur]
  excuses: [maaf, kshama, khed, afsos, sirf, keval, bahar]
  refusals: [madad nahi kar sakta, madad nahi kar sakti, madad nahin kar sakta]
  otherwise: [warna, varna, nahi toh]
  if: [agar, yadi]
  would: [hota, hoti]
  so: [isliye]
  wait: [rukiye]
  verbLast: true
