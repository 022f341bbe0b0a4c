import { stored } from "../../platform/storage";
import { ownStrength } from "../../session/player/ladder";
import type { BySeat, First, Level, NewRoom, Opponent, TimeControl } from "../../wire";
import type { Game, RuleSet } from "../game";
import { PER_MOVE, WHOLE_ROUND } from "./clocks";
import { strengthsOf } from "./levels";

export const OPPONENTS = ["bot", "local", "friend"] as const;

const CLOCKS = { off: undefined, ...WHOLE_ROUND, ...PER_MOVE };

export interface Settings {
  opponent: (typeof OPPONENTS)[number];
  /** Null follows the player's results. */
  strength: number | null;
  rules: RuleSet;
  rounds: number;
  first: First;
  clock: keyof typeof CLOCKS | "custom";
  custom: TimeControl;
  /** Of two players on one device. */
  names: BySeat<string>;
}

/** An earlier release stored a `level` in place of a strength. */
const remembered = stored<Record<string, Partial<Settings> & { level?: Level }>>("settings", {});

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
  const strength = last.strength === undefined ? last.level && game.ladder[last.level] : last.strength;
  return {
    opponent: oneOf(OPPONENTS, last.opponent, "bot"),
    strength: oneOf<number | null>(strengthsOf(game), strength, null),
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

/** The side is drawn here, since the bot's strength depends on it. */
function followingBot(game: Game, first: First): Partial<NewRoom> {
  if (!game.sides) return { strength: ownStrength(game.id, 0) };
  const movesFirst = first === "random" ? Math.random() < 0.5 : first === "host";
  return { first: movesFirst ? "host" : "guest", strength: ownStrength(game.id, movesFirst ? 0 : 1) };
}

/** The settings of last time, but for those given `instead`. */
export function newRoom(game: Game, opponent: Opponent, hostName: string, instead: Partial<NewRoom> = {}): NewRoom {
  const { strength, rules, rounds, first, clock, custom, names } = settingsFor(game);
  const given = (name: string) => name.trim() || undefined;
  const particulars = {
    bot: { strength: strength ?? undefined },
    bots: { strength: strength ?? undefined, clock: undefined },
    local: { name: given(names[0]), guest_name: given(names[1]) },
    friend: { name: given(hostName) },
  };
  const control = clock === "custom" ? custom : CLOCKS[clock];
  const room = { game: game.id, opponent, rules, rounds, first, clock: control, ...particulars[opponent], ...instead };
  return opponent === "bot" && !room.strength ? { ...room, ...followingBot(game, room.first) } : room;
}
