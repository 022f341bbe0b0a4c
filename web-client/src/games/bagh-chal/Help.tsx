import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n";
import { stored } from "../../platform/storage";
import { Icon } from "../../ui/Icon";
import { HintButton } from "../board/HintButton";
import type { HelpProps } from "../game";
import type { BaghChal } from ".";
import { engine } from "./engine";
import { OPENING } from "./study/study";

/** What the board draws for a player who is being helped. Both are empty unless `Help` is on the page. */
export const hinted = signal<string | undefined>(undefined);
export const endangered = signal<string[]>([]);

const warning = stored("danger-marks", false);

export function Help({ table, active, tell, moves, onHinted }: HelpProps<BaghChal>): JSX.Element {
  const { view, turn, rules } = table;
  const danger = warning.value ? view.threatened : null;

  useLayoutEffect(() => {
    endangered.value = danger ?? [];
    return () => {
      endangered.value = [];
    };
  }, [danger]);

  /** The analysis board's best move, which unlike the engine's own hint has the server's tables where it can. */
  async function find() {
    const played = (await moves()).frames.flatMap(({ move }) => move ?? []);
    const analysis = await engine.analysis(rules.start ?? OPENING, played, rules.repetition);
    const move = analysis.moves[0]?.move;
    const advice = t("bagh-help-tryMove", { move: move ?? "" });
    return { mark: move, text: analysis.sacrifice ? `${advice} ${t("bagh-help-sacrifice")}` : advice };
  }

  function toggleWarning(): void {
    warning.set(!warning.value);
    tell(warning.value ? t("bagh-help-dangerOn") : t("bagh-help-dangerOff"));
  }

  return (
    <>
      <HintButton turn={turn} active={active} tell={tell} onHinted={onHinted} shown={hinted} find={find} />
      <button type="button" class="button quiet danger-switch" aria-pressed={warning.value} onClick={toggleWarning}>
        <Icon name="warning" />
        {t("bagh-help-danger")}
      </button>
    </>
  );
}
