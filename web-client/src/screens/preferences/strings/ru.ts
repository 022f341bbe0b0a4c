import type en from "./en";

export default {
  aimFirst: "Сначала целиться",
  aimHint: "В «Морском бое» первое касание отмечает клетку, второе стреляет.",
  pace: "Темп ботов",
  paces: { slow: "Медленно", normal: "Обычно", fast: "Быстро" },
  theme: "Тема",
  themes: { auto: "Авто", light: "Светлая", dark: "Тёмная" },
} satisfies typeof en;
