import type en from "./en";

export default { winner: "Հաղթող", share: "Կիսվել նկարով", drawn: (count) => `ոչ-ոքի՝ ${count}` } satisfies typeof en;
