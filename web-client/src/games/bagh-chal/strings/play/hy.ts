import type en from "./en";

export default {
  board: "Խաղատախտակ",
  point: { goat: "այծ", tiger: "վագր", empty: "դատարկ" },
  trapped: "Փակված",
  sides: { goats: "Այծեր", tigers: "Վագրեր" },
  youPlay: { goats: "Դուք՝ այծերը", tigers: "Դուք՝ վագրերը" },
  goal: { goats: "Փակել 4 վագրին", tigers: "Որսալ 5 այծ" },
  inHand: (count) => `Ձեռքում՝ ${count}`,
  captured: (count, goal) => `Որսված՝ ${goal}-ից ${count}`,
  figures: { placed: "Դրված այծեր", captured: "Որսված այծեր", trapped: "Փակված վագրեր" },
  howToStart: { goats: "Այծ դնելու համար հպեք դատարկ կետին։", tigers: "Հպեք վագրին՝ տեսնելու, թե ուր կարող է գնալ։" },
  mayGo: (from, points) => `${from}-ից կարելի է գնալ ${points.join(", ")}։`,
  mayGoHere: "Ընտրված խաղաքարը կարող է գալ այստեղ",
  chooseFirst: { goats: "Բոլոր այծերը դրված են։ Ընտրեք, թե որը շարժել։", tigers: "Նախ ընտրեք վագրին։" },
  stuck: { goats: "Այդ այծը գնալու տեղ չունի։", tigers: "Այդ վագրը փակված է։" },

  placed: (point) => `Այծը դրվեց ${point} կետում։`,
  lastPlaced: (point) => `Վերջին այծը դրվեց ${point} կետում։ Այժմ այծերը քայլում են։`,
  stepped: {
    goat: (from, to) => `Այծը ${from}-ից գնաց ${to}։`,
    tiger: (from, to) => `Վագրը ${from}-ից գնաց ${to}։`,
  },
  jumped: (from, to, goat) => `Վագրը ${from}-ից ցատկեց ${to} և որսաց ${goat}-ի այծին։`,
  tigersTrapped: (count) => `${count} վագր փակված է։`,

  help: {
    hint: "Հուշում",
    danger: "Վտանգ",
    thinking: "Փնտրում ենք լավ քայլ…",
    tryMove: (move) => `Փորձեք ${move}։`,
    inDanger: "Վագրը կարող է որսալ այս այծին",
    dangerOn: "Այծերը, որոնց վագրը կարող է որսալ, այժմ նշվում են։",
    dangerOff: "Վտանգված այծերն այլևս չեն նշվում։",
  },
  endings: {
    goats_captured: "Վագրերը որսացին հինգ այծ։",
    tigers_trapped: "Չորս վագրն էլ փակված են։",
    goats_trapped: "Այծերն այլևս քայլ չունեն։",
    barred: {
      goats: "Կրկնության կանոնն արգելում է այծերի մնացած բոլոր քայլերը։",
      tigers: "Կրկնության կանոնն արգելում է վագրերի մնացած բոլոր քայլերը։",
    },
    repetition: "Նույն դիրքը կրկնվեց երեք անգամ։",
    no_progress: "200 քայլի ընթացքում ոչ մի այծ չդրվեց ու չորսվեց։",
  },
  refusals: {
    repetition: "Կրկնության կանոնն արգելում է այդ քայլը. այն կվերադարձնի նախկին դիրքը։",
    occupied: "Այդ կետը զբաղված է։",
    must_place: "Այծերը չեն քայլում, մինչև բոլոր քսանը չդրվեն։",
    none_in_hand: "Դնելու այծ չկա։ Խաղաքարը տարեք մի կետից մյուսը։",
    not_your_piece: "Դա ձեր խաղաքարը չէ։",
    unreachable: "Այդ խաղաքարը գծով մեկ քայլում այնտեղ չի հասնի։",
  },
} satisfies typeof en;
