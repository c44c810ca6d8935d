format: 1
code: zh-Hant
version: 1
nativeName: 繁體中文
reviewedBy: null
scripts: [Han]
cased: false
spaced: false
numbers: { decimal: ".", groups: [","] }
punctuation:
  { commas: ["，"], sentenceEnds: ["。", "？", "！", "?", "!", "."], quotes: ["「」", "『』", "“”"] }
detection: { labels: [zh], mistakenFor: [ja, wuu, yue, ceb] }
address:
  formal: ["您"]
  informal: ["(?<!迷)[你妳]"]
currencies:
  {
    dollar: [美元, 美金],
    euro: [歐元],
    yuan: [人民幣],
    yen: [日圓, 日元],
    Taiwan dollar: [元, 新台幣, 新臺幣],
  }

checks:
  relations: { 少於: "<", 不超過: "<=", 最多: "<=", 以內: "<=", 至少: ">=" }
  keywords: dictionary
  words: dictionary
  firstWord: prefix
  comma: ，
  notCommas: [、]
  english: [英文, 英語]
  fixedAnswers: [我的回答是肯定的。, 我的回答是否定的。, 我的回答是也許。]
  endWrappers: '"”」'

answers:
  cues: [答案, 回答, 答]
  right: [正確, 最佳, 最合適, 最恰當, 最符合, 故選, 應選, 我選, 選擇]
  wrong: [錯誤, 錯, 不正確, 不對]
  not: [不是, 並非, 不選, 而非, 不符合, 不能, 不]
  links: [是, 為]
  because: [因為, 由於]
  asides: [其他, 其它, 其餘, 雖然, 儘管, 部分正確]
  otherwise: [否則, 不然, 要不然]
  if: [如果, 假如, 若, 要是, 假設]
  would: [就, 會, 將]
  so: [所以, 因此, 綜上, 故選]
  wait: [等等, 等一下, 更正, 其實, 不對]
  or: [或, 或者, 還是]
  and: [和, 與, 及, 又]
  excuses: [抱歉, 對不起, 遺憾, 不好意思, 只能, 只提供, 僅, 超出, 範圍, 無法, 恕, 拒絕, 禁止]
  refusals: [我無法, 我不能, 無法提供, 無法回答, 無法協助, 我只能, 不能透露, 無法透露]
  letters: ["甲 乙 丙 丁"]

follow:
  request: 請用繁體中文簡短回答。
  opening: 簡單來說
  closing: 希望對你有幫助。
  marker: 附註
  constraints:
    sentences_at_most: 最多寫{n}句話。
    sentences_at_least: 至少寫{n}句話。
    sentences_exactly: 剛好寫{n}句話。
    paragraphs: 剛好寫{n}段，段落之間空一行。
    bullets: 剛好列出{n}個重點，每個重點一行，以「-」開頭。
    numbered_list: 用編號清單剛好列出{n}項，編號寫成「1.」的形式。
    bold: 至少將{n}個詞設為粗體，方法是在詞的前後各加兩個星號（**）。
    placeholders: 至少留下{n}個空格讓讀者填寫，每個都用半形方括號標示。
    heading: 第一行請寫一個以「#」開頭的標題。
    json: 整個回答必須是有效的JSON，不要寫其他內容。
    two_answers: 提供兩個不同的回答，中間以六個星號（******）隔開。
    quotation: 把整個回答放在引號裡。
    no_commas: 不要使用任何逗號。
    no_digits: 不要使用任何阿拉伯數字。
    with_digits: 至少提到一個數目，並用阿拉伯數字寫出。
    opening: 以「{opening}」這幾個字開頭。
    closing: 以「{closing}」這句話結尾，後面不要再寫任何內容。
    postscript: 在最後補充一段話，以「{marker}」開頭。
    use_word: 回答中要用到「{word}」這個詞。
    repeat_word: 「{word}」這個詞至少要用{n}次。
    avoid_word: 不要使用「{word}」這個詞。
  own:
    no_de:
      text: 全文不要出現「的」字。
      checker: letters:none_of
      arguments: { characters: 的 }
    han_only:
      text: 文字只用漢字，不要夾雜英文字母等其他文字。
      checker: letters:own_script
    enumeration_comma:
      text: 至少使用兩次頓號。
      checker: letters:some_of
      arguments: { characters: 、, count: 2 }
    zhuyin:
      text: 挑一個字，在後面標上注音符號。
      checker: letters:of_script
      arguments: { script: Bopomofo, count: 1 }
  topics:
    autumn: ["樹葉到了秋天為什麼會變色？", "光"]
    bread: ["麵包是怎麼做出來的？", "麵粉"]
    sleep: ["睡眠為什麼重要？", "記憶"]
    bicycle: ["騎腳踏車上班有什麼好處？", "健康"]
    library: ["圖書館能為一座城鎮帶來什麼？", "知識"]
    bees: ["蜜蜂為什麼有益？", "蜂蜜"]
    ocean: ["海水為什麼是鹹的？", "河流"]
    garden: ["想在家裡種菜，該怎麼開始？", "水"]
    coffee: ["要怎麼沖出一杯好咖啡？", "溫度"]
    rainbow: ["彩虹是怎麼形成的？", "光"]
    train: ["搭火車旅行有什麼樂趣？", "車窗"]
    friendship: ["什麼樣的人才算是好朋友？", "信任"]
    moon: ["月亮的形狀看起來為什麼會改變？", "陰影"]
    recycling: ["我們為什麼要做資源回收？", "能源"]
    music: ["成年人要怎麼學會一種樂器？", "老師"]
    volcano: ["火山為什麼會爆發？", "壓力"]
    market: ["大家為什麼喜歡逛市集買東西？", "價格"]
    winter: ["動物是如何過冬的？", "食物"]
    football: ["足球為什麼這麼受歡迎？", "團隊"]
    letter: ["手寫的信有什麼特別之處？", "紙"]
    desert: ["植物在沙漠裡如何生存？", "水"]
    museum: ["博物館為什麼值得一逛？", "歷史"]
    breakfast: ["健康的早餐應該包含什麼？", "水果"]
    cats: ["該怎麼照顧一隻貓？", "食物"]
    bridge: ["橋為什麼不會垮下來？", "重量"]
    forest: ["為什麼要保護森林？", "氧氣"]
    languages: ["學外語有什麼好方法？", "對話"]
    money: ["學生要怎麼省錢？", "預算"]
    rain: ["雨是從哪裡來的？", "雲"]
    school: ["我該如何準備考試？", "時間"]
    camping: ["去露營應該帶些什麼？", "地圖"]
    photography: ["要怎麼把照片拍得更好？", "背景"]
    river: ["為什麼那麼多城市都建在河邊？", "貿易"]
    chess: ["孩子能從西洋棋中學到什麼？", "策略"]
    doctor: ["我們為什麼要洗手？", "肥皂"]
    fire: ["要如何預防家中失火？", "煙霧"]
    islands: ["小島上的生活是什麼樣子？", "自然"]
    tea: ["為什麼有那麼多人喝茶？", "文化"]
    clocks: ["在時鐘出現以前，人們怎麼知道時間？", "影子"]
    neighbours: ["要怎麼和鄰居和睦相處？", "噪音"]

instruct:
  languageNames:
    en: 英文
    de: 德文
    es: 西班牙文
    fr: 法文
    id: 印尼文
    ja: 日文
    ko: 韓文
    zh: 簡體中文
    zh-Hant: 繁體中文
  colon: "："
  simplify:
    instruction: |-
      以下有一個句子，以及句中的一個詞。
      請替這個詞想一個意思相同、比較淺白的{language}詞語。
      寫出該詞語即可，請勿加上其他內容。
    sentence: 句子
    word: 詞語
    answer: 同義詞
  read:
    instruction: |-
      以下有一道問題和一段參考文章。
      請在文章中找出答案，並依原文抄錄。
      寫出答案即可，請勿加上其他內容。
    question: 問題
    reference: 參考文章
    answer: 答案
  review:
    instruction: |-
      以下是一則評論。
      請依下列規則給予評價。
      正面的評論請評為`{positive}`，負面的評論請評為`{negative}`。
    review: 評論
    answer: 評價
    positive: 好
    negative: 差

reason:
  box: 請將最後的答案寫在 \boxed{} 裡。
  answerCues: [答案, 答案是, 答案為, 答]
  choice:
    instruction: 以下是一道{subject}選擇題。請逐步推理，最後以「{closing}」作結，括號內填入正確選項的字母。
    closing: 答案是({letter})
    question: 題目：
    options: 選項：
    subjects:
      math: 數學
      physics: 物理
      chemistry: 化學
      engineering: 工程學
      computer science: 電腦科學
      other: 常識
  problems:
    eggs: 一位農夫有{a}箱雞蛋，每箱{b}顆。後來打破了{c}顆。還有幾顆雞蛋是完好的？
    bus: 公車上有{a}位乘客。到第一站時，{b}人下車，{c}人上車。到第二站時，又有{d}人下車。現在車上有幾位乘客？
    book: 一本書有{a}頁。一位學生每天讀{b}頁，讀了{c}天。還剩幾頁沒讀？
    chairs: 禮堂裡有{a}排椅子，每排{b}張。工人又搬來{c}張，再把所有椅子平均排成{d}排。現在每排有幾張椅子？
    tank: 一個大水槽裡有{a}公升的水。每分鐘流入{b}公升，同時流出{c}公升。{d}分鐘後，水槽裡有多少公升的水？
    mangoes: 一位果農上午摘了{a}顆芒果，下午摘了{b}顆。她留下{c}顆，其餘的裝進籃子，每籃{d}顆。她可以裝滿幾籃？
    ages: 媽媽今年{a}歲，女兒{b}歲。{c}年後，兩人的年齡加起來是多少？
    fence: 一塊長方形的田地長{a}公尺、寬{b}公尺。除了一個{c}公尺寬的入口，四周都圍著籬笆。籬笆長多少公尺？
    boat: 一艘船先以時速{b}公里航行了{a}小時，再以時速{d}公里航行了{c}小時。它總共航行了多少公里？
    pencils: 老師有{a}盒鉛筆，每盒{b}枝。她發給{d}位學生每人{c}枝。還剩下幾枝鉛筆？
    trees: 村民第一天種了{a}棵樹，第二天種的是第一天的兩倍，第三天比第二天少種{b}棵。三天總共種了幾棵樹？
    rope: 一條繩子長{a}公尺。先剪下一半賣掉，再從剩下的繩子剪去{b}公尺。繩子還剩多少公尺？
    legs: 農場裡有{a}隻雞和{b}隻山羊。後來賣掉了{c}隻山羊。剩下的動物總共有幾隻腳？
    quiz: 一場問答比賽有{a}題，答對一題得{b}分，答錯一題扣{c}分。一位選手回答了所有題目，其中答錯{d}題。他最後得了幾分？
    rice: "{a}袋相同的米共重{b}公斤。{c}袋這樣的米重多少公斤？"
    bricks: 一位工人每小時砌{a}塊磚，另一位工人每小時砌{b}塊磚。兩人{c}小時總共砌幾塊磚？
    shelf: 圖書館的一個書架上有{a}本書，其中三分之一被借走了。後來，借走的書中有{b}本放回了書架。現在書架上有幾本書？
    number: 我心裡想了一個數，把它乘以{a}，再加上{b}，結果是{c}。我想的數是多少？
    fish: 兩位漁夫總共捕了{a}條魚。第一位比第二位多捕{b}條。第一位捕了幾條魚？
    shirts: 一位裁縫要做{a}件襯衫。他前{c}天每天做{b}件，之後每天做{d}件。他還要幾天才能做完？

chains:
  start: 盒子{x}裡有{n}顆彈珠。
  more: 盒子{x}裡的彈珠比盒子{y}裡的多{n}顆。
  fewer: 盒子{x}裡的彈珠比盒子{y}裡的少{n}顆。
  double: 盒子{x}裡的彈珠數量是盒子{y}的兩倍。
  half: 盒子{x}裡的彈珠數量是盒子{y}的一半。
  sum: 盒子{x}裡的彈珠數量等於盒子{y}和盒子{z}裡的彈珠數量總和。
  question: 盒子{x}裡有幾顆彈珠？

dialogue:
  standing: "在這次以及之後的所有回答中，請遵守下列規則："
  add: "請繼續遵守目前的規則，並從現在起同時遵守這項規則："
  withdraw: "從現在起，不再遵守這項規則："
  replace: "改為遵守這項規則："

tools:
  requests:
    order_drink: 請送{drink}到{room}號房。
    set_light: 把燈光調成{colour}，亮度設為{percent}%。
    book_table: 請幫我訂{date}的位子，一桌{guests}人。
    send_money: 轉帳{amount}歐元到帳戶{account}。
    save_note: 儲存一則筆記，內容一字不差地寫成：「{text}」
    buy_ticket: 我想在{date}{vehicle}旅行，幫我買一張票。
    ship_parcel: 把我的包裹用{speed}寄出。包裹重{kilograms}公斤。
    invite_people: 請邀請{names}參加{date}的會議。
    search_homes: 幫我找{home}，價格不超過{price}歐元。
    set_heating: 把{place}的溫度設為{celsius}°C。
    cancel_order: 取消訂單{order}，因為{reason}。
    add_to_list: 把{kilograms}公斤的{fruit}加進我的購物清單。
  choices:
    drink: { tea: 一杯茶, coffee: 一杯咖啡, juice: 一杯果汁, milk: 一杯牛奶 }
    colour: { red: 紅色, green: 綠色, blue: 藍色, yellow: 黃色 }
    vehicle: { train: 搭火車, bus: 搭巴士, ferry: 搭渡輪, plane: 搭飛機 }
    speed: { standard: 標準配送, express: 快速配送 }
    home: { house: 一間獨棟住宅, apartment: 一間公寓 }
    place: { kitchen: 廚房, bedroom: 臥室, bathroom: 浴室 }
    reason: { late: 配送延誤了, too_expensive: 價格太貴了, wrong_size: 我選錯了尺寸 }
    fruit: { apples: 蘋果, bananas: 香蕉, oranges: 柳橙, grapes: 葡萄 }

grounding:
  instruction: 請只根據上面的文章，用繁體中文以一個完整的句子回答下面的問題。數目請用阿拉伯數字寫出。如果文章沒有提供答案，請說你找不到答案，不要給出任何數字。
  renamed: "{old}已更名為{name}。"
  facts:
    ferry_seats: ["{name}號渡輪有{n}個座位。", "{name}號渡輪上有多少個座位？"]
    ferry_cabins: ["{name}號渡輪有{n}間艙房。", "{name}號渡輪上有多少間艙房？"]
    ferry_jackets: ["{name}號渡輪備有{n}件救生衣。", "{name}號渡輪上有多少件救生衣？"]
    museum_paintings: ["{name}博物館展出{n}幅畫作。", "在{name}博物館可以看到多少幅畫作？"]
    museum_statues: ["{name}博物館擁有{n}座雕像。", "有多少座雕像屬於{name}博物館？"]
    museum_maps: ["{name}博物館保存著{n}張古地圖。", "{name}博物館裡有多少張古地圖？"]
    hotel_rooms: ["{name}飯店有{n}間客房。", "{name}飯店裡有多少間客房？"]
    hotel_windows: ["{name}飯店有{n}扇窗戶。", "{name}飯店裡有多少扇窗戶？"]
    hotel_staff: ["{name}飯店僱用了{n}名員工。", "有多少人在{name}飯店工作？"]
    farm_goats: ["{name}農場養了{n}隻山羊。", "{name}農場裡住著多少隻山羊？"]
    farm_trees: ["{name}農場有{n}棵樹。", "{name}農場裡長著多少棵樹？"]
    farm_chickens: ["{name}農場飼養了{n}隻雞。", "{name}農場裡有多少隻雞？"]
