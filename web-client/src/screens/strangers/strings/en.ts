export default {
  looking: "Looking for an opponent…",
  terms: (game: string) =>
    `Nobody else is waiting just now. Whoever comes next plays you at one standard game of ${game}, with a clock.`,
  bot: "Play a bot meanwhile",
  givesWay: "The bot gives way when a person comes.",
  stop: "Stop looking",
  meanwhile: "You are playing a bot until a person comes.",
  found: "An opponent has come.",
  off: {
    title: "No games with strangers here",
    text: "The host has turned them off. You can still invite a friend or play a bot.",
  },
  allow: { chat: "Allow typed messages", takeback: "Allow takebacks" },
  takesBoth: "It takes both of you.",
  allows: (name: string) => `${name} allows this.`,
  notYet: (name: string) => `${name} hasn't allowed this yet.`,
};
