import { useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import type { Failure } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { Session } from "../../session/session";
import { loadPart, useLoaded } from "../../ui/useLoaded";

interface Wait {
  failure?: Failure;
  /** How many other rounds the coach has to look at first. */
  ahead: number;
  retry(): void;
}

/** The coach and its notes on a round, once both have come. */
export function useReview(game: Game, session: Session, round: number | null) {
  const [tries, setTries] = useState(0);
  const [ahead, setAhead] = useState(0);
  const { value: notes, failure } = useLoaded(`${round} ${tries}`, async () => {
    if (round === null) return null;
    const [coach, review] = await Promise.all([loadPart(game.coach), session.review(round, setAhead)]);
    return { coach, review };
  });
  return { notes, failure, ahead, retry: () => setTries(tries + 1) };
}

export function ReviewWait({ failure, ahead, retry }: Wait) {
  if (failure) {
    return (
      <span class="coach-verdict">
        {failureText(failure)}{" "}
        <button type="button" class="text-link" onClick={retry}>
          {t("common-retry")}
        </button>
      </span>
    );
  }
  return (
    <span>
      {ahead > 0 ? t("replay-queued", { ahead }) : t("replay-reviewing")}
      <progress aria-label={t("replay-review")} />
    </span>
  );
}
