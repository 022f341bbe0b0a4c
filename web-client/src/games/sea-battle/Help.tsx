import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../i18n";
import type { SeaBattleHint } from "../../wire";
import { HintButton } from "../board/HintButton";
import type { HelpProps } from "../game";
import type { SeaBattle } from ".";
import { isPlacing } from "./chart";

/** The cells that the opponent's sea marks for a player who has asked. */
export const hinted = signal<string[] | undefined>(undefined);

export function Help({ table, hint, ...help }: HelpProps<SeaBattle>): JSX.Element | null {
  async function find() {
    const { cells, chances } = (await hint()) as SeaBattleHint;
    const advice = { cells: cells.join(", "), count: cells.length, percent: chances[0] ?? 0 };
    return { mark: cells, text: t("sea-hint", advice) };
  }
  return isPlacing(table.view) ? null : <HintButton {...help} turn={table.turn} shown={hinted} find={find} />;
}
