import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { aimFirst } from "../../platform/preferences";
import { SETTLE_MS } from "../../ui/steady";
import type { SeaBattleAction, SeaView } from "../../wire";
import { sceneOf, useInteraction, useShake } from "../board/interaction";
import type { BoardProps } from "../game";
import type { SeaBattle } from ".";
import { aimAt } from "./aim";
import { type Mark, markAt } from "./chart";

export interface Gun {
  /** How many cells this turn takes. */
  shots: number;
  picked: string[];
  /** The cells that were fired at, until the server says what they struck. */
  sent: string[];
  /** The cell that has just been refused. */
  refused: string | null;
  tap(cell: string): void;
  /** Null until all the cells are picked. */
  fire: (() => void) | null;
}

export function shotAt(cells: string[], isSalvo: boolean): SeaBattleAction {
  return isSalvo ? { type: "salvo", cells } : { type: "shoot", cell: cells.join() };
}

/** Aiming and firing at the opponent's sea. */
export function useGun({ table, active, act, tell }: BoardProps<SeaBattle>, sea: SeaView): Gun {
  const scene = sceneOf(table, active);
  const interaction = useInteraction(scene);
  const [aimed, setAimed] = useState({ scene, picked: [] as string[] });
  const [refused, shake] = useShake<string>();
  const lastTap = useRef({ cell: "", at: 0 });
  const isSalvo = table.view.shots !== undefined;
  const shots = table.view.shots ?? 1;
  const picked = aimed.scene === scene ? aimed.picked : [];

  function fire(cells: string[]): void {
    setAimed({ scene, picked: [] });
    void interaction.send(cells.join(" "), act(shotAt(cells, isSalvo)));
  }

  function refuse(cell: string, mark: Mark): void {
    shake(cell);
    tell(t(mark === "dotted" ? "sea-refusals-dotted" : "sea-refusals-already_shot"));
  }

  function hold(cells: string[], tapped: string): void {
    setAimed({ scene, picked: cells });
    tell(
      cells.length < shots
        ? t("sea-picked", { cells: cells.join(", "), count: cells.length, left: shots - cells.length })
        : t("sea-aimed", { cells: cells.join(", "), last: tapped }),
    );
  }

  /** The second half of a double tap may confirm a shot, but neither gives a cell up nor meets a refusal. */
  function tap(cell: string): void {
    if (!active || interaction.sent) return;
    const doubled = cell === lastTap.current.cell && Date.now() - lastTap.current.at < SETTLE_MS;
    lastTap.current = { cell, at: Date.now() };
    const mark = markAt(sea, cell);
    const aim = aimAt(cell, picked, shots, aimFirst.value);
    if (!mark && aim.fires) fire(aim.picked);
    else if (doubled) return;
    else if (mark) refuse(cell, mark);
    else hold(aim.picked, cell);
  }

  const loaded = active && picked.length === shots;
  return {
    shots,
    picked,
    sent: interaction.sent?.split(" ") ?? [],
    refused,
    tap,
    fire: loaded ? () => fire(picked) : null,
  };
}
