format: 1
code: ko
version: 1
nativeName: 한국어
reviewedBy: null
scripts: [Hangul]
cased: false
spaced: true
numbers: { decimal: ".", groups: [","] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”", "「」", "『』"] }
detection: { labels: [ko] }
address:
  formal: ['\p{L}*(?:니다|니까|세요|십시오|[아어해예에네지군죠까게래나가데]요|죠)(?=[.!?]|$)']
  informal:
    - "너는|너의|너를|네가|니가|너도|너한테"
    - '\p{L}*(?:했어|됐어|있어|없어|었어|았어|거야|이야|줄게|할게|해줘|줘|할래|잖아|같아|맞아|할까|해봐)(?=[.!?~])'
currencies: { dollar: [달러], euro: [유로], won: [원], yen: [엔화] }

checks:
  inflections: { 하다: [한, 해, 합, 했, 하, 할], 답다: [답, 다운, 다워, 다웠] }
  relations: { 미만: "<", 이하: "<=", 이내: "<=", 최대: "<=", 이상: ">=" }
  clitics:
    after:
      [
        은,
        는,
        이,
        가,
        을,
        를,
        의,
        에,
        에서,
        에게,
        으로,
        로,
        와,
        과,
        도,
        만,
        까지,
        부터,
        처럼,
        보다,
        들,
        입니다,
        이다,
        이에요,
        예요,
      ]
  firstWord: prefix
  english: [영어, 영문]
  fixedAnswers: [제 대답은 예입니다., 제 대답은 아니요입니다., 제 대답은 아마도입니다.]

answers:
  cues: [정답, 답변, 해답, 답]
  right: [옳, 올바른, 맞, 적절, 적합, 가장, 선택합니다]
  wrong: [오답, 틀리, 틀린, 틀렸, 틀립, 잘못, 부적절]
  not: [아니, 아닙, 않]
  links: [은, 는, 입니다, 이다]
  because: [왜냐하면]
  asides: [다른, 나머지, 부분적]
  otherwise: [그렇지 않으면, 그렇지 않다면, 그렇지 않았다면, 아니라면, 아니었다면, 안 그러면]
  if: [만약, 만일, 다면, 라면, 경우]
  would: [것입니다, 것이다, 겁니다, 겠]
  so: [따라서, 그러므로, 그래서]
  wait: [잠깐, 정정, 사실은]
  or: [또는, 혹은, 이나, 나]
  and: [와, 과, 및, 그리고]
  excuses: [죄송, 미안, 안타깝, 아쉽, 유감, 범위, 수 없, 어렵습니다, 불가, 거절, 금지, 못]
  refusals:
    [
      도와드릴 수 없,
      제공할 수 없,
      답변드릴 수 없,
      답변할 수 없,
      도와드리기 어렵,
      제공해 드릴 수 없,
      만 도와드릴 수,
      만 답변,
      알려드릴 수 없,
    ]
  numerals: 영 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열
  letters: ["ㄱ ㄴ ㄷ ㄹ ㅁ"]
  verbLast: true

follow:
  request: 한국어로 간단히 답하세요.
  opening: 한마디로
  closing: 도움이 되었기를 바랍니다.
  marker: 추신
  constraints:
    sentences_at_most: 문장은 {n}개 이하로 쓰세요.
    sentences_at_least: 문장을 {n}개 이상 쓰세요.
    sentences_exactly: 문장을 정확히 {n}개 쓰세요.
    paragraphs: 문단을 정확히 {n}개 쓰고, 문단 사이에는 빈 줄을 넣으세요.
    bullets: 줄마다 "-"로 시작하는 글머리 기호 항목을 정확히 {n}개 쓰세요.
    numbered_list: '"1."처럼 번호를 붙인 목록으로 항목을 정확히 {n}개 쓰세요.'
    bold: 단어를 {n}개 이상 골라 양쪽에 별표를 두 개씩(**) 붙여 굵게 표시하세요.
    placeholders: 읽는 사람이 채울 빈칸을 {n}개 이상 두고, 각각 대괄호로 표시하세요.
    heading: 첫 줄은 "#"으로 시작하는 제목으로 쓰세요.
    json: 답변 전체를 올바른 JSON 형식으로 쓰고, 그 밖에는 아무것도 쓰지 마세요.
    two_answers: 서로 다른 답변 두 개를 쓰고, 그 사이를 별표 여섯 개(******)로 구분하세요.
    quotation: 답변 전체를 큰따옴표로 감싸세요.
    no_commas: 쉼표를 하나도 쓰지 마세요.
    no_digits: 아라비아 숫자를 하나도 쓰지 마세요.
    with_digits: 아라비아 숫자로 쓴 수를 하나 이상 넣으세요.
    opening: 첫머리는 "{opening}"라는 말로 시작하세요.
    closing: 마지막은 "{closing}"라는 문장으로 끝내고, 그 뒤에는 아무것도 쓰지 마세요.
    postscript: 맨 끝에 "{marker}" 표시로 시작하는 덧붙이는 말을 쓰세요.
    use_word: 단어 "{word}"을(를) 넣으세요.
    repeat_word: 단어 "{word}"을(를) {n}번 이상 쓰세요.
    avoid_word: 단어 "{word}"을(를) 쓰지 마세요.
  own:
    hangul_only:
      text: 로마자나 한자는 쓰지 말고 한글로만 쓰세요.
      checker: letters:own_script
    polite_endings:
      text: 모든 문장을 "요"로 끝나는 해요체로 쓰세요.
      checker: startend:sentence_endings
      arguments: { ending: 요 }
    formal_endings:
      text: 모든 문장을 "니다"로 끝내세요.
      checker: startend:sentence_endings
      arguments: { ending: 니다 }
    hanja:
      text: 한자어를 하나 이상 골라 괄호 안에 한자를 함께 적으세요.
      checker: letters:of_script
      arguments: { script: Han, count: 1 }
  topics:
    autumn: ["가을이 되면 왜 나무의 색이 변하나요?", "빛"]
    bread: ["빵은 어떻게 만드나요?", "밀가루"]
    sleep: ["잠은 왜 중요한가요?", "기억"]
    bicycle: ["자전거로 출근하면 어떤 점이 좋나요?", "건강"]
    library: ["도서관은 지역에 어떤 도움을 주나요?", "지식"]
    bees: ["꿀벌은 왜 이로운가요?", "꿀"]
    ocean: ["바닷물은 왜 짠가요?", "강물"]
    garden: ["집에서 채소를 기르려면 어떻게 시작해야 하나요?", "물"]
    coffee: ["맛있는 커피는 어떻게 내리나요?", "온도"]
    rainbow: ["무지개는 어떻게 생기나요?", "빛"]
    train: ["기차 여행에는 어떤 즐거움이 있나요?", "창문"]
    friendship: ["좋은 친구란 어떤 사람인가요?", "신뢰"]
    moon: ["달은 왜 모양이 바뀌는 것처럼 보이나요?", "그림자"]
    recycling: ["왜 재활용을 해야 하나요?", "에너지"]
    music: ["어른이 악기를 배우려면 어떻게 해야 하나요?", "선생님"]
    volcano: ["화산은 왜 폭발하나요?", "압력"]
    market: ["사람들은 왜 길거리 장터에서 장 보는 것을 좋아하나요?", "가격"]
    winter: ["동물들은 겨울을 어떻게 나나요?", "먹이"]
    football: ["축구는 왜 그렇게 인기가 많나요?", "팀"]
    letter: ["손으로 쓴 편지는 무엇이 특별한가요?", "종이"]
    desert: ["식물은 사막에서 어떻게 살아가나요?", "물"]
    museum: ["박물관은 왜 가 볼 만한가요?", "역사"]
    breakfast: ["건강한 아침 식사에는 무엇이 들어가야 하나요?", "과일"]
    cats: ["고양이는 어떻게 돌봐야 하나요?", "먹이"]
    bridge: ["다리는 어째서 무너지지 않나요?", "무게"]
    forest: ["왜 숲을 보호해야 하나요?", "산소"]
    languages: ["외국어를 배우는 좋은 방법은 무엇인가요?", "대화"]
    money: ["학생은 어떻게 돈을 아낄 수 있나요?", "예산"]
    rain: ["비는 어디에서 오나요?", "구름"]
    school: ["시험 준비는 어떻게 해야 하나요?", "시간"]
    camping: ["캠핑을 갈 때 무엇을 챙겨야 하나요?", "지도"]
    photography: ["사진을 더 잘 찍으려면 어떻게 해야 하나요?", "배경"]
    river: ["왜 그렇게 많은 도시가 강가에 세워졌나요?", "무역"]
    chess: ["아이들은 체스에서 무엇을 배울 수 있나요?", "전략"]
    doctor: ["왜 손을 씻어야 하나요?", "비누"]
    fire: ["집에서 화재를 예방하려면 어떻게 해야 하나요?", "연기"]
    islands: ["작은 섬에서의 생활은 어떤가요?", "자연"]
    tea: ["왜 그렇게 많은 사람이 차를 마시나요?", "문화"]
    clocks: ["시계가 없던 시절에는 시간을 어떻게 알았나요?", "그림자"]
    neighbours: ["이웃과 잘 지내려면 어떻게 해야 하나요?", "소음"]

instruct:
  languageNames:
    en: 영어
    de: 독일어
    es: 스페인어
    fr: 프랑스어
    id: 인도네시아어
    ja: 일본어
    ko: 한국어
    zh: 간체 중국어
    zh-Hant: 번체 중국어
  colon: ": "
  simplify:
    instruction: |-
      다음은 문장 하나와 그 문장에 쓰인 단어입니다.
      이 단어와 뜻이 같으면서 더 쉬운 {language} 단어를 제시하세요.
      다른 말은 덧붙이지 말고 그 단어만 쓰세요.
    sentence: 문장
    word: 단어
    answer: 동의어
  read:
    instruction: |-
      다음은 질문과 참고 지문입니다.
      지문에서 답을 찾아 그대로 옮겨 쓰세요.
      다른 말은 덧붙이지 말고 답만 쓰세요.
    question: 질문
    reference: 참고 지문
    answer: 답
  review:
    instruction: |-
      다음은 리뷰입니다.
      아래 기준에 따라 평가를 매기세요.
      긍정적인 리뷰이면 `{positive}`, 부정적인 리뷰이면 `{negative}`입니다.
    review: 리뷰
    answer: 평가
    positive: 좋음
    negative: 나쁨

reason:
  box: 최종 답은 \boxed{} 안에 쓰세요.
  answerCues: [답, 정답, 정답은, 답은]
  choice:
    instruction: 다음은 {subject} 분야의 객관식 문제입니다. 차근차근 단계별로 푼 뒤, 괄호 안에 알맞은 보기의 기호를 넣어 "{closing}"라고 끝맺으세요.
    closing: 정답은 ({letter})입니다
    question: "문제:"
    options: "보기:"
    subjects:
      math: 수학
      physics: 물리학
      chemistry: 화학
      engineering: 공학
      computer science: 컴퓨터 과학
      other: 일반 상식
  problems:
    eggs: 농부에게 달걀이 {b}개씩 든 상자가 {a}개 있습니다. 그중 달걀 {c}개가 깨졌습니다. 깨지지 않은 달걀은 몇 개입니까?
    bus: 버스에 승객이 {a}명 타고 있습니다. 첫 번째 정류장에서 {b}명이 내리고 {c}명이 탔습니다. 두 번째 정류장에서는 {d}명이 내렸습니다. 지금 버스에 있는 승객은 몇 명입니까?
    book: "{a}쪽짜리 책이 있습니다. 한 학생이 하루에 {b}쪽씩 {c}일 동안 읽었습니다. 남은 것은 몇 쪽입니까?"
    chairs: 강당에 의자가 {b}개씩 {a}줄 놓여 있습니다. 일꾼들이 의자 {c}개를 더 가져온 뒤, 모든 의자를 똑같은 개수씩 {d}줄로 다시 놓았습니다. 이제 한 줄에 의자가 몇 개입니까?
    tank: 큰 물탱크에 물이 {a}리터 들어 있습니다. 매분 {b}리터가 들어오고 {c}리터가 빠져나갑니다. {d}분 뒤 물탱크의 물은 몇 리터입니까?
    mangoes: 농부가 망고를 오전에 {a}개, 오후에 {b}개 땄습니다. 그중 {c}개는 남겨 두고 나머지를 바구니마다 {d}개씩 담습니다. 바구니를 몇 개 채울 수 있습니까?
    ages: 어머니는 {a}세이고 딸은 {b}세입니다. {c}년 뒤 두 사람의 나이를 더하면 얼마입니까?
    fence: 가로가 {a}미터, 세로가 {b}미터인 직사각형 밭이 있습니다. 폭이 {c}미터인 출입구만 빼고 둘레에 모두 울타리를 쳤습니다. 울타리의 길이는 몇 미터입니까?
    boat: 배가 시속 {b}킬로미터로 {a}시간 동안 간 다음, 시속 {d}킬로미터로 {c}시간 동안 갔습니다. 모두 몇 킬로미터를 갔습니까?
    pencils: 선생님에게 연필이 {b}자루씩 든 상자가 {a}개 있습니다. 학생 {d}명에게 연필을 {c}자루씩 나누어 주었습니다. 남은 연필은 몇 자루입니까?
    trees: 마을 사람들이 첫째 날에 나무를 {a}그루 심고, 둘째 날에는 그 두 배를 심었습니다. 셋째 날에는 둘째 날보다 {b}그루 적게 심었습니다. 사흘 동안 심은 나무는 모두 몇 그루입니까?
    rope: 길이가 {a}미터인 밧줄이 있습니다. 절반을 잘라서 팔고, 남은 것에서 {b}미터를 더 잘라 냈습니다. 남은 밧줄은 몇 미터입니까?
    legs: 농장에 닭 {a}마리와 염소 {b}마리가 있습니다. 그중 염소 {c}마리를 팔았습니다. 남은 동물의 다리는 모두 몇 개입니까?
    quiz: 문제가 {a}개인 퀴즈가 있습니다. 맞히면 {b}점을 얻고 틀리면 {c}점을 잃습니다. 한 참가자가 모든 문제에 답해서 그중 {d}개를 틀렸습니다. 이 참가자의 최종 점수는 몇 점입니까?
    rice: 똑같은 쌀 {a}자루의 무게를 합하면 {b}킬로그램입니다. 이 쌀 {c}자루의 무게는 몇 킬로그램입니까?
    bricks: 한 인부는 한 시간에 벽돌을 {a}장 쌓고, 다른 인부는 한 시간에 {b}장 쌓습니다. 두 사람이 함께 {c}시간 동안 쌓는 벽돌은 몇 장입니까?
    shelf: 도서관 책장에 책이 {a}권 있습니다. 그중 삼분의 일이 대출되었습니다. 나중에 대출된 책 가운데 {b}권이 책장으로 돌아왔습니다. 지금 책장에 있는 책은 몇 권입니까?
    number: 어떤 수를 {a}배 한 다음 {b}만큼 더했더니 결과가 {c}입니다. 어떤 수는 얼마입니까?
    fish: 어부 두 명이 물고기를 합해서 {a}마리 잡았습니다. 첫 번째 어부는 두 번째 어부보다 {b}마리를 더 잡았습니다. 첫 번째 어부가 잡은 물고기는 몇 마리입니까?
    shirts: 재단사가 셔츠 {a}벌을 만들어야 합니다. 처음 {c}일 동안은 하루에 {b}벌씩 만들고, 그 뒤로는 하루에 {d}벌씩 만듭니다. 다 만들려면 며칠이 더 필요합니까?

chains:
  start: "{x} 상자에는 구슬이 {n}개 들어 있습니다."
  more: "{x} 상자에는 {y} 상자보다 구슬이 {n}개 더 많이 들어 있습니다."
  fewer: "{x} 상자에는 {y} 상자보다 구슬이 {n}개 더 적게 들어 있습니다."
  double: "{x} 상자의 구슬 수는 {y} 상자의 두 배입니다."
  half: "{x} 상자의 구슬 수는 {y} 상자의 절반입니다."
  sum: "{x} 상자의 구슬 수는 {y} 상자와 {z} 상자의 구슬을 합한 수와 같습니다."
  question: "{x} 상자에는 구슬이 몇 개 들어 있습니까?"

dialogue:
  standing: "이번 답변과 이후의 모든 답변에서 다음 규칙을 따르세요."
  add: "현재 규칙은 계속 따르고, 지금부터는 다음 규칙도 따르세요."
  withdraw: "지금부터 다음 규칙은 더 이상 따르지 마세요."
  replace: "대신 다음 규칙을 따르세요."

tools:
  requests:
    order_drink: "{room}호실로 {drink} 가져다주세요."
    set_light: 조명을 {colour}으로 바꾸고 밝기를 {percent}%로 맞춰 주세요.
    book_table: "{date}에 {guests}명이 앉을 테이블을 예약해 주세요."
    send_money: "{account} 계좌로 {amount}유로를 이체해 주세요."
    save_note: 다음 문구를 그대로 메모로 저장해 주세요. “{text}”
    buy_ticket: "{date}에 {vehicle} 이동하고 싶으니 표를 한 장 사 주세요."
    ship_parcel: 제 소포를 {speed} 보내 주세요. 무게는 {kilograms}kg입니다.
    invite_people: "{date}에 열리는 회의에 {names} 님을 초대해 주세요."
    search_homes: 가격이 {price}유로 이하인 {home} 찾아 주세요.
    set_heating: "{place} 온도를 {celsius}°C로 설정해 주세요."
    cancel_order: "{reason} {order} 주문을 취소해 주세요."
    add_to_list: 제 장보기 목록에 {fruit} {kilograms}kg을 추가해 주세요.
  choices:
    drink: { tea: 차 한 잔을, coffee: 커피 한 잔을, juice: 주스 한 잔을, milk: 우유 한 잔을 }
    colour: { red: 빨간색, green: 초록색, blue: 파란색, yellow: 노란색 }
    vehicle: { train: 기차로, bus: 버스로, ferry: 페리로, plane: 비행기로 }
    speed: { standard: 일반 배송으로, express: 특급 배송으로 }
    home: { house: 단독 주택을, apartment: 아파트를 }
    place: { kitchen: 주방, bedroom: 침실, bathroom: 욕실 }
    reason:
      { late: 배송이 늦어지고 있으니, too_expensive: 가격이 너무 비싸니, wrong_size: 사이즈를 잘못 골랐으니 }
    fruit: { apples: 사과, bananas: 바나나, oranges: 오렌지, grapes: 포도 }

grounding:
  instruction: 위의 글만을 근거로 아래 질문에 완전한 한국어 문장 하나로 답하세요. 수는 아라비아 숫자로 쓰세요. 글에 답이 나와 있지 않으면 어떤 수도 제시하지 말고 답을 찾을 수 없다고 말하세요.
  renamed: "{old}의 이름이 바뀌어 지금은 {name}입니다."
  facts:
    ferry_seats: ["여객선 {name}에는 좌석이 {n}개 있습니다.", "여객선 {name}의 좌석은 몇 개입니까?"]
    ferry_cabins: ["여객선 {name}에는 선실이 {n}개 있습니다.", "여객선 {name}의 선실은 몇 개입니까?"]
    ferry_jackets:
      [
        "여객선 {name}에는 구명조끼가 {n}벌 실려 있습니다.",
        "여객선 {name}의 선내에는 구명조끼가 몇 벌 있습니까?",
      ]
    museum_paintings:
      ["{name} 박물관은 그림 {n}점을 전시하고 있습니다.", "{name} 박물관에서는 그림을 몇 점 볼 수 있습니까?"]
    museum_statues:
      ["{name} 박물관은 조각상 {n}점을 소유하고 있습니다.", "{name} 박물관이 가진 조각상은 몇 점입니까?"]
    museum_maps:
      ["{name} 박물관은 옛 지도 {n}장을 보관하고 있습니다.", "{name} 박물관에는 옛 지도가 몇 장 있습니까?"]
    hotel_rooms: ["{name} 호텔에는 객실이 {n}개 있습니다.", "{name} 호텔의 객실은 몇 개입니까?"]
    hotel_windows: ["{name} 호텔에는 창문이 {n}개 있습니다.", "{name} 호텔의 창문은 몇 개입니까?"]
    hotel_staff: ["{name} 호텔은 {n}명을 고용하고 있습니다.", "{name} 호텔에서는 몇 명이 일합니까?"]
    farm_goats: ["{name} 농장은 염소 {n}마리를 기릅니다.", "{name} 농장에는 염소가 몇 마리 살고 있습니까?"]
    farm_trees:
      ["{name} 농장에는 나무가 {n}그루 있습니다.", "{name} 농장에는 나무가 몇 그루 자라고 있습니까?"]
    farm_chickens: ["{name} 농장은 닭 {n}마리를 키웁니다.", "{name} 농장에는 닭이 몇 마리 있습니까?"]
