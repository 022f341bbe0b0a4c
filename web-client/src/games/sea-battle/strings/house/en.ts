export default {
  sea: "Sea",
  touching: "Ships may touch",
  mayTouch: "Ships may touch.",
  mayNotTouch: "No two ships may touch.",
  shots: "Shots a turn",
  salvos: {
    off: { label: "One" },
    three: { label: "Three", hint: "A salvo: you pick three cells, and they are fired together." },
    ships_afloat: { label: "One per ship", hint: "A salvo: you pick a cell for each of your ships afloat." },
  },
  ofSize: (size: number) => `Ships of size ${size}:`,
  fewer: (size: number) => `Remove a ship of size ${size}`,
  more: (size: number) => `Add a ship of size ${size}`,
  tooBig: "These ships don't fit.",
  tooTight: "These ships hardly fit.",
  remedy: "Take a larger sea or fewer ships.",
  done: "Done",
};
