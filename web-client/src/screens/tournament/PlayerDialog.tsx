import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { NameField } from "../../ui/NameField";
import { useAttempt } from "../../ui/useAttempt";
import type { Entered, TournamentPlayer } from "../../wire";
import { PrivateLink } from "../organiser/PrivateLink";
import type { Attending } from "./feed";
import { referees } from "./Members";
import { problemText } from "./text";

/** What the organiser can do about one player. */
export function PlayerDialog({
  feed,
  view,
  you,
  row,
  onClose,
}: Attending & { row: TournamentPlayer; onClose(): void }) {
  const { player } = row;
  const [name, setName] = useState(row.name);
  const [asking, setAsking] = useState<"remove" | "reissue" | null>(null);
  const [token, setToken] = useState<string | null>(null);
  const { attempt, busy, problem } = useAttempt(problemText);
  const deeds = {
    remove: () => feed.order("remove", { player }).then(onClose),
    reissue: async () => setToken((await feed.ask<Entered>("reissue", { player })).token),
  };

  const paused = row.status === "paused";
  const pause = () => feed.order("pause", { player, paused: !paused }).then(onClose);

  function rename(event: Event) {
    event.preventDefault();
    void attempt(() => feed.order("rename", { player, name }).then(onClose));
  }

  const asker = (deed: "remove" | "reissue") => (
    <button type="button" class="button" onClick={() => setAsking(deed)}>
      {t(`tournament-manage-${deed}-action`)}
    </button>
  );

  function body() {
    if (token) return <PrivateLink path={`t/${feed.id}`} token={token} />;
    if (asking) {
      return (
        <div class="button-row">
          <button type="button" class="button" onClick={onClose}>
            {t("common-cancel")}
          </button>
          <button
            type="button"
            class="button primary"
            data-steady
            aria-disabled={busy}
            onClick={() => attempt(deeds[asking])}
          >
            {t(`tournament-manage-${asking}-action`)}
          </button>
        </div>
      );
    }
    return (
      <>
        {view.in_group ? (
          <p class="muted">{t("tournament-manage-inGroup")}</p>
        ) : (
          <form class="tournament-pair" onSubmit={rename}>
            <NameField label={t("tournament-standings-name")} value={name} onChange={setName} />
            <button type="submit" class="button primary" aria-disabled={busy}>
              {t("tournament-manage-rename")}
            </button>
          </form>
        )}
        {row.status !== "removed" && (
          <div class="button-row">
            {view.status !== "over" && view.format !== "knockout" && row.status !== "left" && (
              <button type="button" class="button" onClick={() => attempt(pause)}>
                {paused ? t("tournament-manage-resume") : t("tournament-place-pause")}
              </button>
            )}
            {view.status !== "over" && player !== you.player && !view.in_group && asker("reissue")}
            {referees({ feed, view, you }) && asker("remove")}
          </div>
        )}
      </>
    );
  }

  return (
    <Dialog key={`${asking}${token}`} title={row.name} onClose={onClose}>
      {asking && <p>{t(`tournament-manage-${asking}-consequence`)}</p>}
      {body()}
      <p class="problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
