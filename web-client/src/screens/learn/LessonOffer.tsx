import "./lesson-offer.css";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { stored } from "../../platform/storage";
import { IconButton } from "../../ui/Icon";

const offered = stored<string[]>("lessons-offered", []);

export function noteOffered(game: Game): void {
  offered.update((games) => [...new Set(games).add(game.id)]);
}

/** Shown the first time that it is drawn for a game, and never again. */
export function LessonOffer({ game }: { game: Game }) {
  const [shown, setShown] = useState(!offered.value.includes(game.id));
  useEffect(() => void (shown && noteOffered(game)), []);
  if (!shown) return null;
  return (
    <div class="lesson-offer">
      <a href={`${game.path}/lesson`}>{t("learn-offer")}</a>
      <IconButton icon="close" label={t("learn-decline")} onClick={() => setShown(false)} />
    </div>
  );
}
