export default {
  /** What the server sends, under the game's name and the opponent's. */
  notices: {
    joined: "Your friend has joined.",
    turn: "Your turn",
    low_time: "Your time is running out.",
    round_ended: "The round is over.",
    draw: "Offers a draw.",
    takeback: "Asks to take a move back.",
    next_round: "Is ready for the next round.",
    rematch: "Wants a rematch.",
  },
  obstacles: {
    plainHttp: "Notifications are off, because browsers allow them only over HTTPS and this site uses plain HTTP.",
    serverOff: "Whoever runs this server has switched notifications off.",
    homeScreen:
      "An iPhone or iPad notifies only from the Home Screen. Tap Share, then “Add to Home Screen”, and open Chautari from there. If your games are missing, choose “Bring your games here”.",
    unsupported: "This browser can't show notifications. If it is inside a chat app, continue in your usual browser.",
  },
  instead: "You and your friend can send each other this reminder after a move.",
  label: "Reminder",
  reminder: (link: string) => `It's your move: ${link}`,
};
