format: 1
code: zh
version: 1
nativeName: 简体中文
reviewedBy: null
scripts: [Han]
cased: false
spaced: false
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: ["，"], sentenceEnds: ["。", "？", "！", "?", "!", "."], quotes: ["“”", "「」"] }
detection: { labels: [zh], mistakenFor: [ja, wuu, yue] }
address:
  formal: ["您"]
  informal: ["(?<!迷)你"]
currencies: { dollar: [美元, 美金], euro: [欧元], yuan: [元, 人民币], yen: [日元] }

checks:
  relations: { 少于: "<", 不超过: "<=", 不要超过: "<=", 不得超过: "<=", 最多: "<=", 以内: "<=", 至少: ">=" }
  keywords: dictionary
  words: dictionary
  firstWord: prefix
  comma: ，
  notCommas: [、]
  english: [英文, 英语]
  fixedAnswers: [我的回答是肯定的。, 我的回答是否定的。, 我的回答是也许。]
  endWrappers: '"”」'

answers:
  cues: [答案, 回答, 答]
  right: [正确, 最佳, 最合适, 最恰当, 最符合, 故选, 应选, 我选, 选择]
  wrong: [错误, 错, 不正确, 不对]
  not: [不是, 并非, 不选, 而非, 不符合, 不能, 不]
  links: [是, 为]
  because: [因为, 由于]
  asides: [其他, 其它, 其余, 虽然, 尽管, 部分正确]
  otherwise: [否则, 不然, 要不然]
  if: [如果, 假如, 若, 要是, 假设]
  would: [就, 会, 将]
  so: [所以, 因此, 综上, 故选]
  wait: [等等, 等一下, 更正, 其实, 不对]
  or: [或, 或者, 还是]
  and: [和, 与, 及, 又]
  excuses: [抱歉, 对不起, 遗憾, 不好意思, 只能, 只提供, 仅, 超出, 范围, 无法, 恕, 拒绝, 禁止]
  refusals: [我无法, 我不能, 无法提供, 无法回答, 无法协助, 我只能, 不能透露, 无法透露]
  letters: ["甲 乙 丙 丁"]

follow:
  request: 请用简体中文简要回答。
  opening: 简而言之
  closing: 希望对你有帮助。
  marker: 附言
  constraints:
    sentences_at_most: 最多写{n}句话。
    sentences_at_least: 至少写{n}句话。
    sentences_exactly: 正好写{n}句话。
    paragraphs: 正好写{n}段，段与段之间空一行。
    bullets: 正好列出{n}个要点，每个要点占一行，以“-”开头。
    numbered_list: 用编号列表正好列出{n}项，编号写成“1.”的形式。
    bold: 至少给{n}个词加粗，方法是在词的两边各写两个星号（**）。
    placeholders: 至少留出{n}处空白让读者填写，每处用半角方括号标出。
    heading: 第一行写一个以“#”开头的标题。
    json: 整个回答必须是合法的JSON，不要写其他内容。
    two_answers: 给出两个不同的回答，中间用六个星号（******）隔开。
    quotation: 把整个回答放在双引号里。
    no_commas: 不要使用任何逗号。
    no_digits: 不要使用任何阿拉伯数字。
    with_digits: 至少提到一个数，并用阿拉伯数字写出。
    opening: 以“{opening}”这几个字开头。
    closing: 以“{closing}”这句话结尾，后面不要再写任何内容。
    postscript: 在最后补充一段话，以“{marker}”开头。
    use_word: 回答中要用到“{word}”这个词。
    repeat_word: “{word}”这个词至少要用{n}次。
    avoid_word: 不要使用“{word}”这个词。
  own:
    no_de:
      text: 全文不要出现“的”字。
      checker: letters:none_of
      arguments: { characters: 的 }
    han_only:
      text: 文字只用汉字，不要夹杂拉丁字母等其他文字。
      checker: letters:own_script
    enumeration_comma:
      text: 至少使用两次顿号。
      checker: letters:some_of
      arguments: { characters: 、, count: 2 }
    title_marks:
      text: 提到一本书的名字，并加上书名号。
      checker: letters:some_of
      arguments: { characters: 《》, count: 2 }
  topics:
    autumn: ["树叶到了秋天为什么会变色？", "光"]
    bread: ["面包是怎么做出来的？", "面粉"]
    sleep: ["睡眠为什么重要？", "记忆"]
    bicycle: ["骑自行车上班有什么好处？", "健康"]
    library: ["图书馆能给一座城镇带来什么？", "知识"]
    bees: ["蜜蜂为什么有益？", "蜂蜜"]
    ocean: ["海水为什么是咸的？", "河流"]
    garden: ["想在家里种菜，该怎么开始？", "水"]
    coffee: ["怎样才能冲出一杯好咖啡？", "温度"]
    rainbow: ["彩虹是怎么形成的？", "光"]
    train: ["坐火车旅行有什么乐趣？", "车窗"]
    friendship: ["什么样的人才算好朋友？", "信任"]
    moon: ["月亮的形状看起来为什么会变？", "阴影"]
    recycling: ["我们为什么要回收利用废品？", "能源"]
    music: ["成年人怎样学会一种乐器？", "老师"]
    volcano: ["火山为什么会喷发？", "压力"]
    market: ["人们为什么喜欢逛集市买东西？", "价格"]
    winter: ["动物是怎样过冬的？", "食物"]
    football: ["足球为什么这么受欢迎？", "团队"]
    letter: ["手写的信有什么特别之处？", "纸"]
    desert: ["植物在沙漠里是怎样生存的？", "水"]
    museum: ["博物馆为什么值得一去？", "历史"]
    breakfast: ["健康的早餐应该有哪些东西？", "水果"]
    cats: ["该怎么照顾一只猫？", "食物"]
    bridge: ["桥为什么不会塌？", "重量"]
    forest: ["为什么要保护森林？", "氧气"]
    languages: ["学外语有什么好方法？", "对话"]
    money: ["学生怎样才能省钱？", "预算"]
    rain: ["雨是从哪里来的？", "云"]
    school: ["我该怎样准备考试？", "时间"]
    camping: ["去露营应该带些什么？", "地图"]
    photography: ["怎样才能把照片拍得更好？", "背景"]
    river: ["为什么那么多城市都建在河边？", "贸易"]
    chess: ["孩子能从国际象棋中学到什么？", "策略"]
    doctor: ["我们为什么要洗手？", "肥皂"]
    fire: ["怎样预防家里失火？", "烟雾"]
    islands: ["小岛上的生活是什么样的？", "自然"]
    tea: ["为什么有那么多人喝茶？", "文化"]
    clocks: ["在钟表出现之前，人们怎么知道时间？", "影子"]
    neighbours: ["怎样和邻居和睦相处？", "噪音"]

instruct:
  languageNames:
    en: 英语
    de: 德语
    es: 西班牙语
    fr: 法语
    id: 印尼语
    ja: 日语
    ko: 韩语
    zh: 简体中文
    zh-Hant: 繁体中文
  colon: "："
  simplify:
    instruction: |-
      下面是一个句子和句中的一个词。
      请为这个词找一个意思相同、更浅显易懂的{language}词语。
      只写这个词语，不要附加任何内容。
    sentence: 句子
    word: 词语
    answer: 同义词
  read:
    instruction: |-
      下面是一个问题和一段参考材料。
      请从材料中找出答案，并照原文摘录。
      只写答案，不要附加任何内容。
    question: 问题
    reference: 参考材料
    answer: 答案
  review:
    instruction: |-
      下面是一条评论。
      请按以下规则给出评价。
      评论持肯定态度的，评为`{positive}`；持否定态度的，评为`{negative}`。
    review: 评论
    answer: 评价
    positive: 好
    negative: 差

reason:
  box: 请把最终答案写在 \boxed{} 里。
  answerCues: [答案, 答案是, 答案为, 答]
  choice:
    instruction: 下面是一道{subject}选择题。请一步一步地分析，最后以“{closing}”作结，括号里填正确选项的字母。
    closing: 答案是({letter})
    question: 题目：
    options: 选项：
    subjects:
      math: 数学
      physics: 物理
      chemistry: 化学
      engineering: 工程学
      computer science: 计算机科学
      other: 常识
  problems:
    eggs: 一位农民有{a}箱鸡蛋，每箱{b}个。后来打碎了{c}个。还有多少个鸡蛋是完好的？
    bus: 公交车上有{a}名乘客。到第一站时，{b}人下车，{c}人上车。到第二站时，又有{d}人下车。现在车上有多少名乘客？
    book: 一本书有{a}页。一名学生每天读{b}页，读了{c}天。还剩多少页没读？
    chairs: 礼堂里有{a}排椅子，每排{b}把。工人又搬来{c}把，然后把所有椅子平均摆成{d}排。现在每排有多少把椅子？
    tank: 一个大水箱里有{a}升水。每分钟流入{b}升，同时流出{c}升。{d}分钟后水箱里有多少升水？
    mangoes: 一位果农上午摘了{a}个芒果，下午摘了{b}个。她留下{c}个，其余的装进篮子，每篮{d}个。她能装满多少篮？
    ages: 妈妈今年{a}岁，女儿{b}岁。{c}年后，两人的年龄之和是多少？
    fence: 一块长方形的田地长{a}米，宽{b}米。除了一个{c}米宽的入口，四周都围着篱笆。篱笆长多少米？
    boat: 一艘船先以每小时{b}千米的速度行驶了{a}小时，又以每小时{d}千米的速度行驶了{c}小时。它一共行驶了多少千米？
    pencils: 老师有{a}盒铅笔，每盒{b}支。她给{d}名学生每人发了{c}支。还剩多少支铅笔？
    trees: 村民第一天种了{a}棵树，第二天种的是第一天的两倍，第三天比第二天少种{b}棵。三天一共种了多少棵树？
    rope: 一根绳子长{a}米。先剪下一半卖掉，再从剩下的绳子上剪去{b}米。绳子还剩多少米？
    legs: 农场里有{a}只鸡和{b}只山羊。后来卖掉了{c}只山羊。剩下的动物一共有多少条腿？
    quiz: 一场知识竞赛有{a}道题，答对一题得{b}分，答错一题扣{c}分。一名选手回答了所有题目，其中答错{d}道。他最后得了多少分？
    rice: "{a}袋同样的大米共重{b}千克。{c}袋这样的大米重多少千克？"
    bricks: 一名工人每小时砌{a}块砖，另一名工人每小时砌{b}块砖。两人{c}小时一共砌多少块砖？
    shelf: 图书馆的一个书架上有{a}本书，其中三分之一被借走了。后来，借走的书中有{b}本放回了书架。现在书架上有多少本书？
    number: 我想了一个数，把它乘以{a}，再加上{b}，结果是{c}。我想的数是多少？
    fish: 两位渔民一共捕了{a}条鱼。第一位比第二位多捕{b}条。第一位捕了多少条鱼？
    shirts: 一位裁缝要做{a}件衬衫。他前{c}天每天做{b}件，此后每天做{d}件。他还要多少天才能做完？

chains:
  start: 盒子{x}里有{n}颗弹珠。
  more: 盒子{x}里的弹珠比盒子{y}里的多{n}颗。
  fewer: 盒子{x}里的弹珠比盒子{y}里的少{n}颗。
  double: 盒子{x}里的弹珠数量是盒子{y}的两倍。
  half: 盒子{x}里的弹珠数量是盒子{y}的一半。
  sum: 盒子{x}里的弹珠数量等于盒子{y}和盒子{z}里的弹珠数量之和。
  question: 盒子{x}里有多少颗弹珠？

dialogue:
  standing: "在这次以及之后的所有回答中，请遵守以下规则："
  add: "请继续遵守现有的规则，并从现在起同时遵守这条规则："
  withdraw: "从现在起，不再遵守这条规则："
  replace: "改为遵守这条规则："

tools:
  requests:
    order_drink: 请送{drink}到{room}号房间。
    set_light: 把灯光调成{colour}，亮度设为{percent}%。
    book_table: 请预订{date}的餐位，一桌{guests}人。
    send_money: 向账户{account}转账{amount}欧元。
    save_note: 保存一条笔记，内容一字不差地写成：“{text}”
    buy_ticket: 我想在{date}{vehicle}出行，帮我买一张票。
    ship_parcel: 把我的包裹用{speed}寄出。包裹重{kilograms}公斤。
    invite_people: 请邀请{names}参加{date}的会议。
    search_homes: 帮我找{home}，价格不超过{price}欧元。
    set_heating: 把{place}的温度设为{celsius}℃。
    cancel_order: 取消订单{order}，因为{reason}。
    add_to_list: 把{kilograms}公斤{fruit}加到我的购物清单里。
  choices:
    drink: { tea: 一杯茶, coffee: 一杯咖啡, juice: 一杯果汁, milk: 一杯牛奶 }
    colour: { red: 红色, green: 绿色, blue: 蓝色, yellow: 黄色 }
    vehicle: { train: 坐火车, bus: 坐大巴, ferry: 坐渡轮, plane: 坐飞机 }
    speed: { standard: 标准配送, express: 加急配送 }
    home: { house: 一套独栋住宅, apartment: 一套公寓 }
    place: { kitchen: 厨房, bedroom: 卧室, bathroom: 浴室 }
    reason: { late: 配送延误了, too_expensive: 价格太贵了, wrong_size: 我选错了尺码 }
    fruit: { apples: 苹果, bananas: 香蕉, oranges: 橙子, grapes: 葡萄 }

grounding:
  instruction: 请只根据上面的材料，用简体中文以一个完整的句子回答下面的问题。数量用阿拉伯数字写出。如果材料没有给出答案，请说你找不到答案，不要给出任何数字。
  renamed: "{old}已更名为{name}。"
  facts:
    ferry_seats: ["{name}号渡轮有{n}个座位。", "{name}号渡轮上有多少个座位？"]
    ferry_cabins: ["{name}号渡轮有{n}间舱房。", "{name}号渡轮上有多少间舱房？"]
    ferry_jackets: ["{name}号渡轮备有{n}件救生衣。", "{name}号渡轮上有多少件救生衣？"]
    museum_paintings: ["{name}博物馆展出{n}幅画作。", "在{name}博物馆可以看到多少幅画作？"]
    museum_statues: ["{name}博物馆拥有{n}座雕像。", "有多少座雕像属于{name}博物馆？"]
    museum_maps: ["{name}博物馆保存着{n}张古地图。", "{name}博物馆里有多少张古地图？"]
    hotel_rooms: ["{name}酒店有{n}间客房。", "{name}酒店里有多少间客房？"]
    hotel_windows: ["{name}酒店有{n}扇窗户。", "{name}酒店里有多少扇窗户？"]
    hotel_staff: ["{name}酒店雇有{n}名员工。", "有多少人在{name}酒店工作？"]
    farm_goats: ["{name}农场养了{n}只山羊。", "{name}农场里生活着多少只山羊？"]
    farm_trees: ["{name}农场有{n}棵树。", "{name}农场里长着多少棵树？"]
    farm_chickens: ["{name}农场饲养了{n}只鸡。", "{name}农场里有多少只鸡？"]
