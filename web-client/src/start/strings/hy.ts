import type { Strings } from "./en";

export default {
  failed: "Էջը լրիվ չբեռնվեց։ Ստուգեք կապը և կրկին փորձեք։",
  tooOld: (browsers) => `Այս դիտարկիչը չափից հին է։ Թարմացրեք այն կամ օգտվեք սրանցից մեկից՝ ${browsers}։`,
} satisfies Strings;
