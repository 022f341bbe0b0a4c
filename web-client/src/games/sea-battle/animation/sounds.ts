import { sound, type Voice } from "../../../platform/sounds";
import type { SeaView } from "../../../wire";
import { markAt } from "../chart";

const GUN: Voice[] = [
  ["triangle", 150, 50, 0.14],
  ["noise", 1600, 300, 0.1],
  ["sine", 1500, 700, 0.3, 0.03],
];

const BLAST: Voice[] = [
  ["triangle", 170, 45, 0.4],
  ["sawtooth", 90, 30, 0.25],
  ["noise", 2400, 120, 0.55],
];

const BUBBLES = [260, 340, 220, 400, 300].map((hz, index): Voice => ["sine", hz, hz * 2, 0.08, 0.6 + index * 0.11]);

const LANDINGS = {
  miss: [
    ["sine", 420, 130, 0.1],
    ["noise", 3200, 500, 0.45, 0.02],
  ],
  hit: BLAST,
  sunk: [...BLAST, ["noise", 1400, 70, 1, 0.15], ["sawtooth", 75, 38, 0.9, 0.25], ...BUBBLES],
} satisfies Record<string, Voice[]>;

/** Milliseconds on and off. A blow to one's own ship is felt more than one that is dealt. */
const TREMORS = {
  far: { hit: [25], sunk: [40, 50, 90] },
  near: { hit: [80], sunk: [110, 50, 240] },
};

export function soundGun(): void {
  sound({ voices: GUN });
}

/** The loudest of a turn's results. Only a player, who has a `place`, feels it. */
export function soundLanding(sea: SeaView, cells: string[], place: "far" | "near" | null): void {
  const marks = cells.map((cell) => markAt(sea, cell));
  const worst = (["sunk", "hit"] as const).find((mark) => marks.includes(mark));
  sound({ voices: LANDINGS[worst ?? "miss"], buzz: worst && place ? TREMORS[place][worst] : undefined });
}
