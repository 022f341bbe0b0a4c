import { useRef, useState } from "preact/hooks";
import type { Ship } from "../../wire";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";

const written = (ships: Ship[]) =>
  ships
    .map(({ bow, size, dir }) => bow + size + dir)
    .sort()
    .join();

/**
 * The player's ships, each keeping its index as it moves, and a way to change one that resolves with whether the
 * server agreed. A change shows at once, and is undone if it is refused. `dealt` differs whenever the layout has
 * changed in any other way.
 */
export function useLayout(
  stored: Ship[],
  act: BoardProps<SeaBattle>["act"],
): { ships: Ship[]; dealt: string; change(index: number, ship: Ship): Promise<boolean> } {
  const [proposed, setProposed] = useState<Ship[] | null>(null);
  const [accepted, setAccepted] = useState<Ship[]>([]);
  const settled = written(accepted) === written(stored) ? accepted : [...stored].sort((a, b) => b.size - a.size);
  const ships = proposed ?? settled;
  const dealt = useRef("");
  if (!proposed && settled !== accepted) dealt.current = written(stored);

  async function change(index: number, ship: Ship): Promise<boolean> {
    const layout = ships.map((old, at) => (at === index ? ship : old));
    setProposed(layout);
    const refusal = await act({ type: "arrange", ships: layout });
    if (!refusal) setAccepted(layout);
    setProposed((latest) => (latest === layout ? null : latest));
    return !refusal;
  }

  return { ships, dealt: dealt.current, change };
}
