import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { Icon } from "../../ui/Icon";
import type { HelpProps } from "../game";

interface Props<Mark> extends Pick<HelpProps, "active" | "tell" | "onHinted"> {
  turn: number;
  /** What the board draws. It is cleared when the turn moves on. */
  shown: Signal<Mark | undefined>;
  find(): Promise<{ mark: Mark; text: string }>;
}

export function HintButton<Mark>({ turn, active, tell, onHinted, shown, find }: Props<Mark>) {
  const asked = useRef<symbol>(null);
  useEffect(
    () => () => {
      asked.current = null;
      shown.value = undefined;
    },
    [turn, active],
  );

  async function hint(): Promise<void> {
    if (!active) return;
    const asking = Symbol();
    asked.current = asking;
    tell(t("help-thinking"));
    try {
      const { mark, text } = await find();
      if (asked.current !== asking) return;
      shown.value = mark;
      tell(text);
      onHinted();
    } catch (error) {
      if (asked.current === asking) tell(failureText(failureOf(error)));
    }
  }

  return (
    <button type="button" class="button quiet" aria-disabled={!active} onClick={hint}>
      <Icon name="bulb" />
      {t("help-hint")}
    </button>
  );
}
