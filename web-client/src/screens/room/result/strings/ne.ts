import type en from "./en";

export default { winner: "विजेता", share: "तस्बिर सेयर", drawn: (count) => `${count} बराबरी` } satisfies typeof en;
