/** The cells that a player has picked for this turn, and whether the last tap fires them. */
export type Aim = { picked: string[]; fires: boolean };

/**
 * What a tap on an open cell does when the turn takes `shots` cells. The tap that completes them fires, or with
 * `confirm` a second tap on that last cell does. A tap on any other picked cell gives it up.
 */
export function aimAt(cell: string, picked: string[], shots: number, confirm: boolean): Aim {
  if (picked.length === shots && picked.at(-1) === cell) return { picked, fires: true };
  if (picked.includes(cell)) return { picked: picked.filter((other) => other !== cell), fires: false };
  const next = [...picked.slice(0, shots - 1), cell];
  return { picked: next, fires: next.length === shots && !confirm };
}
