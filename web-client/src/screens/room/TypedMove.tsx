import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { Refusal } from "../../wire";
import type { Sitting } from "./sitting";
import { whyNoMove } from "./words";

export const TYPED_MOVE_ID = "typed-move";

interface Props extends Sitting {
  /** Null while it is not the player's turn. */
  act: ((action: unknown) => Promise<Refusal | null>) | null;
}

/** The tab stop after the board. It shows only while it has the focus. */
export function TypedMove({ state, table, play, tell, act }: Props) {
  const [text, setText] = useState("");
  // It would otherwise go on covering the buttons that the round's end brings.
  useLayoutEffect(() => {
    if (!table.outcome || document.activeElement?.id !== TYPED_MOVE_ID) return;
    document.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus();
  }, [table.outcome !== null]);

  function submit(event: Event) {
    event.preventDefault();
    const action = play.typed.parse(text, table);
    if (!act) return tell(whyNoMove(state, table, play));
    if (action === null) return tell(t("typed-unreadable", { example: play.typed.example }));
    setText("");
    void act(action);
  }

  return (
    <form class="typed-move card" tabIndex={-1} onSubmit={submit}>
      {state.you !== null && (
        <>
          <input
            id={TYPED_MOVE_ID}
            class="field"
            aria-label={t("typed-label")}
            placeholder={play.typed.example}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button quiet" aria-label={t("typed-submit")}>
            <Icon name="send" />
          </button>
        </>
      )}
      <button type="button" class="button" onClick={() => tell(play.summary(table))}>
        {t("typed-describe")}
      </button>
    </form>
  );
}
