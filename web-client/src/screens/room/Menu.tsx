import "./menu.css";
import { useState } from "preact/hooks";
import { soundOn } from "../../browser/sounds";
import { t } from "../../i18n";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Switch } from "../../ui/Switch";
import { PreferencesDialog } from "../preferences/PreferencesButton";
import { replayAddress } from "../replay/address";
import { Handoff } from "./Handoff";
import { NotifySwitch } from "./NotifySwitch";
import type { Sitting } from "./sitting";
import { TYPED_MOVE_ID } from "./TypedMove";

export function Menu({ session, state, table, game, send }: Sitting) {
  const [open, setOpen] = useState<"menu" | "preferences" | "handoff" | "leave" | null>(null);
  const close = () => setOpen(null);
  const seated = state.you !== null;
  const underway = state.status === "playing" || state.status === "round_over";
  const finished = Array.from({ length: table.outcome ? state.round : state.round - 1 }, (_, index) => index + 1);

  function typeMove() {
    close();
    // The dialog first hands the focus back to the menu's button.
    requestAnimationFrame(() => document.getElementById(TYPED_MOVE_ID)?.focus());
  }

  return (
    <>
      <IconButton icon="menu" label={t().menu.title} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t().menu.title} onClose={close}>
          <div class="menu">
            <Switch icon="sound" label={t().menu.sound} on={soundOn.value} onChange={soundOn.set} />
            {seated && state.opponent === "friend" && <NotifySwitch />}
            <LanguageSwitch />
            <Item icon="sliders" label={t().common.preferences} onClick={() => setOpen("preferences")} />
            <Link icon="book" label={t().rules.link} href={`${game.path}/rules`} />
            {finished.map((round) => (
              <Link
                key={round}
                icon="replay"
                label={t().replay.ofRound(round)}
                href={replayAddress(session.id, { round })}
              />
            ))}
            {seated && state.status === "playing" && (
              <Item icon="keyboard" label={t().typed.label} onClick={typeMove} />
            )}
            {seated && session.portable && (
              <Item icon="device" label={t().handoff.title} onClick={() => setOpen("handoff")} />
            )}
            <Link icon="play" label={t().common.newGame} href={game.path} />
            {seated && underway && (
              <Item icon="leave" label={t().confirm.leave.action} onClick={() => setOpen("leave")} />
            )}
          </div>
        </Dialog>
      )}
      {open === "preferences" && <PreferencesDialog onClose={close} />}
      {open === "handoff" && <Handoff session={session} onClose={close} />}
      {open === "leave" && (
        <Confirm words={t().confirm.leave} onConfirm={() => send({ type: "leave" })} onClose={close} />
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
