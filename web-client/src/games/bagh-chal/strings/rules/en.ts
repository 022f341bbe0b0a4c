export default {
  facts: [
    ["Players", "Two"],
    ["Equipment", "A board of 25 points, 4 tigers and 20 goats"],
    ["Length", "10 to 20 minutes a round"],
  ],
  origin: {
    title: "The tiger's move",
    text: [
      "Bagh-Chal comes from Nepal, where its name, बाघ चाल, means “the tiger's move”. People play it on boards of brass, or with pebbles on lines scratched into a stone.",
      "The two sides are not alike. Four tigers hunt, and win by capturing five goats. Twenty goats can capture nothing, and win by hemming the tigers in.",
    ],
  },
  board: {
    title: "The board",
    text: [
      "Pieces stand on the 25 points where lines meet, named a1 to e5, and move only along the lines. Look closely: only every other point has diagonals.",
      "The goats move first, and the sides then take turns.",
    ],
  },
  moving: {
    title: "Moving",
    text: [
      "The goats begin off the board. Each turn, put one on any empty point. Only when all twenty are placed may a goat step along a line to the next point, if it is empty. Goats never jump.",
      "A tiger steps in the same way from the start. Or it jumps along a line over one neighbouring goat, to the empty point straight behind, and captures that goat. It jumps only once in a turn, and never has to.",
      "Tap a piece to see where it may go and then tap the point, or drag it there. On a keyboard, the arrows move and Enter taps.",
    ],
  },
  ending: {
    title: "Winning",
    text: [
      "The tigers win with their fifth capture. The goats win as soon as no tiger can step or jump, even with goats still in hand.",
    ],
  },
  repetition: {
    title: "No endless games",
    text: [
      "Once the last goat is placed, a traditional rule forbids any move that would bring back an earlier position. The board crosses such a move out.",
      "You can choose instead to allow these moves. The third time that a position comes up, the round is then drawn.",
    ],
  },
  matches: {
    title: "Matches",
    text: [
      "A match has from 1 to 5 rounds, and all of them are played. The players swap sides each round, and whoever wins more rounds takes the match. You may resign a round.",
      "Play a bot, someone beside you or a friend by link, or watch two bots.",
    ],
  },
  settings: { title: "Settings", head: ["Setting", "Default", "Other choices"] },
  advice: {
    title: "Advice",
    points: [
      "Goats: start on the edge, where a tiger has fewer ways to jump you, and grow inwards as one herd.",
      "Goats: before each move, look at the point behind every goat that stands next to a tiger.",
      "Goats: wall off an empty point or two that no tiger can reach. You will need the spare moves once all are placed.",
      "Tigers: stay apart, and on points with diagonals, where you have the most room.",
      "Tigers: threaten two goats at once. Only one can be saved.",
    ],
  },
  ours: {
    title: "Rules that are ours",
    lead: "Tradition leaves some things open. These are our own answers.",
    points: [
      "Goats that have no legal move lose.",
      "A position is where the pieces stand and which side is to move. Every position since the last goat was placed counts.",
      "A side whose every move is barred by the repetition rule loses.",
      "The choice of a draw at the third repetition.",
      "A round is also drawn by agreement, or after 200 moves in a row, 100 each, with no goat placed or captured. A winning move counts before any draw.",
      "Matches of 2 and 4 rounds, which give both players each side equally often.",
      "If you set a clock, a player whose time runs out loses the round.",
    ],
  },
  glossary: {
    title: "Glossary",
    terms: [
      ["Point", "A place where lines meet, named by its column and row."],
      ["In hand", "The goats that are still to be placed."],
      ["Step", "A move along a line to the next point."],
      ["Capture", "A tiger's jump over a goat, which leaves the board."],
      ["Trapped", "A tiger that can neither step nor jump."],
    ],
  },
  captions: {
    start: "At the start, a tiger stands on each corner.",
    step: "A step. No diagonal meets b3, so this tiger has four ways to go.",
    jump: "A jump from a1 to c3 captures the goat on b2.",
    trap: "A trap. Goats stand beside the tiger on a1, with another behind each of them.",
  },
};
