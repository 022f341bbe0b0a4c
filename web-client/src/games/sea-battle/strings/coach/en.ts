export default {
  moments: "Moments that mattered",
  noMoments: "No shot gave much away.",
  noneOfYours: "None of your shots gave much away.",
  theirMoments: "Where your opponent went wrong",
  instead: (cell: string, chance: string, best: string) => `${cell}: ${chance},\nbest ${best}`,
  shot: (number: number, name: string, result: string) => `Shot ${number}, ${name}: ${result}`,
  fired: "Shot",
  best: "Best",
  chance: "Chance of a ship, %",
  wasBest: "No cell was clearly better.",
  compared: (chance: string, cell: string, best: string) =>
    `Its chance was ${chance}, and that of ${cell} was ${best}.`,
  noShip: {
    touches_hit: (cell: string) => `${cell} could hold no ship: it would have touched one that was already hit.`,
    no_room: (cell: string) => `${cell} could hold no ship: the gap there was too small for any ship still afloat.`,
    no_fleet: (cell: string) =>
      `${cell} could hold no ship: the rest of the fleet could then not have fitted the hits and misses.`,
  },
  exact: "Exact: every fleet that fitted the earlier shots was counted.",
  estimate: "Estimated from a sample of the fleets that fitted the earlier shots.",
  wasted: "Shots where no ship could be",
  skillAndLuck: "Skill and luck",
  /** A null name is the reader. */
  betterAim: (name: string | null) => `${name ?? "You"} aimed better.`,
  evenAim: "Neither aimed clearly better.",
  luckier: (name: string | null, more: string, less: string) =>
    `${name ?? "You"} had the better luck: ${more} hits against ${less}.`,
  evenLuck: "Luck was about even.",
  rows: {
    shots: "Shots",
    hits: "Hits",
    blind: "firing blind",
    skill: "from skill",
    luck: "from luck",
    accuracy: "Accuracy",
  },
  howCounted:
    "Firing blind is what random shots would have hit. Skill is what the chosen cells added on average, and luck is the rest. Accuracy compares each shot's chance with the best one.",
};
