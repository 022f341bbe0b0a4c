export default {
  title: "Join with a code",
  unknown:
    "No open place has this code. Check its six letters and digits. If they are right, the place is taken or the entry is closed.",
  tooMany: "Too many wrong codes have come from this network. Wait a moment, or use the link.",
};
