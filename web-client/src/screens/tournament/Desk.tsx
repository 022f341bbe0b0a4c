import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form, Problem } from "../../ui/Form";
import { Icon, type IconName } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import type { TournamentCreated } from "../../wire";
import { AddNames } from "../organiser/AddNames";
import type { Attending } from "./feed";
import { EnterMembers, mayEnterOthers, referees } from "./Members";
import { ByHand, SettingsDialog, TitleDialog } from "./Settings";
import { explain, hasBegun, isAllAtOnce } from "./text";

/** Draws nothing unless a round waits for the organiser. */
export function StartButton({ feed, view }: Attending) {
  if (view.awaited !== "organiser" || view.finishing) return null;
  const round = view.round + 1;
  const next = view.format === "arena" ? t("tournament-desk-nextGames") : t("tournament-desk-next", { round });
  return (
    <Form
      action={view.status === "open" ? t("tournament-desk-start") : next}
      look="primary large"
      steady
      onSubmit={() => feed.order("next", { round })}
      explain={explain}
    />
  );
}

type Opened = "add" | "settings" | "end";

/** What the organiser can do to the whole tournament. */
export function Desk(attending: Attending) {
  const { feed, view } = attending;
  const [opened, setOpened] = useState<Opened | null>(null);
  const { attempt, problem } = useAttempt(explain);
  const close = () => setOpened(null);
  const takesPlayers = view.status === "open" || view.format === "swiss" || view.format === "arena";
  const listsNames = view.in_person && view.status === "open" && !view.in_group;
  const adds = view.in_group ? mayEnterOthers(attending) : view.in_person && !listsNames;
  const addNames = <AddNames add={(list) => feed.ask("add", list).then(close)} explain={explain} />;
  const opener = (dialog: Opened, icon: IconName, label: string) => (
    <button type="button" class="button" data-steady aria-hidden={opened === dialog} onClick={() => setOpened(dialog)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <section class="tournament-card card stack" aria-label={t("tournament-desk-title")}>
      {listsNames && addNames}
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
      <Problem>{problem}</Problem>
      {opened === "add" && (
        <Dialog title={t("tournament-add-title")} onClose={close}>
          {view.in_group ? <EnterMembers {...attending} onEntered={close} /> : addNames}
        </Dialog>
      )}
      {opened === "settings" && <SettingsDialog {...attending} onClose={close} />}
      {opened === "end" && (
        <Confirm
          words={{
            question: t("tournament-desk-end-question"),
            consequence: hasBegun(view) && t("tournament-desk-end-consequence"),
            action: t("tournament-desk-end-action"),
          }}
          onConfirm={() => feed.order("end")}
          explain={explain}
          onClose={close}
        />
      )}
    </section>
  );
}

export function RunAgain(attending: Attending) {
  const { feed, view } = attending;
  const offersPlayers = view.size > 0 && mayEnterOthers(attending);
  const [isRenaming, setRenaming] = useState(false);
  const [samePlayers, setSamePlayers] = useState(view.in_person);

  async function run() {
    const { tournament: id, token } = await feed.ask<TournamentCreated>("again", {
      same_players: samePlayers && offersPlayers,
    });
    // An organiser who came by a link needs the new token. A player's key already holds it.
    navigate(feed.entry.isByLink ? `t/${id}${SEAT_FRAGMENT}${token}` : `t/${id}`);
  }

  return (
    <>
      <Form
        class="tournament-card card stack"
        action={t("tournament-again-action")}
        steady
        onSubmit={run}
        explain={explain}
      >
        {offersPlayers && <Switch label={t("tournament-again-names")} on={samePlayers} onChange={setSamePlayers} />}
      </Form>
      {view.in_group && referees(attending) && (
        <button type="button" class="text-link" aria-haspopup="dialog" onClick={() => setRenaming(true)}>
          {t("organiser-rename")}
        </button>
      )}
      {isRenaming && <TitleDialog {...attending} onClose={() => setRenaming(false)} />}
    </>
  );
}
