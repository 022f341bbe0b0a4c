/** What practice remembers of the player, as notes. `docs/player-api.md` lists their keys. */

import type { Game } from "../../games/game";
import { sidesOf } from "../../games/setup/levels";
import { stored } from "../../platform/storage";
import { isLocal } from "../../session/ids";
import type { LadderSide } from "../../session/player/ladder";
import { notesOf, writeNote } from "../../session/player/notes";
import { highest, reach } from "../../session/player/progress";
import type { BotRound, GameId, Id } from "../../wire";
import { firstSkill, PUZZLES_IN_A_TURN, skillAfter, type Turn } from "./choices";
import { type Item, itemsIn, slotFor } from "./slots";

/** For each game, a list of at most `size` items. */
class NotedList<T extends Item> {
  constructor(
    private readonly name: string,
    private readonly size: number,
  ) {}

  /** The earliest first. */
  all(game: Game): T[] {
    return itemsIn(this.slots(game));
  }

  put(game: Game, item: T): void {
    writeNote(null, this.key(game, slotFor(item.id, this.slots(game))), item);
  }

  remove(game: Game, id: number): void {
    for (const [slot, item] of this.slots(game).entries()) {
      if (item?.id === id) writeNote(null, this.key(game, slot), null);
    }
  }

  private key(game: Game, slot: number): string {
    return `${this.name}:${game.id}:${slot}`;
  }

  private slots(game: Game): (T | null)[] {
    const notes = notesOf(null);
    return Array.from({ length: this.size }, (_, slot) => (notes[this.key(game, slot)]?.[1] ?? null) as T | null);
  }
}

interface OwnMistake extends Item {
  /** From when it is offered. */
  due: number;
  /** Only its game reads this. */
  puzzle: unknown;
}

export const mistakes = new NotedList<OwnMistake>("mistake", 40);
/** One for each round. */
export const accuracies = new NotedList<Item & { percent: number }>("accuracy", 100);

type Score = Record<BotRound["result"], number>;

const NO_ROUNDS: Score = { won: 0, drawn: 0, lost: 0 };
/** Names this device in the keys of its scores. */
const deviceTag = stored("score-tag", "");

/** Against the bots, on all the player's devices. */
export function scoreOf(game: GameId, side: LadderSide): Score {
  const parts = Object.entries(notesOf(null)).filter(([key]) => key.startsWith(`score:${game}:${side}:`));
  const total = (result: keyof Score) => parts.reduce((sum, [, [, part]]) => sum + (part as Score)[result], 0);
  return { won: total("won"), drawn: total("drawn"), lost: total("lost") };
}

export function roundsWith(game: GameId, side: LadderSide): number {
  const { won, drawn, lost } = scoreOf(game, side);
  return won + drawn + lost;
}

/**
 * Each device scores its local matches in a note of its own, so two that play while apart lose nothing. Matches on the
 * server share one note, so a round that two devices see end at the same moment counts once.
 */
export function addToScore(game: GameId, side: LadderSide, result: keyof Score, room: Id): void {
  deviceTag.update((tag) => tag || Math.random().toString(36).slice(2, 8));
  const key = `score:${game}:${side}:${isLocal(room) ? deviceTag.value : "server"}`;
  const [rounds, score] = (notesOf(null)[key] ?? [0, NO_ROUNDS]) as [number, Score];
  writeNote(null, key, { ...score, [result]: score[result] + 1 }, rounds + 1);
}

export function takeTurn(game: Game, turn: Turn): void {
  reach(`turn-${turn}`, game.id, Date.now());
}

export function skillIn(game: Game, theme: string): number {
  const skill = notesOf(null)[`skill:${game.id}:${theme}`]?.[1];
  if (typeof skill === "number") return skill;
  return firstSkill(Math.max(...sidesOf(game).map(({ side }) => highest(`beaten-${side}`, game.id))), game.ladder);
}

export function noteTried(game: Game, theme: string, atFirstTry: boolean): void {
  const tried = highest("tried", game.id) + 1;
  reach("tried", game.id, tried);
  writeNote(null, `skill:${game.id}:${theme}`, skillAfter(skillIn(game, theme), atFirstTry), tried);
  if (tried % PUZZLES_IN_A_TURN === 0) takeTurn(game, "puzzle");
}
