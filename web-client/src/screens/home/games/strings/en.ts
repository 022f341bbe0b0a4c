import { plurals } from "../../../../i18n/plural";

const plural = plurals("en");

export default {
  title: "Your games",
  standings: {
    yourTurn: "Your turn",
    draw: "Offers a draw",
    takeback: "Asks to take back",
    next_round: "Ready for the next round",
    rematch: "Wants a rematch",
    betweenRounds: "Between rounds",
    shared: "On this device",
    theirTurn: "Their turn",
    invited: "Waiting for your friend",
    seeking: "Waiting for an opponent",
    finished: "Finished",
  },
  won: "You won",
  lost: "You lost",
  drawn: "A draw",
  calledOff: "No result",
  score: (near: number, far: number) => `${near}–${far}`,
  justNow: "just now",
  ago: {
    minutes: (count: number) => `${count} min ago`,
    hours: (count: number) => plural(count, { one: "# hour ago", other: "# hours ago" }),
    days: (count: number) => plural(count, { one: "# day ago", other: "# days ago" }),
  },
  unread: "New message",
  all: (count: number) => `Show all ${count}`,
  fewer: "Show fewer",
  remove: (game: string) => `Remove from the list: ${game}`,
  removed: "Removed",
  undo: "Undo",
  send: {
    title: "Take your games to another device",
    text: "This link brings the online games that you have now, and works for 30 days. Keep it to yourself: whoever has it plays as you.",
  },
  paste: {
    title: "Bring your games here",
    text: "Where your games are now, choose “Take your games to another device” on the home page, and paste its link here.",
  },
  brought: (count: number) =>
    plural(count, { one: "# game is now on this device too.", other: "# games are now on this device too." }),
  deadLink: "That private link is cut short or has expired. Make a new one on the other device.",
  forget: {
    title: "Forget this device",
    text: "Your seats, matches, name and settings are erased from this browser. Games that you have not taken to another device can't be played on.",
    action: "Forget",
  },
};
