import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import type { TournamentCreated } from "../../wire";
import { AddNames } from "../organiser/AddNames";
import type { Attending } from "./feed";
import { EnterMembers, referees } from "./Members";
import { ByHand, SettingsDialog } from "./Settings";
import { isAllAtOnce, problemText } from "./text";

/** Draws nothing unless a round waits for the organiser. */
export function StartButton({ feed, view }: Attending) {
  const { attempt, busy, problem } = useAttempt(problemText);
  if (view.awaited !== "organiser" || view.finishing) return null;
  const round = view.round + 1;
  const next = view.format === "arena" ? t("tournament-desk-nextGames") : t("tournament-desk-next", { round });
  return (
    <div>
      <button
        type="button"
        class="button primary large"
        data-steady
        aria-disabled={busy}
        onClick={() => attempt(() => feed.order("next", { round }))}
      >
        {view.status === "open" ? t("tournament-desk-start") : next}
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

function AddPlayers({ feed, onAdded }: Attending & { onAdded?(): void }) {
  return <AddNames add={(list) => feed.ask("add", list)} explain={problemText} onAdded={onAdded} />;
}

type Opened = "add" | "settings" | "end";

/** What the organiser can do to the whole tournament. */
export function Desk(attending: Attending) {
  const { feed, view } = attending;
  const [opened, setOpened] = useState<Opened | null>(null);
  const { attempt, problem } = useAttempt(problemText);
  const close = () => setOpened(null);
  const takesPlayers = view.status === "open" || view.format === "swiss" || view.format === "arena";
  const listsNames = view.in_person && view.status === "open" && !view.in_group;
  const adds = view.in_group ? referees(attending) : view.in_person && !listsNames;
  const opener = (dialog: Opened, icon: IconName, label: string) => (
    <button type="button" class="button" data-steady aria-hidden={opened === dialog} onClick={() => setOpened(dialog)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <section class="tournament-card card" aria-label={t("tournament-desk-title")}>
      {listsNames && <AddPlayers {...attending} />}
      <StartButton {...attending} />
      {!isAllAtOnce(view) && (
        <ByHand
          rest={view.pause_seconds}
          onChange={(pause_seconds) => attempt(() => feed.order("settings", { pause_seconds }))}
        />
      )}
      {takesPlayers && (
        <Switch
          label={t("tournament-desk-entry")}
          on={view.entry_open}
          onChange={(open) => attempt(() => feed.order("entry", { open }))}
        />
      )}
      {!isAllAtOnce(view) && (view.in_play > 0 || view.finishing) && (
        <Switch
          label={t("tournament-desk-finish")}
          on={view.finishing}
          onChange={(finish) => attempt(() => feed.order("finish", { finish }))}
        />
      )}
      <div class="button-row">
        <a class="button" href={`t/${feed.id}?projector`} data-steady>
          <Icon name="eye" />
          {t("tournament-projector")}
        </a>
        {takesPlayers && adds && opener("add", "pair", t("tournament-add-title"))}
        {opener("settings", "sliders", t("tournament-settings-title"))}
        {(view.in_play === 0 || referees(attending)) && opener("end", "flag", t("tournament-desk-end-action"))}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {opened === "add" && (
        <Dialog title={t("tournament-add-title")} onClose={close}>
          {view.in_group ? (
            <EnterMembers {...attending} onEntered={close} />
          ) : (
            <AddPlayers {...attending} onAdded={close} />
          )}
        </Dialog>
      )}
      {opened === "settings" && <SettingsDialog {...attending} onClose={close} />}
      {opened === "end" && (
        <Confirm
          words={{
            question: t("tournament-desk-end-question"),
            consequence: t("tournament-desk-end-consequence"),
            action: t("tournament-desk-end-action"),
          }}
          onConfirm={() => attempt(() => feed.order("end"))}
          onClose={close}
        />
      )}
    </section>
  );
}

export function RunAgain({ feed, view, you }: Attending) {
  const mayEnterOthers = referees({ feed, view, you });
  const [samePlayers, setSamePlayers] = useState(view.in_person);
  const { attempt, busy, problem } = useAttempt(problemText);

  async function run() {
    const { tournament: id, token } = await feed.ask<TournamentCreated>("again", {
      same_players: samePlayers && mayEnterOthers,
    });
    // A player's key must never be in an address, and organises the new one without.
    navigate(feed.entry.isByLink ? `t/${id}${SEAT_FRAGMENT}${token}` : `t/${id}`);
  }

  return (
    <section class="tournament-card card" aria-label={t("tournament-desk-title")}>
      {mayEnterOthers && <Switch label={t("tournament-again-names")} on={samePlayers} onChange={setSamePlayers} />}
      <button type="button" class="button primary" data-steady aria-disabled={busy} onClick={() => attempt(run)}>
        <Icon name="replay" />
        {t("tournament-again-action")}
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
