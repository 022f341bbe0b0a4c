import type en from "./en";

export default {
  aimFirst: "पहिले ताक्ने, अनि हान्ने",
  aimHint: "समुद्री लडाइँमा पहिलो थिचाइले कोठा रोज्छ, दोस्रोले हान्छ।",
  pace: "बोटको गति",
  paces: { slow: "ढिलो", normal: "सामान्य", fast: "छिटो" },
  theme: "रूप",
  themes: { auto: "स्वचालित", light: "उज्यालो", dark: "अँध्यारो" },
} satisfies typeof en;
