import "./terms.css";
import type { Game, HouseRules, RuleSet } from "../../games/game";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import type { Lazy } from "../../ui/useLoaded";
import { usePart } from "../../ui/useLoaded";

/** The rules that a game always has, and its house rules. */
export function parted(game: Game, rules: RuleSet): [plain: RuleSet, house: RuleSet] {
  const part = (isPlain: boolean) => Object.entries(rules).filter(([key]) => key in game.defaults === isPlain);
  return [Object.fromEntries(part(true)), Object.fromEntries(part(false))];
}

export function hasHouseRules(game: Game, rules: RuleSet): boolean {
  return Object.keys(parted(game, rules)[1]).length > 0;
}

const written = (rules: RuleSet) => JSON.stringify(rules, Object.keys(rules).sort());

/** The preset that has just the house rules of `rules`, if any has. */
export function presetOf(game: Game, rules: RuleSet) {
  return game.house?.presets().options.find(({ value }) => written(value) === written(parted(game, rules)[1]));
}

export function Term({ label, value, hint }: { label: string; value: string | undefined; hint?: string | undefined }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
      {hint && <dd class="terms-hint">{hint}</dd>}
    </div>
  );
}

export function HouseTerms({ part, rules }: { part: Lazy<HouseRules>; rules: RuleSet }) {
  const { value, failure } = usePart(part);
  if (value) return <value.Terms rules={rules} />;
  return <Term label={failure ? failureText(failure) : t("common-loading")} value="" />;
}

/** A game's own settings, in the words in which they were chosen, as rows of a `dl.terms`. */
export function RuleTerms({ game, rules, onlyUnusual }: { game: Game; rules: RuleSet; onlyUnusual?: boolean }) {
  const house = hasHouseRules(game, rules) && game.house;
  return (
    <>
      {house && <Term label={house.presets().label} value={presetOf(game, rules)?.label ?? house.name()} />}
      {house && <HouseTerms part={house.part} rules={rules} />}
      {Object.entries(game.settings(rules)).map(([key, choice]) => {
        if (onlyUnusual && rules[key] === game.defaults[key]) return null;
        const option = choice?.options.find(({ value }) => value === rules[key]);
        return choice && <Term key={key} label={choice.label} value={option?.label} hint={option?.hint} />;
      })}
    </>
  );
}
