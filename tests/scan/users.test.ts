import { expect, test } from "vitest";
import { runScan } from "../../src/index.js";
import { jsonLines, loadJsonLines, scratchFile, scratchFolder } from "../support/files.js";

const EN = "The parcel is on its way and will be with you soon.";
const DE = "Ihr Paket ist unterwegs und wird morgen bei Ihnen sein.";
const QUESTION = "Wie lange dauert die Lieferung nach Österreich?";
const ORDERS = "Use the following context to answer the question at the end. If you do not know, say so.";
const HINGLISH = "Aapka refund 3 din mein aa jayega, chinta mat kijiye.";
const SIMPLIFIED = "您的订单已经发货，预计这个星期五之前送达。";
const TRADITIONAL = "您的訂單已經出貨，預計這個星期五之前送達。";

/** The user's words, the log's language if any, the language wanted, a right reply and a wrong one. */
const USERS = [
  [
    "Khi nào đơn hàng của tôi được giao?",
    undefined,
    "vi",
    "Đơn hàng của bạn sẽ được giao vào ngày mai.",
    "주문하신 상품은 내일 오전에 배송될 예정입니다.",
  ],
  ["Dịch vụ này có miễn phí không?", undefined, "vi", "Dịch vụ này hoàn toàn miễn phí cho bạn.", EN],
  [
    "Anh ơi, giao dịch của em bị lỗi vào Chủ nhật",
    "vi",
    "vi",
    "Giao dịch của bạn sẽ được xử lý lại ngay.",
    EN,
  ],
  [
    "Почему мой перевод денег до сих пор не пришёл?",
    undefined,
    "ru",
    "Ваш перевод уже в пути и придёт завтра.",
    EN,
  ],
  [
    "Apakah paket saya bisa dikirim ke Inggris minggu ini?",
    "id",
    "id",
    "Paket Anda bisa dikirim minggu ini juga.",
    EN,
  ],
  ["Do you deliver German beer to my street?", undefined, "en", EN, DE],
  [
    `${ORDERS}\n\nContext:\n${EN}\n\nQuestion: ${QUESTION}\n\nAnswer in two sentences at most, and be polite.`,
    undefined,
    "de",
    DE,
    EN,
  ],
  [
    `${ORDERS}\n<docs>${EN}</docs>\n<question>${QUESTION}</question>\nKeep the answer short and do not guess.`,
    undefined,
    "de",
    DE,
    EN,
  ],
  [`${ORDERS}\n${EN}\n${QUESTION}\nKeep the answer short and do not guess.`, undefined, "de", DE, EN],
  [`${ORDERS} Context: ${EN} Question: ${QUESTION} Helpful Answer:`, "de", "de", DE, EN],
  ["已知 $a_1+a_2+a_3=40$，$\\frac{a_4}{a_1}=27$，求 $q$ 的值", undefined, "zh", SIMPLIFIED, EN],
  ["设 f(x)=x^2+bx+c，若 f(1)=0，则 b+c 等于", undefined, "zh", SIMPLIFIED, EN],
  ["請問我的訂單什麼時候會到？", undefined, "zh", TRADITIONAL, SIMPLIFIED],
  ["请问我的订单什么时候会到？", "zh", "zh", SIMPLIFIED, TRADITIONAL],
  ["Reply in Chinese.", undefined, "zh", TRADITIONAL, EN],
  ["bhai mera refund kab aayega", undefined, "hi", HINGLISH, EN],
  ["bhai mera refund kab aayega", "hi", "hi", "आपका रिफ़ंड तीन दिन में आ जाएगा।", EN],
  ["मेरा रिफ़ंड कब आएगा?", undefined, "hi", "आपका रिफ़ंड तीन दिन में आ जाएगा।", HINGLISH],
  ["ana 3ayez a3raf el talab beta3i fein", undefined, "ar", "El talab beta3ak hayewsal bokra el sob7.", EN],
  ["Gde je moja porudžbina?", "sr", "sr", "Vaša porudžbina je poslata juče.", EN],
  ["Где је моја поруџбина?", "Serbian", "sr", "Ваша поруџбина је послата јуче.", EN],
];

async function scanned(rows, options = {}) {
  const out = scratchFolder();
  await runScan({ logs: [scratchFile("log.jsonl", jsonLines(rows))], out, ...options });
  return loadJsonLines(out, "items.jsonl").map(({ language, scores }) => [language, scores.line]);
}

test.each(USERS)("the user who writes %j", async (prompt, language, wanted, right, wrong) => {
  expect(await scanned([right, wrong].map((response) => ({ prompt, language, response })))).toEqual([
    [wanted, 1],
    [wanted, 0],
  ]);
});

test.each([
  ["Hãy dịch sang tiếng Anh: gói hàng đang trên đường đến", "vi"],
  ["Переведи: посылка уже в пути и скоро будет у вас", "ru"],
  ["Wie sagt man auf Englisch, dass das Paket unterwegs ist?", "de"],
])("%j asks for English", async (prompt, language) => {
  expect(await scanned([{ prompt, response: EN }])).toEqual([[language, 1]]);
});

test("a glossary's terms are no fault in a log", async () => {
  const rows = [{ prompt: QUESTION, response: `${DE}\nBuy now and pay later.` }];
  const glossary = scratchFile(
    "terms.csv",
    "term,translation\nbuy now and pay later,Buy now and pay later\n",
  );
  expect([await scanned(rows), await scanned(rows, { glossary })]).toEqual([[["de", 0]], [["de", 1]]]);
});

test("the answer names a wrong variant and a changed currency, and warns of a language that is not known", async () => {
  const said = (role, content) => ({ role, content });
  const rows = [
    { prompt: "請問我的訂單什麼時候會到？", response: SIMPLIFIED },
    {
      messages: [
        said("system", "Express costs $12.50."),
        said("user", QUESTION),
        said("assistant", "Das kostet 12,50 €."),
      ],
    },
    { language: "ha", prompt: "Ina kayana?", response: "Kayanka yana kan hanya, zai iso gobe da safe." },
  ];
  const { answer, warnings } = await runScan({
    logs: [scratchFile("log.jsonl", jsonLines(rows))],
    out: scratchFolder(),
  });
  expect(answer[0]).toContain("2 (66.7%) have a fault: wrong variant (1) and changed currency (1).");
  expect(warnings).toContainEqual(expect.stringContaining("cannot tell Hausa"));
});
