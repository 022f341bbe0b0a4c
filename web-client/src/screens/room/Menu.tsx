import "./menu.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { soundOn } from "../../platform/sounds";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { LazyDialog } from "../../ui/lazy";
import { PreferencesDialog } from "../../ui/PreferencesButton";
import { Switch } from "../../ui/Switch";
import { replayAddress } from "../replay/address";
import { Consent } from "./Consent";
import { GiveUp } from "./GiveUp";
import { Handoff } from "./Handoff";
import { NameDialog } from "./NameDialog";
import { NotifySwitch } from "./PushOffer";
import { dismissal } from "./prompts";
import type { Sitting } from "./sitting";
import { TYPED_MOVE_ID } from "./TypedMove";

const report = () => import("../site/Report");

export function Menu(sitting: Sitting) {
  const { session, state, table, game, send } = sitting;
  const [open, setOpen] = useState<
    "menu" | "preferences" | "handoff" | "name" | "leave" | "dismiss" | "withdraw" | "report" | null
  >(null);
  const close = () => setOpen(null);
  const dismiss = dismissal(table.names[1]);
  const seated = state.you !== null;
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

  return (
    <>
      <IconButton icon="menu" label={t("menu-title")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("menu-title")} onClose={close}>
          <div class="menu">
            <Switch icon="sound" label={t("menu-sound")} on={soundOn.value} onChange={soundOn.set} />
            {seated && state.opponent === "friend" && <NotifySwitch />}
            {state.may.includes("chat") && <Consent {...sitting} permission="chat" />}
            {game.negotiable && <Consent {...sitting} permission="takeback" />}
            <LanguageSwitch />
            <Item icon="sliders" label={t("common-preferences")} onClick={() => setOpen("preferences")} />
            <Link icon="book" label={t("rules-link")} href={`r/${session.id}?rules`} />
            {finished.map((round) => (
              <Link
                key={round}
                icon="replay"
                label={t("replay-ofRound", { round })}
                href={replayAddress(session.id, { round })}
              />
            ))}
            {seated && state.status === "playing" && (
              <Item icon="keyboard" label={t("typed-label")} onClick={typeMove} />
            )}
            {state.may_rename && <Item icon="person" label={t("name-change")} onClick={() => setOpen("name")} />}
            {seated && session.portable && (
              <Item icon="device" label={t("handoff-title")} onClick={() => setOpen("handoff")} />
            )}
            {state.tournament && <Link icon="cup" label={t("ways-toTournament")} href={`t/${state.tournament}`} />}
            <Link icon="play" label={t("common-newGame")} href={game.path} />
            {state.may.includes("dismiss") && (
              <Item icon="pair" label={dismiss.label} onClick={() => setOpen("dismiss")} />
            )}
            {state.may.includes("withdraw") && (
              <Item icon="close" label={t("confirm-withdraw-action")} onClick={() => setOpen("withdraw")} />
            )}
            {seated && state.opponent === "friend" && state.status !== "waiting" && (
              <Item icon="alert" label={t("menu-report")} onClick={() => setOpen("report")} />
            )}
            {seated && underway && (
              <Item icon="leave" label={t("confirm-leave-action")} onClick={() => setOpen("leave")} />
            )}
          </div>
        </Dialog>
      )}
      {open === "preferences" && <PreferencesDialog onClose={close} />}
      {open === "report" && <LazyDialog title={t("menu-report")} body={report} props={{ session }} onClose={close} />}
      {open === "handoff" && <Handoff to={`r/${session.id}`} onClose={close} />}
      {open === "name" && <NameDialog {...sitting} onClose={close} />}
      {open === "leave" && underway && <GiveUp {...sitting} how="leave" onClose={close} />}
      {open === "withdraw" && state.may.includes("withdraw") && (
        <Confirm
          words={{
            question: t("confirm-withdraw-question"),
            consequence: t("confirm-withdraw-consequence"),
            action: t("confirm-withdraw-action"),
          }}
          onConfirm={withdraw}
          onClose={close}
        />
      )}
      {open === "dismiss" && state.may.includes("dismiss") && (
        <Confirm words={dismiss.confirm} onConfirm={() => send(dismiss.command)} onClose={close} />
      )}
    </>
  );
}

function Item({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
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
