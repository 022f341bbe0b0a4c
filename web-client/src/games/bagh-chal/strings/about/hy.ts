import type en from "./en";

export default {
  name: "Բագ Չալ",
  tagline: "Չորս վագր որս է անում, քսան այծ՝ շրջապատում։ Նեպալի հին խաղը։",
  repetition: "Դիրքի կրկնություն",
  forbid: { label: "Արգելված", hint: "Բոլոր այծերը դնելուց հետո ոչ մի դիրք չի կարող կրկնվել։" },
  draw: { label: "Ոչ-ոքի", hint: "Նույն դիրքը երրորդ անգամ՝ և պարտիան ոչ-ոքի է։" },
  playAs: "Ձեր կողմը",
  playsAs: (name) => `${name}․ կողմը`,
  goats: "Այծեր",
  tigers: "Վագրեր",
  either: "Որևէ մեկը",
} satisfies typeof en;
