import type en from "./en";

export default {
  name: "समुद्री लडाइँ",
  tagline: "आफ्ना जहाज लुकाउनुहोस्, निशाना लगाउनुहोस् र विपक्षीका जहाज पहिले डुबाउनुहोस्।",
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
