import type { Game } from "../../games/game";
import type { RuleSet } from "../../net/api";

/** The rules that a game always has, and its house rules. */
export function parted(game: Game, rules: RuleSet): [plain: RuleSet, house: RuleSet] {
  const part = (isPlain: boolean) => Object.entries(rules).filter(([key]) => key in game.defaults === isPlain);
  return [Object.fromEntries(part(true)), Object.fromEntries(part(false))];
}

const written = (rules: RuleSet) => JSON.stringify(rules, Object.keys(rules).sort());

/** The preset that has just the house rules of `rules`, if any has. */
export function presetOf(game: Game, rules: RuleSet) {
  return game.house?.presets().options.find(({ value }) => written(value) === written(parted(game, rules)[1]));
}
