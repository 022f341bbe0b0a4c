export default {
  name: "Bagh-Chal",
  tagline: "Four tigers hunt, and twenty goats close in. The old game of Nepal.",
  repetition: "Repeating a position",
  forbid: { label: "Forbidden", hint: "Once all goats are placed, no position may come back." },
  draw: { label: "Draws", hint: "The same position for the third time draws the round." },
  playAs: "Play as",
  playsAs: (name: string) => `${name} plays as`,
  goats: "Goats",
  tigers: "Tigers",
  either: "Either",
};
