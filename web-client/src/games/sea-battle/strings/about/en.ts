export default {
  name: "Sea Battle",
  tagline: "Hide your fleet, call your shots, and sink theirs first.",
  fleet: "Fleet",
  notebook: { label: "Notebook", hint: "Ten ships, and no two may touch." },
  box: { label: "Box", hint: "Five larger ships, which may touch." },
  afterHit: "After a hit",
  shootAgain: "Shoot again",
  pass: "Pass the turn",
  first: "Who shoots first",
  host: "Me",
  guest: "Opponent",
  random: "Random",
};
