import { devanagari as n } from "../../../../i18n/digits";
import { plurals } from "../../../../i18n/plural";
import type en from "./en";

const plural = plurals("ne");

export default {
  board: "पाटी",
  point: { goat: "बाख्रा", tiger: "बाघ", empty: "खाली" },
  trapped: "थुनिएको",
  sides: { goats: "बाख्रा", tigers: "बाघ" },
  youPlay: { goats: "तपाईं: बाख्रा", tigers: "तपाईं: बाघ" },
  goal: { goats: "चारै बाघ थुन्ने", tigers: "पाँच बाख्रा खाने" },
  inHand: (count) => `हातमा: ${n(count)}`,
  captured: (count, goal) => `खाइएका: ${n(goal)} मध्ये ${n(count)}`,
  figures: { placed: "राखिएका बाख्रा", captured: "खाइएका बाख्रा", trapped: "थुनिएका बाघ" },
  howToStart: { goats: "बाख्रा राख्न कुनै खाली बिन्दु छुनुहोस्।", tigers: "बाघ कहाँ जान सक्छ हेर्न त्यसलाई छुनुहोस्।" },
  mayGo: (from, points) => `${from} बाट ${points.join(", ")} मा जान सक्छ।`,
  mayGoHere: "छानिएको गोटी यहाँ आउन सक्छ",
  chooseFirst: { goats: "सबै बाख्रा राखिसकिए। चाल्ने बाख्रा छान्नुहोस्।", tigers: "पहिले चाल्ने बाघ छान्नुहोस्।" },
  stuck: { goats: "त्यो बाख्राको जाने ठाउँ छैन।", tigers: "त्यो बाघ थुनिएको छ।" },

  placed: (point) => `${point} मा बाख्रा राखियो।`,
  lastPlaced: (point) => `अन्तिम बाख्रा ${point} मा राखियो। अब बाख्रा चाल्न पाइन्छ।`,
  stepped: {
    goat: (from, to) => `बाख्रा ${from} बाट ${to} मा गयो।`,
    tiger: (from, to) => `बाघ ${from} बाट ${to} मा गयो।`,
  },
  jumped: (from, to, goat) => `बाघले ${from} बाट ${to} मा उफ्रेर ${goat} को बाख्रा खायो!`,
  tigersTrapped: (count) => plural(count, { one: "# बाघ थुनियो।", other: "# बाघ थुनिए।" }),

  help: {
    hint: "सङ्केत",
    danger: "खतरा",
    thinking: "राम्रो चाल खोज्दै…",
    tryMove: (move) => `${move} चालेर हेर्नुहोस्।`,
    inDanger: "यो बाख्रालाई बाघले खान सक्छ",
    dangerOn: "बाघले खान सक्ने बाख्रामा अब चिनो लाग्छ।",
    dangerOff: "खतरामा परेका बाख्रामा अब चिनो लाग्दैन।",
  },
  endings: {
    goats_captured: "बाघले पाँच बाख्रा खाए।",
    tigers_trapped: "चारै बाघ थुनिए।",
    goats_trapped: "बाख्राको कुनै चाल बाँकी छैन।",
    barred: {
      goats: "दोहोर्‍याउन नपाइने नियमले बाख्राका बाँकी सबै चाल रोक्यो।",
      tigers: "दोहोर्‍याउन नपाइने नियमले बाघका बाँकी सबै चाल रोक्यो।",
    },
    repetition: "एउटै स्थिति तीन पटक आयो।",
    no_progress: "२०० चालसम्म कुनै बाख्रा राखिएन, खाइएन पनि।",
  },
  refusals: {
    repetition: "दोहोर्‍याउन नपाइने नियमले त्यो चाल रोक्छ: पहिलेकै स्थिति फर्किन्छ।",
    occupied: "त्यो बिन्दु खाली छैन।",
    must_place: "बीसै बाख्रा नराखी बाख्रा चाल्न पाइँदैन।",
    none_in_hand: "राख्ने बाख्रा छैन। गोटीलाई एक बिन्दुबाट अर्कोमा चाल्नुहोस्।",
    not_your_piece: "त्यो तपाईंको गोटी होइन।",
    unreachable: "त्यो गोटी रेखैरेखा एक चालमा त्यहाँ पुग्दैन।",
  },
} satisfies typeof en;
