import { devanagari as n } from "../../../../i18n/digits";
import type en from "./en";

export default {
  sea: "समुद्र",
  touching: "जहाजहरू छोइन पाउने",
  mayTouch: "जहाजहरूले एकअर्कालाई छुन पाउँछन्।",
  mayNotTouch: "जहाजहरूले एकअर्कालाई छुन पाउँदैनन्।",
  shots: "एक पालोमा गोला",
  salvos: {
    off: { label: "एक" },
    three: { label: "तीन", hint: "तीन कोठा छान्नुहोस्; तीनै गोला एकैसाथ छुट्छन्।" },
    ships_afloat: { label: "जहाजपिच्छे एक", hint: "आफ्ना बाँकी जहाज जति छन्, त्यति गोला एकैसाथ छुट्छन्।" },
  },
  ofSize: (size) => `${n(size)} कोठाका जहाज:`,
  fewer: (size) => `${n(size)} कोठाको जहाज हटाउनुहोस्`,
  more: (size) => `${n(size)} कोठाको जहाज थप्नुहोस्`,
  tooBig: "यी जहाज अटाउँदैनन्।",
  tooTight: "यी जहाज मुस्किलले अटाउँछन्।",
  remedy: "समुद्र बढाउनुहोस् वा जहाज घटाउनुहोस्।",
  done: "भयो",
} satisfies typeof en;
