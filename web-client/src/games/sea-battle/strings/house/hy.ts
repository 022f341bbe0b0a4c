import type en from "./en";

export default {
  sea: "Ծով",
  touching: "Նավերը կարող են հպվել",
  mayTouch: "Նավերը կարող են հպվել։",
  mayNotTouch: "Նավերը չեն կարող հպվել իրար։",
  shots: "Կրակոց մեկ քայլում",
  salvos: {
    off: { label: "Մեկ" },
    three: { label: "Երեք", hint: "Համազարկ՝ ընտրում եք երեք վանդակ և կրակում միանգամից։" },
    ships_afloat: { label: "Ըստ նավերի", hint: "Համազարկ՝ մեկ վանդակ ձեր յուրաքանչյուր մնացած նավի համար։" },
  },
  ofSize: (size) => `${size} վանդականոց նավեր՝`,
  fewer: (size) => `Հանել ${size} վանդականոց նավ`,
  more: (size) => `Ավելացնել ${size} վանդականոց նավ`,
  tooBig: "Նավերը չեն տեղավորվում։",
  tooTight: "Նավերը հազիվ են տեղավորվում։",
  remedy: "Մեծացրեք ծովը կամ նավ հանեք։",
  done: "Պահել",
} satisfies typeof en;
