import { devanagari as n } from "../../../i18n/digits";
import type en from "./en";

export default {
  feedback: { wrong: "त्यो होइन।", right: "ठीक।", solved: "स्याबास!" },
  reveal: "देखाउनुहोस्",
  skip: "छोड्नुहोस्",
  lesson: {
    step: (number, steps) => `पाठ, चरण ${n(number)} / ${n(steps)}`,
    next: "अर्को",
    leave: "पाठबाट निस्कनुहोस्",
    finished: "अब खेल्न तयार हुनुहुन्छ",
    whatNext: "सुरुमा सजिलो बोटसँग खेल्नुहोस्। बाजी सकिएपछि समीक्षाले कहाँ अझ राम्रो गर्न सकिन्थ्यो देखाउँछ।",
  },
  puzzles: {
    daily: "आजको पहेली",
    dailyWaits: "आज सबैका लागि एउटै।",
    dailySolved: "हल भयो। भोलि नयाँ आउँछ।",
    numbered: (number) => `पहेली ${n(number)}`,
    theme: "विषय",
    anyTheme: "जुनसुकै",
    difficulty: "कठिनाई",
    difficulties: ["सजिलो", "मध्यम", "कठिन"],
    solved: (solved, all) => `हल भएका: ${n(all)} मध्ये ${n(solved)}`,
    kept: (solved, all) => `जम्मा ${n(all)} मध्ये ${n(solved)}। तपाईंको प्रगति यही उपकरणमा रहन्छ।`,
    start: "हल गर्नुहोस्",
    again: "फेरि हल गर्नुहोस्",
    next: "अर्को पहेली",
    share: "यो पहेली पठाउनुहोस्",
    link: "पहेलीको लिङ्क",
  },
} satisfies typeof en;
