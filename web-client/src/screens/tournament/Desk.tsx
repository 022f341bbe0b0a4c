import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import type { Attending } from "./feed";
import { useAttempt } from "./useAttempt";

export function StartButton({ feed }: Attending) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <div>
      <button
        type="button"
        class="button primary large"
        aria-disabled={busy}
        onClick={() => attempt(() => feed.order("start"))}
      >
        {t("tournament-desk-start")}
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

/** What the organiser can do to the whole tournament. */
export function Desk(attending: Attending) {
  const { feed, view } = attending;
  const [ending, setEnding] = useState(false);
  const { attempt, problem } = useAttempt();
  return (
    <section class="tournament-card card" aria-label={t("tournament-desk-title")}>
      {view.status === "open" && <StartButton {...attending} />}
      {(view.status === "open" || view.format !== "knockout") && (
        <Switch
          label={t("tournament-desk-entry")}
          on={view.entry_open}
          onChange={(open) => attempt(() => feed.order("entry", { open }))}
        />
      )}
      <div class="button-row">
        <a class="button" href={`t/${feed.id}?projector`} data-steady>
          <Icon name="eye" />
          {t("tournament-projector")}
        </a>
        <button type="button" class="button" data-steady aria-hidden={ending} onClick={() => setEnding(true)}>
          <Icon name="flag" />
          {t("tournament-desk-end-action")}
        </button>
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {ending && (
        <Confirm
          words={{
            question: t("tournament-desk-end-question"),
            consequence: t("tournament-desk-end-consequence"),
            action: t("tournament-desk-end-action"),
          }}
          onConfirm={() => attempt(() => feed.order("end"))}
          onClose={() => setEnding(false)}
        />
      )}
    </section>
  );
}
