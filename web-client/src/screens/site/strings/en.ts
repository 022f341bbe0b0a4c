export default {
  about: {
    runs: "This site runs Chautari, free software for playing with friends. There are no accounts, adverts or trackers.",
    contact: "Who runs it",
    noContact: "Whoever runs this site has given no way to reach them.",
    kept: "What the server keeps",
    matches: "A match, with its names and chat, from its last change",
    invites: "An invite that nobody joined",
    addresses: "Each player's internet address, so that a rude visitor can be shut out",
    reports: "A report about a match",
    forEver: "No limit",
    who: "Anyone with a match's link can watch it. Its chat is seen only by the players and by whoever runs the site. An address that is shut out is kept until it is let in again.",
    device:
      "Your seats and settings are kept in this browser. The server keeps a sealed copy of your seats for 400 days, which only this browser's one cookie opens. If you turn notifications on, where to send them is kept with the match.",
  },
  report: {
    explanation:
      "Whoever runs this site will see this match's names and chat, and the players' internet addresses. Your opponent is not told.",
    label: "What happened? (optional)",
    send: "Send report",
    sent: "Thank you. Your report was sent.",
  },
  password: {
    title: "Password needed",
    explanation: "This site asks for a password to start a game. The friends you invite don't need it.",
    label: "Password",
    wrong: "That is not the password.",
    send: "Continue",
  },
};
