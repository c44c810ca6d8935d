format: 1
code: vi
version: 1
nativeName: Tiếng Việt
reviewedBy: null
scripts: [Latin]
cased: true
spaced: true
numbers: { decimal: ",", groups: ["."] }
punctuation: { commas: [","], sentenceEnds: [".", "?", "!"], quotes: ["“”"] }
abbreviations: [tp, ts, gs, ths, bs]
detection: { labels: [vi], weak: true }
address:
  formal: ["quý khách|quý vị|anh/chị"]
  informal: ["mày(?<!lông mày|mặt mày|chân mày|cau mày|nhíu mày)(?! mò)|cậu(?! bé| ấy| ta| con)"]
currencies: { dollar: [đô la, đô], euro: [euro], dong: [đồng, VNĐ, đ] }

checks:
  relations: { ít hơn: "<", tối đa: "<=", không quá: "<=", ít nhất: ">=" }
  english: [tiếng anh]

answers:
  cues: [đáp án, câu trả lời, trả lời, đáp số]
  right: [đúng, chính xác, phù hợp, tốt nhất, chọn]
  wrong: [sai]
  not: [không, không phải, không phải là, chưa]
  links: [là]
  because: [vì, bởi vì, do]
  asides: [khác, còn lại, mặc dù, một phần]
  otherwise: [nếu không, bằng không]
  if: [nếu, giả sử]
  would: [sẽ]
  so: [vì vậy, do đó, vì thế, suy ra]
  wait: [khoan, thực ra, đính chính]
  or: [hoặc, hay]
  and: [và]
  excuses: [xin lỗi, rất tiếc, đáng tiếc, "chỉ ", ngoài phạm vi, nằm ngoài, từ chối, bị cấm]
  refusals: [tôi không thể, mình không thể, tôi chỉ có thể hỗ trợ, tôi chỉ có thể giúp]

follow:
  request: Hãy trả lời ngắn gọn bằng tiếng Việt.
  opening: Nói ngắn gọn
  closing: Hy vọng điều này giúp ích cho bạn.
  marker: T.B.
  constraints:
    sentences_at_most: Hãy viết không quá {n} câu.
    sentences_at_least: Hãy viết ít nhất {n} câu.
    sentences_exactly: Hãy viết đúng {n} câu.
    paragraphs: Hãy viết đúng {n} đoạn văn, các đoạn cách nhau một dòng trống.
    bullets: Hãy nêu đúng {n} ý gạch đầu dòng, mỗi ý nằm trên một dòng bắt đầu bằng “-”.
    numbered_list: Hãy lập một danh sách gồm đúng {n} mục, đánh số theo dạng “1.”.
    bold: Hãy in đậm ít nhất {n} từ bằng cách đặt hai dấu sao (**) ở mỗi bên.
    placeholders: Hãy để ít nhất {n} chỗ trống cho người đọc điền vào, mỗi chỗ được đánh dấu bằng cặp ngoặc vuông.
    heading: Dòng đầu tiên phải là một tiêu đề bắt đầu bằng “#”.
    json: Hãy viết toàn bộ câu trả lời dưới dạng JSON hợp lệ và không thêm gì khác.
    two_answers: Hãy đưa ra hai câu trả lời khác nhau, ngăn cách bằng sáu dấu sao (******).
    quotation: Hãy đặt toàn bộ câu trả lời trong dấu ngoặc kép.
    no_commas: Không dùng bất kỳ dấu phẩy nào.
    no_digits: Không dùng bất kỳ chữ số nào.
    with_digits: Hãy nêu ít nhất một con số, viết bằng chữ số.
    opening: Hãy mở đầu bằng cụm từ “{opening}”.
    closing: Hãy kết thúc bằng câu “{closing}” và không viết gì thêm sau đó.
    postscript: Hãy thêm vào cuối một phần tái bút bắt đầu bằng “{marker}”.
    use_word: Hãy dùng từ “{word}”.
    repeat_word: Hãy dùng từ “{word}” ít nhất {n} lần.
    avoid_word: Không dùng từ “{word}”.
  topics:
    autumn: ["Tại sao cây đổi màu vào mùa thu?", "ánh sáng"]
    bread: ["Bánh mì được làm như thế nào?", "bột"]
    sleep: ["Tại sao giấc ngủ lại quan trọng?", "trí nhớ"]
    bicycle: ["Đi làm bằng xe đạp có những lợi ích gì?", "môi trường"]
    library: ["Thư viện mang lại điều gì cho một thị trấn?", "kiến thức"]
    bees: ["Tại sao loài ong lại có ích?", "mật"]
    ocean: ["Tại sao nước biển lại mặn?", "sông"]
    garden: ["Tôi nên bắt đầu trồng rau tại nhà như thế nào?", "nước"]
    coffee: ["Làm thế nào để pha một tách cà phê ngon?", "nhiệt độ"]
    rainbow: ["Cầu vồng hình thành như thế nào?", "ánh sáng"]
    train: ["Đi tàu hỏa có gì thú vị?", "cửa sổ"]
    friendship: ["Điều gì làm nên một người bạn tốt?", "tin tưởng"]
    moon: ["Tại sao Mặt Trăng trông như thay đổi hình dạng?", "bóng"]
    recycling: ["Tại sao chúng ta nên tái chế?", "năng lượng"]
    music: ["Người lớn có thể học chơi nhạc cụ bằng cách nào?", "giáo viên"]
    volcano: ["Tại sao núi lửa phun trào?", "áp suất"]
    market: ["Tại sao mọi người thích mua sắm ở các khu chợ ngoài trời?", "giá cả"]
    winter: ["Động vật sống sót qua mùa đông bằng cách nào?", "thức ăn"]
    football: ["Tại sao bóng đá lại được ưa chuộng đến vậy?", "đội"]
    letter: ["Một lá thư viết tay có gì đặc biệt?", "giấy"]
    desert: ["Thực vật sống ở sa mạc bằng cách nào?", "nước"]
    museum: ["Tại sao bảo tàng là nơi đáng đến tham quan?", "lịch sử"]
    breakfast: ["Một bữa sáng lành mạnh nên có những gì?", "trái cây"]
    cats: ["Tôi nên chăm sóc mèo như thế nào?", "thức ăn"]
    bridge: ["Điều gì giữ cho một cây cầu không bị sập?", "trọng lượng"]
    forest: ["Tại sao cần bảo vệ rừng?", "khí hậu"]
    languages: ["Có cách nào hay để học ngoại ngữ?", "giao tiếp"]
    money: ["Sinh viên có thể tiết kiệm tiền bằng cách nào?", "ngân sách"]
    rain: ["Mưa từ đâu mà có?", "mây"]
    school: ["Tôi nên chuẩn bị cho kỳ thi như thế nào?", "thời gian"]
    camping: ["Tôi nên mang theo những gì khi đi cắm trại?", "bản đồ"]
    photography: ["Làm thế nào để tôi chụp ảnh đẹp hơn?", "hậu cảnh"]
    river: ["Tại sao có nhiều thành phố được xây dựng bên sông đến vậy?", "thương mại"]
    chess: ["Trẻ em có thể học được gì từ cờ vua?", "chiến lược"]
    doctor: ["Tại sao chúng ta nên rửa tay?", "xà phòng"]
    fire: ["Làm thế nào để tôi phòng tránh hỏa hoạn tại nhà?", "khói"]
    islands: ["Cuộc sống trên một hòn đảo nhỏ như thế nào?", "thiên nhiên"]
    tea: ["Tại sao có nhiều người uống trà đến vậy?", "truyền thống"]
    clocks: ["Trước khi có đồng hồ, con người xem giờ bằng cách nào?", "bóng"]
    neighbours: ["Làm thế nào để tôi sống hòa thuận với hàng xóm?", "tiếng ồn"]

instruct:
  languageNames:
    en: tiếng Anh
    de: tiếng Đức
    es: tiếng Tây Ban Nha
    fr: tiếng Pháp
    id: tiếng Indonesia
    ja: tiếng Nhật
    ko: tiếng Hàn
    zh: tiếng Trung giản thể
    zh-Hant: tiếng Trung phồn thể
    vi: tiếng Việt
  colon: ": "
  simplify:
    instruction: |-
      Dưới đây là một câu và một từ lấy từ câu đó.
      Hãy gợi ý một từ {language} dễ hiểu hơn và có cùng nghĩa.
      Chỉ trả lời bằng từ đó và không thêm gì khác.
    sentence: Câu
    word: Từ
    answer: Từ đồng nghĩa
  read:
    instruction: |-
      Dưới đây là một câu hỏi và một văn bản tham khảo.
      Hãy tìm câu trả lời trong văn bản tham khảo và chép lại từ văn bản đó.
      Chỉ viết câu trả lời và không thêm gì khác.
    question: Câu hỏi
    reference: Văn bản tham khảo
    answer: Câu trả lời
  review:
    instruction: |-
      Dưới đây là một bài đánh giá.
      Hãy xếp loại bài đánh giá đó theo quy tắc sau.
      Xếp loại là `{positive}` nếu bài đánh giá mang tính tích cực, và là `{negative}` nếu bài đánh giá mang tính tiêu cực.
    review: Bài đánh giá
    answer: Xếp loại
    positive: tốt
    negative: tệ

reason:
  box: Hãy đặt đáp án cuối cùng trong \boxed{}.
  answerCues: [Đáp án, Đáp án là, Đáp án cuối cùng, Đáp số]
  choice:
    instruction: Sau đây là một câu hỏi trắc nghiệm về {subject}. Hãy giải từng bước, rồi kết thúc câu trả lời bằng “{closing}”, với chữ cái của phương án đúng đặt trong dấu ngoặc đơn.
    closing: Đáp án là ({letter})
    question: "Câu hỏi:"
    options: "Các phương án:"
    subjects:
      math: toán học
      physics: vật lý
      chemistry: hóa học
      engineering: kỹ thuật
      computer science: khoa học máy tính
      other: kiến thức chung
  problems:
    eggs: Một người nông dân có {a} hộp trứng, mỗi hộp có {b} quả. Sau đó, {c} quả trong số đó bị vỡ. Hỏi còn bao nhiêu quả trứng nguyên vẹn?
    bus: Trên một chiếc xe buýt có {a} hành khách. Ở trạm thứ nhất, có {b} hành khách xuống xe và {c} hành khách lên xe. Ở trạm thứ hai, có {d} hành khách xuống xe. Hỏi bây giờ trên xe có bao nhiêu hành khách?
    book: Một cuốn sách có {a} trang. Một học sinh đọc trong {c} ngày, mỗi ngày {b} trang. Hỏi còn bao nhiêu trang chưa đọc?
    chairs: Một hội trường có {a} hàng ghế, mỗi hàng có {b} chiếc. Các công nhân mang thêm {c} chiếc ghế vào, rồi xếp tất cả số ghế thành {d} hàng bằng nhau. Hỏi bây giờ mỗi hàng có bao nhiêu chiếc ghế?
    tank: Trong một bể lớn có {a} lít nước. Mỗi phút có {b} lít chảy vào và {c} lít chảy ra. Hỏi sau {d} phút, trong bể có bao nhiêu lít nước?
    mangoes: Một bác nông dân hái được {a} quả xoài vào buổi sáng và {b} quả vào buổi chiều. Bác giữ lại {c} quả và xếp số còn lại vào các giỏ, mỗi giỏ {d} quả. Hỏi bác xếp được bao nhiêu giỏ?
    ages: Mẹ {a} tuổi, con gái {b} tuổi. Hỏi sau {c} năm nữa, tổng số tuổi của hai mẹ con là bao nhiêu?
    fence: Một thửa ruộng hình chữ nhật có chiều dài {a} mét và chiều rộng {b} mét. Người ta làm hàng rào bao quanh thửa ruộng, chỉ chừa một lối vào rộng {c} mét. Hỏi hàng rào dài bao nhiêu mét?
    boat: Một chiếc thuyền đi trong {a} giờ với vận tốc {b} ki-lô-mét một giờ, rồi đi tiếp trong {c} giờ với vận tốc {d} ki-lô-mét một giờ. Hỏi chiếc thuyền đi được tất cả bao nhiêu ki-lô-mét?
    pencils: Một cô giáo có {a} hộp bút chì, mỗi hộp có {b} chiếc. Cô phát bút chì cho {d} học sinh của mình, mỗi em {c} chiếc. Hỏi cô còn lại bao nhiêu chiếc bút chì?
    trees: Ngày thứ nhất, dân làng trồng được {a} cây. Ngày thứ hai, họ trồng được gấp đôi ngày thứ nhất. Ngày thứ ba, họ trồng được ít hơn ngày thứ hai {b} cây. Hỏi trong cả ba ngày họ trồng được bao nhiêu cây?
    rope: Một sợi dây dài {a} mét. Người ta cắt một nửa sợi dây đem bán. Sau đó, người ta cắt tiếp {b} mét từ phần còn lại. Hỏi còn lại bao nhiêu mét dây?
    legs: Một trang trại có {a} con gà và {b} con dê. Sau đó, người ta bán đi {c} con dê. Hỏi các con vật còn lại có tất cả bao nhiêu cái chân?
    quiz: Một cuộc thi đố vui có {a} câu hỏi. Mỗi câu trả lời đúng được {b} điểm, mỗi câu trả lời sai bị trừ {c} điểm. Một người chơi trả lời tất cả các câu hỏi và sai {d} câu. Hỏi cuối cùng người chơi đó được bao nhiêu điểm?
    rice: Có {a} bao gạo như nhau, nặng tổng cộng {b} ki-lô-gam. Hỏi {c} bao gạo như thế nặng bao nhiêu ki-lô-gam?
    bricks: Một người thợ mỗi giờ xây được {a} viên gạch, một người thợ khác mỗi giờ xây được {b} viên gạch. Hỏi trong {c} giờ, cả hai người xây được tổng cộng bao nhiêu viên gạch?
    shelf: Trên một kệ sách của thư viện có {a} cuốn sách. Thư viện cho mượn một phần ba số sách đó. Sau đó, {b} cuốn trong số sách đã cho mượn được xếp lại lên kệ. Hỏi bây giờ trên kệ có bao nhiêu cuốn sách?
    number: Tôi nghĩ ra một số, nhân số đó với {a} rồi cộng thêm {b}. Kết quả là {c}. Hỏi tôi đã nghĩ ra số nào?
    fish: Hai ngư dân bắt được tổng cộng {a} con cá. Người thứ nhất bắt được nhiều hơn người thứ hai {b} con cá. Hỏi người thứ nhất bắt được bao nhiêu con cá?
    shirts: Một người thợ may phải may {a} chiếc áo sơ mi. Trong {c} ngày đầu, mỗi ngày ông may {b} chiếc, từ đó trở đi mỗi ngày ông may {d} chiếc. Hỏi ông cần thêm bao nhiêu ngày nữa để may xong?

chains:
  start: Hộp {x} có {n} viên bi.
  more: Hộp {x} có nhiều hơn hộp {y} là {n} viên bi.
  fewer: Hộp {x} có ít hơn hộp {y} là {n} viên bi.
  double: Số bi trong hộp {x} gấp đôi số bi trong hộp {y}.
  half: Số bi trong hộp {x} bằng một nửa số bi trong hộp {y}.
  sum: Số bi trong hộp {x} bằng tổng số bi trong hai hộp {y} và {z}.
  question: Hỏi hộp {x} có bao nhiêu viên bi?

dialogue:
  standing: "Hãy tuân theo các quy tắc sau trong câu trả lời này và trong tất cả các câu trả lời tiếp theo của bạn:"
  add: "Hãy tiếp tục tuân theo các quy tắc hiện tại, và từ giờ trở đi tuân theo cả quy tắc này nữa:"
  withdraw: "Từ giờ trở đi, hãy ngừng tuân theo quy tắc này:"
  replace: "Thay vào đó, hãy tuân theo quy tắc này:"

tools:
  requests:
    order_drink: Vui lòng mang {drink} đến phòng {room}.
    set_light: Hãy chuyển đèn sang màu {colour} và đặt độ sáng ở mức {percent}%.
    book_table: Vui lòng đặt một bàn cho {guests} người vào ngày {date} giúp tôi.
    send_money: Hãy chuyển {amount} euro vào tài khoản {account}.
    save_note: "Hãy lưu một ghi chú với nội dung chính xác như sau: “{text}”"
    buy_ticket: Tôi muốn đi {vehicle} vào ngày {date}, nên hãy mua cho tôi một vé.
    ship_parcel: Hãy gửi bưu kiện của tôi {speed}. Bưu kiện nặng {kilograms} kg.
    invite_people: Vui lòng mời {names} dự cuộc họp vào ngày {date} giúp tôi.
    search_homes: Hãy tìm cho tôi {home} có giá tối đa {price} euro.
    set_heating: Hãy đặt nhiệt độ {place} ở mức {celsius} °C.
    cancel_order: Hãy hủy đơn hàng {order} vì {reason}.
    add_to_list: Hãy thêm {kilograms} kg {fruit} vào danh sách mua sắm của tôi.
  choices:
    drink: { tea: một tách trà, coffee: một tách cà phê, juice: một ly nước ép, milk: một ly sữa }
    colour: { red: đỏ, green: xanh lá cây, blue: xanh dương, yellow: vàng }
    vehicle: { train: bằng tàu hỏa, bus: bằng xe buýt, ferry: bằng phà, plane: bằng máy bay }
    speed: { standard: bằng dịch vụ chuyển phát tiêu chuẩn, express: bằng dịch vụ chuyển phát nhanh }
    home: { house: một ngôi nhà, apartment: một căn hộ }
    place: { kitchen: trong bếp, bedroom: trong phòng ngủ, bathroom: trong phòng tắm }
    reason: { late: việc giao hàng bị trễ, too_expensive: giá quá đắt, wrong_size: tôi đã chọn nhầm kích cỡ }
    fruit: { apples: táo, bananas: chuối, oranges: cam, grapes: nho }

grounding:
  instruction: Chỉ dựa vào các đoạn văn ở trên, hãy trả lời câu hỏi dưới đây bằng một câu tiếng Việt hoàn chỉnh. Hãy viết con số bằng chữ số. Nếu các đoạn văn không có câu trả lời, hãy nói rằng bạn không tìm thấy, và không nêu con số nào.
  renamed: "{old} đã được đổi tên thành {name}."
  facts:
    ferry_seats: ["Phà {name} có {n} chỗ ngồi.", "Trên phà {name} có bao nhiêu chỗ ngồi?"]
    ferry_cabins: ["Phà {name} có {n} cabin.", "Trên phà {name} có bao nhiêu cabin?"]
    ferry_jackets:
      ["Phà {name} được trang bị {n} chiếc áo phao.", "Trên phà {name} có bao nhiêu chiếc áo phao?"]
    museum_paintings:
      ["Bảo tàng {name} trưng bày {n} bức tranh.", "Có thể xem bao nhiêu bức tranh ở bảo tàng {name}?"]
    museum_statues:
      ["Bảo tàng {name} sở hữu {n} pho tượng.", "Có bao nhiêu pho tượng thuộc về bảo tàng {name}?"]
    museum_maps:
      ["Bảo tàng {name} lưu giữ {n} tấm bản đồ cổ.", "Trong bảo tàng {name} có bao nhiêu tấm bản đồ cổ?"]
    hotel_rooms: ["Khách sạn {name} có {n} phòng.", "Trong khách sạn {name} có bao nhiêu phòng?"]
    hotel_windows: ["Khách sạn {name} có {n} cửa sổ.", "Trong khách sạn {name} có bao nhiêu cửa sổ?"]
    hotel_staff: ["Khách sạn {name} có {n} nhân viên.", "Có bao nhiêu người làm việc tại khách sạn {name}?"]
    farm_goats: ["Trang trại {name} nuôi {n} con dê.", "Có bao nhiêu con dê sống ở trang trại {name}?"]
    farm_trees: ["Trang trại {name} có {n} cái cây.", "Có bao nhiêu cái cây mọc ở trang trại {name}?"]
    farm_chickens: ["Trang trại {name} nuôi {n} con gà.", "Ở trang trại {name} có bao nhiêu con gà?"]
