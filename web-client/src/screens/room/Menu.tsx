import "./menu.css";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { LazyDialog } from "../../ui/lazy";
import { PreferencesDialog } from "../../ui/Page";
import { replayAddress } from "../replay/address";
import { Consent } from "./Consent";
import { GiveUp } from "./GiveUp";
import { Handoff } from "./Handoff";
import { NameDialog } from "./NameDialog";
import { NotifySwitch } from "./PushOffer";
import { dismissal, questionBefore } from "./prompts";
import type { Sitting } from "./sitting";
import { TYPED_MOVE_ID } from "./TypedMove";
import { wayBack } from "./table";

const report = () => import("../site/Report");

export function Menu(sitting: Sitting) {
  const { session, state, table, game, send } = sitting;
  const [open, setOpen] = useState<
    "menu" | "preferences" | "handoff" | "name" | "leave" | "dismiss" | "withdraw" | "report" | null
  >(null);
  const close = () => setOpen(null);
  const dismiss = dismissal(table.names[1]);
  const seated = state.you !== null;
  const withFriend = seated && state.opponent === "friend";
  const back = wayBack(state);
  const underway = state.status === "playing" || state.status === "round_over";
  const finished = Array.from({ length: table.outcome ? state.round : state.round - 1 }, (_, index) => index + 1);

  async function withdraw() {
    if (await send({ type: "withdraw" })) return;
    navigate("./");
  }

  function typeMove() {
    close();
    // The dialog first hands the focus back to the menu's button.
    requestAnimationFrame(() => document.getElementById(TYPED_MOVE_ID)?.focus());
  }

  const preferences = (
    <div class="menu">
      <LanguageSwitch />
      {state.may_rename && <MenuItem icon="person" label={t("name-change")} onClick={() => setOpen("name")} />}
      {withFriend && <NotifySwitch />}
      {state.may.includes("chat") && <Consent {...sitting} permission="chat" />}
      {game.negotiable && <Consent {...sitting} permission="takeback" />}
    </div>
  );

  return (
    <>
      <IconButton icon="menu" label={t("menu-title")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("menu-title")} onClose={close}>
          <div class="menu">
            <Link icon="book" label={t("rules-link")} href={`r/${session.id}?rules`} />
            {state.rounds > 1 && finished.length > 0 && (
              <p class="menu-rounds">
                <Icon name="replay" />
                {t("replay-title")}
                {finished.map((round) => (
                  <a
                    key={round}
                    aria-label={t("replay-ofRound", { round })}
                    href={replayAddress(session.id, { round })}
                  >
                    {numeral(round)}
                  </a>
                ))}
              </p>
            )}
            {seated && state.status === "playing" && (
              <MenuItem icon="keyboard" label={t("typed-label")} onClick={typeMove} />
            )}
            {seated && session.portable && (
              <MenuItem icon="device" label={t("handoff-title")} onClick={() => setOpen("handoff")} />
            )}
            <MenuItem icon="sliders" label={t("common-preferences")} onClick={() => setOpen("preferences")} />
            {back && <Link {...back} />}
            {!back && !(withFriend && underway) && <Link icon="play" label={t("common-newGame")} href={game.path} />}
            {state.may.includes("dismiss") && (
              <MenuItem icon="pair" label={dismiss.label} onClick={() => setOpen("dismiss")} />
            )}
            {state.may.includes("withdraw") && !state.group && (
              <MenuItem icon="close" label={t("confirm-withdraw-action")} onClick={() => setOpen("withdraw")} />
            )}
            {withFriend && (state.status !== "waiting" || state.last?.what === "dismissed") && (
              <MenuItem icon="warning" label={t("menu-report")} onClick={() => setOpen("report")} />
            )}
            {/* In a match of one round, Resign does the same. */}
            {seated && underway && state.rounds > 1 && (
              <MenuItem icon="leave" label={t("confirm-leave-action")} onClick={() => setOpen("leave")} />
            )}
          </div>
        </Dialog>
      )}
      {open === "preferences" && <PreferencesDialog more={preferences} onClose={close} />}
      {open === "report" && <LazyDialog title={t("menu-report")} body={report} props={{ session }} onClose={close} />}
      {open === "handoff" && <Handoff to={`r/${session.id}`} onClose={close} />}
      {open === "name" && <NameDialog {...sitting} onClose={close} />}
      {open === "leave" && underway && <GiveUp {...sitting} how="leave" onClose={close} />}
      {open === "withdraw" && state.may.includes("withdraw") && (
        <Confirm words={questionBefore("withdraw")} onConfirm={() => void withdraw()} onClose={close} />
      )}
      {open === "dismiss" && state.may.includes("dismiss") && (
        <Confirm words={dismiss.confirm} onConfirm={() => void send(dismiss.command)} onClose={close} />
      )}
    </>
  );
}

export function MenuItem({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Link({ icon, label, href }: { icon: IconName; label: string; href: string }) {
  return (
    <a href={href}>
      <Icon name={icon} />
      {label}
    </a>
  );
}
