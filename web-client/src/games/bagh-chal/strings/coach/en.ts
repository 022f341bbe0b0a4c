export default {
  moments: "Moments that mattered",
  noMoments: "The coach found no mistake in this round.",
  noneOfYours: "The coach found no mistake in your moves.",
  theirMoments: "Where your opponent went wrong",
  gifts: "Goats given away",
  tryAgain: "Try again from here",
  why: {
    capture: (tiger: string, goat: string) => `This lets the tiger on ${tiger} take ${goat}.`,
    forced_capture: (goat: string) => `After this, the tigers can force a capture on ${goat}.`,
    missed_capture: (tiger: string, goat: string) => `The tiger on ${tiger} could have taken ${goat}.`,
    missed_threat: "The tigers could have forced a capture.",
    trapped: (tigers: string[]) =>
      `This lets the goats trap the ${tigers.length > 1 ? "tigers" : "tiger"} on ${tigers.join(", ")}.`,
    missed_trap: "The goats could have trapped all four tigers.",
  },
  otherTurns: "Other turning points",
  start: "The start",
  move: (number: number, move: string) => `Move ${number}: ${move}`,
  played: (move: string) => `Played: ${move}`,
  better: (move: string) => `Better: ${move}`,
  exact: {
    kind: {
      slip: "A goat given away",
      win_to_draw: "Win to draw",
      draw_to_loss: "Draw to loss",
      win_to_loss: "Win to loss",
    },
    verdict: {
      slip: "This gave a goat away, but the result holds.",
      win_to_draw: "This let a win slip to a draw.",
      draw_to_loss: "This turned a draw into a loss.",
      win_to_loss: "This turned a win into a loss.",
    },
    betterWas: (move: string) => `Better was ${move}.`,
    standing: {
      goats: "With best play from here, the goats win.",
      tigers: "With best play from here, the tigers win.",
      neither: "With best play from here, it is a draw.",
    },
    basis: "Exact: worked out to the end of the game.",
  },
  /** The same things, said as the guesses that they are. */
  estimate: {
    kind: {
      slip: "A goat given away",
      win_to_draw: "Maybe a missed win",
      draw_to_loss: "Maybe a losing move",
      win_to_loss: "Maybe win to loss",
    },
    verdict: {
      slip: "This gave a goat away, but the result seems to hold.",
      win_to_draw: "This may have let a win slip.",
      draw_to_loss: "This may have been a losing move.",
      win_to_loss: "This may have turned a win into a loss.",
    },
    betterWas: (move: string) => `It seems that ${move} was better.`,
    standing: {
      goats: "The goats now seem to be winning.",
      tigers: "The tigers now seem to be winning.",
      neither: "Neither side seems to be winning.",
    },
    basis: "An estimate, from looking some moves ahead.",
  },
  graph: "Who stood better",
  graphLabel: "A graph of who stood better after each move",
  graphKey: "A solid line is exact and a dashed one an estimate. Dots mark the turning points.",
};
