import type en from "./en";

export default {
  aimFirst: "Նշան բռնել, հետո կրակել",
  aimHint: "Ծովամարտում առաջին հպումը նշում է վանդակը, երկրորդը՝ կրակում։",
  pace: "Բոտերի արագությունը",
  paces: { slow: "Դանդաղ", normal: "Սովորական", fast: "Արագ" },
  theme: "Տեսք",
  themes: { auto: "Ավտոմատ", light: "Բաց", dark: "Մուգ" },
} satisfies typeof en;
