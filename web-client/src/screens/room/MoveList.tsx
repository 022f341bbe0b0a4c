import "./move-list.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { numeral, t } from "../../i18n";
import type { RoundSoFar } from "./moves";
import type { Sitting } from "./sitting";

interface Props extends Sitting, RoundSoFar {
  /** The move after which the board is shown, or null for the present. */
  past: number | null;
  onLook(past: number | null): void;
}

/** Radio buttons, so that the whole list is one tab stop and the arrow keys step through it. */
export default function MoveList({ table, play, moves, failed, retry, past, onLook }: Props) {
  const name = useId();
  const list = useRef<HTMLDivElement>(null);
  const frames = moves?.frames ?? [];
  const latest = frames.length - 1;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [latest]);

  return (
    <section class="drawer card" aria-label={t("moves-title")}>
      <div class="drawer-head">
        <h2>{past === null ? t("moves-title") : t("replay-position", { move: past, moves: latest })}</h2>
        {past !== null && (
          <button type="button" class="text-link" onClick={() => onLook(null)}>
            {t("moves-present")}
          </button>
        )}
        {failed && (
          <button type="button" class="text-link" onClick={retry}>
            {t("common-retry")}
          </button>
        )}
      </div>
      <div ref={list} class="move-list-moves" role="radiogroup" aria-label={t("moves-title")}>
        {frames.map(({ seat, view }, index) => {
          if (seat === null) return null;
          const { text, weight } = play.brief(view, seat);
          const chosen = index === (past ?? latest);
          return (
            <label
              key={index}
              data-seat={seat}
              data-far={seat !== (table.you ?? 0)}
              data-weight={weight}
              data-chosen={chosen}
            >
              <input type="radio" name={name} checked={chosen} onChange={() => onLook(index < latest ? index : null)} />
              <small>{numeral(index)}</small> <span class="unseen">{table.names[seat]}: </span>
              {text}
            </label>
          );
        })}
        {latest < 1 && <p class="muted">{failed ? t("common-failed") : moves && t("moves-none")}</p>}
      </div>
    </section>
  );
}
