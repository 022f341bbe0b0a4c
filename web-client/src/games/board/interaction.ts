import { useEffect, useReducer, useState } from "preact/hooks";
import type { Table } from "../game";
import type { Spot } from "./coordinates";

/** A drag: the cell where it began, and how many cells it has moved, fractions included. */
export type Drag = { from: string; by: Spot };

type Resting = { is: "idle" } | { is: "lifted"; cell: string };

type Doing =
  | Resting
  /** A pointer is down on a piece. `by` is null until it has moved, and letting go returns to `before`. */
  | { is: "holding"; cell: string; by: Spot | null; before: Resting }
  | { is: "sent"; move: string };

const IDLE: Resting = { is: "idle" };

/** A selection, drag or sent move that is in progress on a board. It knows no rules, and is reset when `sceneOf` changes. */
export class Interaction {
  private doing: Doing = IDLE;
  private scene: string | undefined;

  constructor(private readonly changed: () => void) {}

  /** The piece that was chosen by a tap. */
  get lifted(): string | null {
    const resting = this.doing.is === "holding" ? this.doing.before : this.doing;
    return resting.is === "lifted" ? resting.cell : null;
  }

  get holding(): boolean {
    return this.doing.is === "holding";
  }

  get drag(): Drag | null {
    return this.doing.is === "holding" && this.doing.by ? { from: this.doing.cell, by: this.doing.by } : null;
  }

  /** The move that waits for its answer. */
  get sent(): string | null {
    return this.doing.is === "sent" ? this.doing.move : null;
  }

  /** Called while drawing, so it asks for no redraw. */
  see(scene: string): void {
    if (scene !== this.scene) this.doing = IDLE;
    this.scene = scene;
  }

  lift(cell: string): void {
    if (this.doing.is !== "sent") this.become({ is: "lifted", cell });
  }

  hold(cell: string): void {
    const before = this.doing;
    if (before.is === "idle" || before.is === "lifted") this.become({ is: "holding", cell, by: null, before });
  }

  carry(by: Spot): void {
    if (this.doing.is === "holding") this.become({ ...this.doing, by });
  }

  letGo(): void {
    if (this.doing.is === "holding") this.become(this.doing.before);
  }

  /** Cancels the selection or drag. A move that was sent can't be cancelled. */
  cancel(): void {
    if (this.doing.is !== "sent") this.become(IDLE);
  }

  /** Shows `move` as on its way until `answer` comes. */
  async send<Answer>(move: string, answer: Promise<Answer>): Promise<Answer> {
    const sent: Doing = { is: "sent", move };
    this.become(sent);
    const answered = await answer;
    if (this.doing === sent) this.become(IDLE);
    return answered;
  }

  private become(doing: Doing): void {
    this.doing = doing;
    this.changed();
  }
}

/** Differs whenever what a board shows, or whether it may be played, does. */
export function sceneOf({ status, turn, viewer, view }: Table, active: boolean): string {
  return JSON.stringify([active, status, turn, viewer, view]);
}

export function useInteraction(scene: string): Interaction {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [interaction] = useState(() => new Interaction(redraw));
  interaction.see(scene);
  return interaction;
}

/** A little longer than the `shake` animation. */
const SHAKE_MS = 450;

/** The thing that has just been refused, for as long as it shakes. */
export function useShake<Thing>(): [shaking: Thing | null, shake: (thing: Thing) => void] {
  const [shaking, shake] = useState<Thing | null>(null);
  useEffect(() => {
    if (shaking === null) return undefined;
    const timer = setTimeout(() => shake(null), SHAKE_MS);
    return () => clearTimeout(timer);
  }, [shaking]);
  return [shaking, shake];
}
