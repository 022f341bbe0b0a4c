export default {
  steps: {
    fleet: {
      title: "Hide your fleet",
      text: "Ships lie across or down, and may not touch, even at a corner. Tap one that breaks this rule.",
      moral: "A game deals you a legal fleet. Move it about if you like, then press Ready.",
    },
    fire: {
      title: "Fire",
      text: "This is your opponent's sea, with their ships hidden in it. Tap any cell.",
      moral: "A white peg is a miss, and the turn passes. Sink their whole fleet first to win.",
    },
    hit: {
      title: "Follow a hit",
      text: "A red peg is a hit, and earns another shot. The ship isn't sunk, so fire where the rest may be.",
      moral: "The rest of a ship is always right beside a hit: above, below, left or right.",
    },
    sink: {
      title: "Sink it",
      text: "Two hits show which way the ship lies. Finish it.",
      moral: "A sunk ship is shown whole. The cells around it are dotted, as no ship can be there.",
    },
    corners: {
      title: "Corners are empty",
      text: "Ships are straight and never touch. Tap a cell next to this hit that can hold no ship.",
      moral: "All four corners of a hit are empty. Never spend a shot on them.",
    },
    hunt: {
      title: "Hunt on every other cell",
      text: "A ship of two cells or more covers both colours of a chessboard. Carry on this pattern.",
      moral: "Half the cells are enough to find every ship but those of one cell.",
    },
    room: {
      title: "Count the room",
      text: "Only a ship of four cells is left. Fire at the one cell that it must cover, wherever it lies.",
      moral: "Late in a round, ask where each ship that is left still fits.",
    },
  },
  themes: { wounded: "Finish a ship", largest: "Room for the largest", crowded: "Ships in the way" },
  find: "Which open cell is certain to hold a ship? Ships never touch, even at a corner.",
  proven: {
    wounded: (cell: string) => `However the ships lie around the hits, one of them covers ${cell}.`,
    largest: (cell: string) => `Wherever the largest ship fits, it covers ${cell}.`,
    crowded: (cell: string) => `The ships leave each other so little room that one always covers ${cell}.`,
  },
  refuted: (cell: string) => `The ships could lie like this, with ${cell} empty.`,
  tryAgain: "Try another cell.",
  answer: (cell: string) => `Tap ${cell}.`,
  afloat: "Still afloat:",
};
