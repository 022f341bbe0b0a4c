import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { stored } from "../../platform/storage";
import { Icon } from "../../ui/Icon";
import type { HelpProps } from "../game";
import type { BaghChal } from ".";
import { engine } from "./engine";
import { OPENING } from "./study/study";

/** What the board draws for a player who is being helped. Both are empty unless `Help` is on the page. */
export const hinted = signal<string | undefined>(undefined);
export const endangered = signal<string[]>([]);

const warning = stored("danger-marks", false);

export function Help({ table, active, tell, moves }: HelpProps<BaghChal>): JSX.Element {
  const { view, turn, rules } = table;
  const danger = warning.value ? view.threatened : null;
  const asked = useRef<symbol>(null);

  useLayoutEffect(() => {
    endangered.value = danger ?? [];
    return () => {
      endangered.value = [];
    };
  }, [danger]);

  useEffect(
    () => () => {
      asked.current = null;
      hinted.value = undefined;
    },
    [turn, active],
  );

  async function hint(): Promise<void> {
    if (!active) return;
    const asking = Symbol();
    asked.current = asking;
    tell(t("bagh-help-thinking"));
    try {
      const played = (await moves()).frames.flatMap(({ move }) => move ?? []);
      const analysis = await engine.analysis(rules.start ?? OPENING, played, rules.repetition);
      const move = analysis.moves[0]?.move;
      if (asked.current !== asking || !move) return;
      hinted.value = move;
      const advice = t("bagh-help-tryMove", { move });
      tell(analysis.sacrifice ? `${advice} ${t("bagh-help-sacrifice")}` : advice);
    } catch (error) {
      if (asked.current === asking) tell(failureText(failureOf(error)));
    }
  }

  function toggleWarning(): void {
    warning.set(!warning.value);
    tell(warning.value ? t("bagh-help-dangerOn") : t("bagh-help-dangerOff"));
  }

  return (
    <>
      <button type="button" class="button quiet" aria-disabled={!active} onClick={hint}>
        <Icon name="bulb" />
        {t("bagh-help-hint")}
      </button>
      <button type="button" class="button quiet danger-switch" aria-pressed={warning.value} onClick={toggleWarning}>
        <Icon name="warning" />
        {t("bagh-help-danger")}
      </button>
    </>
  );
}
