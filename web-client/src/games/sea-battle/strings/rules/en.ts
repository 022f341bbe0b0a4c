export default {
  facts: [
    ["Players", "Two"],
    ["Equipment", "Two squared sheets and two pencils"],
    ["Length", "About ten minutes a round"],
  ],
  origin: {
    title: "A game for two pencils",
    text: [
      "Sea Battle began as a pencil game on squared paper, and in Russia it is still played that way, as Морской бой. The box with plastic pegs came later.",
      "Each player hides a fleet and then searches for the other's, one shot at a time. Sink the whole enemy fleet first and you win. A round takes about ten minutes.",
    ],
  },
  fleets: {
    title: "Seas and fleets",
    text: [
      "Your sea has ten columns, A to J, and ten rows, 1 to 10, so every cell has a name such as B7. A ship covers a straight run of cells, across or down. Before you play, choose one of two fleets.",
    ],
  },
  placing: {
    title: "Placing your ships",
    text: [
      "Your fleet starts in a random layout. If you like it, just press Ready; Shuffle deals another.",
      "To move a ship, drag it. Or tap it to lift it, then tap the water where its bow, the top or left end, should go. Tapping a lifted ship turns it. On a keyboard, the arrows move and Enter taps. A ship that would not fit stays where it was.",
      "Both players place at the same time. Ready is final, and shooting starts when both have pressed it.",
    ],
  },
  shooting: {
    title: "Shooting",
    text: [
      "The large sea is your opponent's: tap a cell to fire at it. The small sea is yours, with the shots fired at you. The latest shot on each is ringed.",
      "A hit earns another shot, and a miss passes the turn. You can also choose that every shot passes the turn.",
      "A hit doesn't tell you which ship you struck; a ship is shown only once it is sunk. With the notebook fleet the cells around it are then dotted, as nothing can lie there. A shot at a dotted cell, or one already shot, is refused and costs no turn.",
    ],
  },
  ending: {
    title: "Winning",
    text: [
      "The round goes to whoever first sinks every enemy ship, or whose opponent resigns. Both fleets are then shown. There are no draws.",
      "A match has 1, 3 or 5 rounds, and all of them are played. The first shot changes hands each round, and whoever wins more rounds takes the match.",
    ],
  },
  houseRules: {
    title: "House rules",
    text: [
      "Quick, Salvo and Storm are ready-made house rules. You can also make your own: a sea from 6×6 to 10×10, up to fifteen ships of one to five cells, and whether they may touch. A fleet that hardly fits its sea is refused.",
      "In a salvo game you pick several open cells, and they are fired together: three, or one for each of your ships afloat. Tap a picked cell again to give it up. The results are shown together, and the turn always passes.",
    ],
  },
  settings: {
    title: "Settings",
    head: ["Setting", "Default", "Other choices"],
    ships: "Ships",
    asFleet: "As in the fleet",
    ownShips: "Your own, up to 15",
    yesOrNo: "Yes · No",
  },
  ways: {
    title: "Who you can play",
    points: [
      "A bot, which knows only what you would know in its seat. Easy fires at random and forgets its hits. Medium searches alternate cells and finishes what it hits. Hard counts the ways in which ships could cover each cell. Expert weighs whole fleets.",
      "Someone beside you. A curtain hides the screen while the device changes hands for placing. After that, both seas show only shots and sunk ships.",
      "A friend anywhere, by sending a link. Or nobody: you can watch two bots.",
    ],
  },
  advice: {
    title: "Advice",
    points: [
      "Search on alternate cells, like one colour of a chessboard. No ship of two cells or more can slip between them.",
      "Finish a ship that you have hit before you search on. Two hits give you its line.",
      "In the notebook game, the four cells at the corners of a hit are always empty. They are not dotted for you, so remember them.",
      "Spread your own ships out, and keep them away from the edges, which careful players try first.",
      "Late in a round, look at which ships are left, and count where they still fit.",
    ],
  },
  ours: {
    title: "What we added",
    lead: "These are our own, not part of the traditional game.",
    points: [
      "If you set a clock, a player whose time runs out loses the round.",
      "The expert bot.",
      "House rules, salvos included.",
    ],
  },
  glossary: {
    title: "Glossary",
    terms: [
      ["Cell", "One square of a sea, named by its column and row."],
      ["Hit", "A shot that strikes a ship."],
      ["Miss", "A shot that falls in the water."],
      ["Sunk", "A ship that has been hit in every cell."],
      ["Bow", "A ship's top or left cell."],
      ["Round", "One battle, from placing the ships to sinking the last."],
    ],
  },
  captions: {
    notebook: "Notebook: ten ships, of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells. None may touch, even at a corner.",
    box: "Box: five ships, of 5, 4, 3, 3 and 2 cells. They may touch.",
    miss: "A miss at A5: a small white peg.",
    hit: "A hit at C2: a red peg on a yellow glow.",
    sunk: "Sunk at D2: a dark hull, with dots around it.",
    alternate: "Half the cells are enough to find every longer ship.",
    corners: "Notebook: no ship can lie at the corners of a hit.",
  },
};
