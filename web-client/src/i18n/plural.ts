import type { Language } from "./catalogue";
import { numeral } from "./digits";

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `plurals("en")(2, { one: "# ship", other: "# ships" })` is "2 ships". */
export function plurals(language: Language): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace("#", numeral(count, language));
}
