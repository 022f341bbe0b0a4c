import { plurals } from "../../../../i18n/plural";

const plural = plurals("en");

export default {
  board: "Board",
  point: { goat: "goat", tiger: "tiger", empty: "empty" },
  trapped: "Trapped",
  sides: { goats: "Goats", tigers: "Tigers" },
  youPlay: { goats: "You: the goats", tigers: "You: the tigers" },
  goal: { goats: "Trap all four tigers", tigers: "Capture five goats" },
  inHand: (count: number) => `In hand: ${count}`,
  captured: (count: number, goal: number) => `Captured: ${count} of ${goal}`,
  figures: { placed: "Goats placed", captured: "Goats captured", trapped: "Tigers trapped" },
  howToStart: { goats: "Tap any empty point to place a goat.", tigers: "Tap a tiger to see where it may go." },
  mayGo: (from: string, points: string[]) => `From ${from} you can go to ${points.join(", ")}.`,
  mayGoHere: "The chosen piece may go here",
  chooseFirst: { goats: "All goats are placed. Choose one to move.", tigers: "First choose a tiger to move." },
  stuck: { goats: "That goat has nowhere to go.", tigers: "That tiger is trapped." },

  placed: (point: string) => `A goat is placed on ${point}.`,
  lastPlaced: (point: string) => `The last goat is placed on ${point}. Now goats may step.`,
  stepped: {
    goat: (from: string, to: string) => `A goat steps from ${from} to ${to}.`,
    tiger: (from: string, to: string) => `A tiger steps from ${from} to ${to}.`,
  },
  jumped: (from: string, to: string, goat: string) => `A tiger jumps from ${from} to ${to} and captures ${goat}!`,
  tigersTrapped: (count: number) => plural(count, { one: "# tiger is trapped.", other: "# tigers are trapped." }),

  help: {
    hint: "Hint",
    danger: "Danger",
    thinking: "Looking for a good move…",
    tryMove: (move: string) => `Try ${move}.`,
    inDanger: "A tiger could jump this goat",
    dangerOn: "Goats that a tiger could jump are now marked.",
    dangerOff: "Goats in danger are no longer marked.",
  },
  endings: {
    goats_captured: "The tigers captured five goats.",
    tigers_trapped: "All four tigers are trapped.",
    goats_trapped: "The goats have no move left.",
    barred: {
      goats: "The repetition rule bars every move that the goats have left.",
      tigers: "The repetition rule bars every move that the tigers have left.",
    },
    repetition: "The same position came up three times.",
    no_progress: "200 moves passed with no goat placed or captured.",
  },
  refusals: {
    repetition: "The repetition rule bars that move: it would bring back an earlier position.",
    occupied: "That point is taken.",
    must_place: "Goats can't step until all twenty are placed.",
    none_in_hand: "There is no goat to place. Move a piece from one point to another.",
    not_your_piece: "That is not one of your pieces.",
    unreachable: "That piece can't get there in one move along a line.",
  },
};
