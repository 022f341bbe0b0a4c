import "./signed-in.css";
import { t } from "../i18n";
import { leaveDevice, NEXT_PUPIL, switchPlayer } from "../session/player/leave";
import type { SignedIn as Card } from "../wire";
import { Icon } from "./Icon";
import { useAttempt } from "./useAttempt";

/** Says whose class card is in use, so that the next pupil at a tablet does not play as the last. */
export default function SignedIn({ group, name }: Card) {
  const { attempt, busy, problem } = useAttempt(() => t("card-unsent"));
  return (
    <section class="signed-in" aria-label={t("card-signedIn", { name })}>
      <a href={`g/${group}`}>
        <Icon name="person" />
        <bdi>{name}</bdi>
      </a>
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(() => leaveDevice("remove"))}>
        <Icon name="leave" />
        {t("card-done")}
      </button>
      {problem && (
        <p role="alert">
          {problem}{" "}
          <button type="button" class="text-link" onClick={() => switchPlayer(undefined, NEXT_PUPIL)}>
            {t("card-leaveAnyway")}
          </button>
        </p>
      )}
    </section>
  );
}
