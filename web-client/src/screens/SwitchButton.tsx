import { useState } from "preact/hooks";
import { t } from "../i18n";
import { slot } from "../platform/storage";
import { players } from "../session/player/keys";
import { playerName } from "../session/player/notes";
import { LazyDialog } from "../ui/lazy";

const switchPlayer = () => import("./me/SwitchPlayer");

export function isSharedDevice(): boolean {
  return Object.keys(players.value).some((other) => other !== slot);
}

/** Opens the choice of who plays on this device. `to` is the page at which they start. */
export function SwitchButton({ to, look = "text-link" }: { to?: string; look?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("player-switch")}
      </button>
      {isOpen && (
        <LazyDialog title={t("player-switch")} body={switchPlayer} props={{ to }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

/** Under a name that was filled in already, which on a shared device may be the last pupil's. */
export function NotYou({ to }: { to: string }) {
  const [name] = useState(playerName.given);
  if (!name && !isSharedDevice()) return null;
  return (
    <p class="muted">
      {name && t("player-notYou")} <SwitchButton to={to} />
    </p>
  );
}

/** For a match that may belong to another of this device's players. */
export function SwitchIfShared({ room }: { room: string }) {
  return isSharedDevice() ? <SwitchButton to={`r/${room}`} /> : null;
}
