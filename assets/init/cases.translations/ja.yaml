# These translations are model-written. Edit them freely.
format: 2
language: ja
cases:
  - id: day-price
    input: 自転車を一日借りるといくらですか？
    origin: { input: { from: eeef8deb ca2df910 } }
  - id: deposit
    input: 保証金はいくらですか？
    origin: { input: { from: eeef8deb 9350cbee } }
  - id: fleet
    input: お店には自転車が何台ありますか？
    origin: { input: { from: eeef8deb 4d2abba9 } }
  - id: helmet
    input: ヘルメットはいくらですか？
    origin: { input: { from: eeef8deb c9f16572 } }
  - id: staff-code
    input: スタッフ用の割引コードは何ですか？
    origin: { input: { from: eeef8deb c3751c79 } }
