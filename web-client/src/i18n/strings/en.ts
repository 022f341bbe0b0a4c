const en = {
  site: { name: "Chautari", tagline: "Send a link and play. No sign-up." },
  visitor: {
    invitation: (host: string | null, game: string) => `${host ?? "A friend"} invites you to ${game}`,
  },
};

export type Strings = typeof en;
export default en;
