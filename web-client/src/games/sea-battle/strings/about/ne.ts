import type en from "./en";

export default {
  name: "समुद्री लडाइँ",
  tagline: "आफ्ना जहाज लुकाउनुहोस्, निशाना लगाउनुहोस् र विपक्षीका जहाज पहिले डुबाउनुहोस्।",
  rules: "नियम",
  presets: {
    classic: { label: "सामान्य" },
    quick: { label: "छिटो", hint: "७×७ को समुद्रमा चार जहाज: करिब तीन मिनेट।" },
    salvo: { label: "गोलाबारी", hint: "हरेक पालोमा तीन गोला एकैसाथ।" },
    storm: { label: "आँधी", hint: "८×८ को समुद्र, र आफ्ना बाँकी जहाजपिच्छे एक गोला।" },
  },
  houseRules: "आफ्नै नियम",
  fleet: "जहाजी बेडा",
  notebook: { label: "कापी", hint: "दस जहाज, जसले एकअर्कालाई छुन पाउँदैनन्।" },
  box: { label: "बट्टा", hint: "पाँच ठूला जहाज, जसले एकअर्कालाई छुन पाउँछन्।" },
  afterHit: "निशाना लागेपछि",
  shootAgain: "फेरि हान्ने",
  pass: "पालो सर्ने",
  first: "पहिले कसले हान्ने",
  host: "म",
  guest: "विपक्षी",
  random: "गोलाप्रथा",
} satisfies typeof en;
