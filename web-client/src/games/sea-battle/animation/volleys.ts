import type { SeaView } from "../../../wire";
import { latestShots } from "../chart";

/** How long a shell is in the air, and how long the longest effect then lasts. `effects.css` keeps within both. */
export const FLIGHT_MS = 320;
const EFFECTS_MS = 1500;

/** After a longer leap, as in a replay or after a night's sleep, the sea is simply drawn as it is. */
const MOST_TURNS_SKIPPED = 3;

/** The shots of one turn. */
export interface Volley {
  serial: number;
  cells: string[];
  /** The sea with their results, once the server has told them. */
  sea?: SeaView;
  /** The flight is over. The volley lands only once the server's answer has come too. */
  down: boolean;
  landed: boolean;
}

export interface Cues {
  launched(volley: Volley): void;
  landed(volley: Volley): void;
}

/** `sent` has the cells that the viewer has just fired at, with no answer yet. */
type Moment = { sea: SeaView; turn: number; owner: number; sent: string[] };

/**
 * The shots on their way to one sea, and the sea as drawn meanwhile. Nothing queues: each volley has its own time, so
 * the drawing is never more than one flight behind, however quick the moves.
 */
export class VolleyAnimation {
  volleys: Volley[] = [];
  cues: Cues | undefined;
  /** The `serial` of the latest volley whose flight was animated. */
  flown: number | undefined;
  private truth: Moment | undefined;
  private held: SeaView | undefined;
  private serial = 0;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  constructor(private readonly changed: () => void) {}

  /** The sea before the first volley that is still in the air. */
  get behind(): SeaView | undefined {
    return this.volleys.some(({ sea, landed }) => sea && !landed) ? this.held : undefined;
  }

  /** Called while drawing, so it asks for no redraw. With `still`, a volley lands at once. */
  see(now: Moment, still: boolean): void {
    const before = this.truth;
    this.truth = now;
    const ahead = before ? now.turn - before.turn : 0;
    if (!before || before.owner !== now.owner || ahead < 0 || ahead > MOST_TURNS_SKIPPED) {
      this.clear();
      return;
    }

    const cells = latestShots(now.sea);
    if (ahead > 0 && cells.length > 0 && now.sea.last !== before.sea.last) {
      this.held = this.behind ?? before.sea;
      const own = this.volleys.find((volley) => !volley.sea && String(volley.cells) === String(cells));
      const volley = own ?? this.launch(cells, still);
      volley.sea = now.sea;
      if (volley.down) this.land(volley);
    }
    // A shot that was refused never lands.
    this.volleys = this.volleys.filter((volley) => volley.sea || String(volley.cells) === String(now.sent));
    if (now.sent.length > 0 && before.sent.length === 0) this.launch(now.sent, still);
  }

  clear(): void {
    this.timers.forEach(clearTimeout);
    this.timers.clear();
    this.volleys = [];
    this.flown = undefined;
  }

  private launch(cells: string[], still: boolean): Volley {
    const volley: Volley = { serial: ++this.serial, cells, down: still, landed: false };
    this.volleys = [...this.volleys, volley];
    if (still) return volley;
    this.flown = volley.serial;
    this.cues?.launched(volley);
    this.after(FLIGHT_MS, () => {
      volley.down = true;
      if (volley.sea) this.land(volley);
    });
    return volley;
  }

  private land(volley: Volley): void {
    volley.landed = true;
    this.held = volley.sea;
    this.cues?.landed(volley);
    this.after(EFFECTS_MS, () => {
      this.volleys = this.volleys.filter((other) => other !== volley);
    });
  }

  private after(ms: number, change: () => void): void {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      change();
      this.changed();
    }, ms);
    this.timers.add(timer);
  }
}
