import type { Strings } from "./en";

export default {
  failed: "Страница загрузилась не полностью. Проверьте связь и попробуйте снова.",
  tooOld: (browsers) => `Этот браузер слишком старый. Обновите его или откройте один из этих: ${browsers}.`,
} satisfies Strings;
