import "./me.css";
import { t } from "../../i18n";
import { slot } from "../../platform/storage";
import { classCard, players } from "../../session/player/keys";
import { switchPlayer } from "../../session/player/leave";
import { lineHealth } from "../../session/player/line";
import { Problem } from "../../ui/Form";

/** The body of a dialog. `to` is the page at which the next player starts. */
export default function SwitchPlayer({ to }: { to?: string }) {
  const others = Object.entries(players.value).filter(([other]) => other !== slot);
  return (
    <div class="switch-player">
      <p>{classCard.value ? t("card-switch") : t("me-switch-text")}</p>
      {classCard.value && lineHealth.value !== "up" && <Problem>{t("card-unsent")}</Problem>}
      {others.map(([other, { name }]) => (
        <button key={other} type="button" class="button" dir="auto" onClick={() => switchPlayer(other, to)}>
          {name ?? t("me-unnamed")}
        </button>
      ))}
      <button type="button" class="button primary" onClick={() => switchPlayer(undefined, to)}>
        {t("me-switch-new")}
      </button>
    </div>
  );
}
