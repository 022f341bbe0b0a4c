import type en from "./en";

export default {
  feedback: { wrong: "Դա չէ։", right: "Ճիշտ է։", solved: "Կեցցե՛ք։" },
  reveal: "Ցույց տալ",
  skip: "Բաց թողնել",
  lesson: {
    step: (number, steps) => `Դաս, մաս ${number} / ${steps}`,
    next: "Հաջորդը",
    leave: "Դուրս գալ դասից",
    finished: "Դուք պատրաստ եք խաղալու",
    whatNext: "Սկսեք հեշտ բոտից։ Պարտիայից հետո վերլուծումը ցույց կտա, թե ինչն էր կարելի ավելի լավ անել։",
  },
  puzzles: {
    daily: "Օրվա խնդիրը",
    dailyWaits: "Այսօր նույնն է բոլորի համար։",
    dailySolved: "Լուծված է։ Վաղը նորը կլինի։",
    numbered: (number) => `Խնդիր ${number}`,
    theme: "Թեմա",
    anyTheme: "Բոլորը",
    difficulty: "Բարդություն",
    difficulties: ["Հեշտ", "Միջին", "Բարդ"],
    solved: (solved, all) => `Լուծված է՝ ${all}-ից ${solved}`,
    kept: (solved, all) => `Ընդամենը՝ ${all}-ից ${solved}։ Ձեր առաջընթացը մնում է այս սարքում։`,
    start: "Լուծել",
    again: "Նորից լուծել",
    next: "Հաջորդը",
    share: "Կիսվել խնդրով",
    link: "Խնդրի հղումը",
  },
} satisfies typeof en;
