import { stored } from "../../platform/storage";
import type { BySeat, First, Level, NewRoom, Opponent, TimeControl } from "../../wire";
import type { Game, RuleSet } from "../game";
import { PER_MOVE, WHOLE_ROUND } from "./clocks";

export const OPPONENTS = ["bot", "local", "friend"] as const;
export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

const CLOCKS = { off: undefined, ...WHOLE_ROUND, ...PER_MOVE };

export interface Settings {
  opponent: (typeof OPPONENTS)[number];
  level: Level;
  rules: RuleSet;
  rounds: number;
  first: First;
  clock: keyof typeof CLOCKS | "custom";
  custom: TimeControl;
  /** Of two players on one device. */
  names: BySeat<string>;
}

const remembered = stored<Record<string, Partial<Settings>>>("settings", {});

function oneOf<T>(allowed: readonly T[], value: unknown, otherwise: T): T {
  return allowed.find((option) => option === value) ?? otherwise;
}

/** The settings of last time, less any that this release no longer offers. */
export function settingsFor(game: Game): Settings {
  const last = remembered.value[game.id] ?? {};
  const rules = Object.entries(game.settings(game.defaults)).map(([key, choice]) => [
    key,
    choice?.options.find(({ value }) => value === last.rules?.[key])?.value ?? game.defaults[key],
  ]);
  return {
    opponent: oneOf(OPPONENTS, last.opponent, "bot"),
    level: oneOf(LEVELS, last.level, "medium"),
    rules: { ...(game.house && last.rules), ...Object.fromEntries(rules) },
    rounds: oneOf(game.rounds, last.rounds, 1),
    first: oneOf(["host", "guest"] as const, last.first, "random"),
    clock: oneOf([...Object.keys(CLOCKS), "custom"] as Settings["clock"][], last.clock, "off"),
    custom: last.custom ?? { seconds: 600, increment: 0 },
    names: last.names ?? ["", ""],
  };
}

export function changeSettings(game: Game, change: Partial<Settings>): void {
  remembered.update((all) => ({ ...all, [game.id]: { ...all[game.id], ...change } }));
}

export function newRoom(game: Game, opponent: Opponent, hostName: string): NewRoom {
  const { level, rules, rounds, first, clock, custom, names } = settingsFor(game);
  const given = (name: string) => name.trim() || undefined;
  const particulars = {
    bot: { level },
    bots: { level, clock: undefined },
    local: { name: given(names[0]), guest_name: given(names[1]) },
    friend: { name: given(hostName) },
  };
  const control = clock === "custom" ? custom : CLOCKS[clock];
  return { game: game.id, opponent, rules, rounds, first, clock: control, ...particulars[opponent] };
}
