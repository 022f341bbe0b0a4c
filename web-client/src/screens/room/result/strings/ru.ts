import type en from "./en";

export default {
  winner: "Победитель",
  share: "Отправить картинку",
  drawn: (count) => `ничьих: ${count}`,
} satisfies typeof en;
