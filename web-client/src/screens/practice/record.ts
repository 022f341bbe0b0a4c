/** What practice remembers of the player, as notes. `docs/player-api.md` lists their keys. */

import type { Game } from "../../games/game";
import { sidesOf } from "../../games/setup/levels";
import { notesOf, writeNote } from "../../session/player/notes";
import { highest, reach } from "../../session/player/progress";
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

export interface OwnMistake extends Item {
  /** From when it is offered. */
  due: number;
  /** Only its game reads this. */
  puzzle: unknown;
}

export const mistakes = new NotedList<OwnMistake>("mistake", 40);
/** One for each round. */
export const accuracies = new NotedList<Item & { percent: number }>("accuracy", 100);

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
