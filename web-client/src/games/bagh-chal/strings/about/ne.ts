import type en from "./en";

export default {
  name: "बाघ चाल",
  tagline: "चार बाघले सिकार गर्छन्, बीस बाख्राले घेर्छन्। नेपालको पुरानो खेल।",
  repetition: "स्थिति दोहोरिनु",
  forbid: { label: "निषेध", hint: "सबै बाख्रा राखिसकेपछि कुनै स्थिति दोहोर्‍याउन पाइँदैन।" },
  draw: { label: "बराबरी", hint: "एउटै स्थिति तेस्रो पटक आए बाजी बराबरी हुन्छ।" },
  playAs: "आफ्नो पक्ष",
  playsAs: (name) => `${name}को पक्ष`,
  goats: "बाख्रा",
  tigers: "बाघ",
  either: "जुनसुकै",
} satisfies typeof en;
