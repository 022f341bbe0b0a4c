const en = {
  explanation:
    "This match is only on this device. To share it, send it to the server with the players' names. Anyone with the link can then watch it.",
  upload: "Send and get a link",
  unfinished: "This match is only on this device. It can be shared once all its rounds are over.",
  done: "Anyone with this link can watch the match.",
  link: "Link to the replay",
};

export type Strings = typeof en;
export default en;
