import type en from "./en";

export default {
  name: "Ծովամարտ",
  tagline: "Թաքցրեք ձեր նավատորմը, նշան բռնեք և առաջինը խորտակեք մրցակցինը։",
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
