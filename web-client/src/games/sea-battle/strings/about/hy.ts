import type en from "./en";

export default {
  name: "Ծովամարտ",
  tagline: "Թաքցրեք ձեր նավատորմը, նշան բռնեք և առաջինը խորտակեք մրցակցինը։",
  rules: "Կանոններ",
  presets: {
    classic: { label: "Հիմնական" },
    quick: { label: "Արագ", hint: "Չորս նավ 7×7 ծովում՝ մոտ երեք րոպե։" },
    salvo: { label: "Եռազարկ", hint: "Ամեն քայլում՝ երեք կրակոց միանգամից։" },
    storm: { label: "Մրրիկ", hint: "8×8 ծով և մեկ կրակոց ձեր ամեն մնացած նավի համար։" },
  },
  houseRules: "Սեփական կանոններ",
  fleet: "Նավատորմ",
  notebook: { label: "Տետրի", hint: "Տասը նավ, որոնք չեն կարող հպվել իրար։" },
  box: { label: "Տուփի", hint: "Հինգ ավելի մեծ նավ, որոնք կարող են հպվել։" },
  afterHit: "Դիպչելուց հետո",
  shootAgain: "Նորից կրակել",
  pass: "Փոխանցել հերթը",
  first: "Ով է առաջինը կրակում",
  host: "Ես",
  guest: "Մրցակիցը",
  random: "Պատահական",
} satisfies typeof en;
