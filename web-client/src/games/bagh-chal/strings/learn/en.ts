import { plurals } from "../../../../i18n/plural";

const plural = plurals("en");

export default {
  steps: {
    place: {
      title: "Goats come one at a time",
      text: "Four tigers face twenty goats. The goats begin off the board. Tap any empty point to place one.",
      moral: "The goats place one each turn, and can't move until all twenty are down.",
    },
    step: {
      title: "Tigers walk along the lines",
      text: "Now be the tigers. Tap one, then a point next to it.",
      moral: "One step a turn, along a line. Only some points have diagonal lines.",
    },
    jump: {
      title: "Tigers capture by jumping",
      text: "A tiger jumps over a goat beside it, to the empty point straight behind. Capture the goat.",
      moral: "One goat a turn, and a tiger never has to jump. Goats can't jump at all.",
    },
    block: {
      title: "Save the goat",
      text: "The tiger on c1 is about to jump the goat on c2. Place a goat where it would land.",
      moral: "With no empty point behind a goat, there is no jump. Goats are safe together.",
    },
    edge: {
      title: "Start from the edge",
      text: "No tiger can jump off the board. Place the first goat in the middle of an edge.",
      moral: "There it can be jumped only along the edge. Grow your herd from the edges inward.",
    },
    fork: {
      title: "Five captures win",
      text: "The tigers need one more goat. Step to where you attack two at once, then take one.",
      moral: "The goats could save only one. With their fifth capture, the tigers win.",
    },
    trap: {
      title: "Trap a tiger",
      text: "The tiger on a1 has just one move left, a jump. Place a goat to shut it in.",
      moral: "It can neither step nor jump. It stays trapped for as long as those goats stand there.",
    },
    win: {
      title: "Trap all four to win",
      text: "All goats are placed, so now they step. Fill c1 with a goat whose own point no tiger can reach.",
      moral: "No tiger can move, so the goats win.",
    },
  },
  themes: { trap: "Trap the tigers", save: "Save the goat", capture: "Force a capture" },
  youPlay: { goats: "You play the goats.", tigers: "You play the tigers." },
  find: {
    trap: (moves: number) =>
      plural(moves, { one: "Trap all four tigers with one move.", other: "Trap all four tigers in # moves." }),
    capture: (moves: number) => `Capture a goat in ${moves} moves, whatever the goats do.`,
    save: () => "Only one move loses no goat. Find it.",
  },
  reached: {
    win: { goats: "With best play, the goats now win.", tigers: "With best play, the tigers now win." },
    draw: { goats: "The goats hold the draw.", tigers: "The tigers hold the draw." },
  },
  goOn: "Find the next move.",
  tryAgain: "Try another move.",
  forced: "Now the tigers can force a capture.",
  punished: (tiger: string, goat: string) => `The tiger on ${tiger} takes ${goat}.`,
  answer: (move: string) => `Play ${move}.`,
};
