import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { GAMES } from "../../../games";
import { namesApart, other } from "../../../games/board/seats";
import { t } from "../../../i18n";
import { isLocal } from "../../../session/ids";
import type { Match } from "../../../session/matches";
import { seatAddress } from "../../../session/seats";
import { Icon } from "../../../ui/Icon";
import type { Seat } from "../../../wire";
import { replayAddress } from "../../replay/address";
import { isLive, isYours, type Row } from "./rows";

const UNITS = [
  ["days", 86_400_000],
  ["hours", 3_600_000],
  ["minutes", 60_000],
] as const;

function ago(time: number): string {
  const passed = Date.now() - time;
  const unit = UNITS.find(([, length]) => passed >= length);
  return unit ? t(`myGames-ago-${unit[0]}`, { count: Math.floor(passed / unit[1]) }) : t("myGames-justNow");
}

function rivalIn({ opponent, origin, level, names, you, status }: Match, muted = false): string | null {
  const hidden = muted && origin === "strangers";
  const name = (seat: Seat) => (!hidden && names[seat]) || t("table-player", { number: seat + 1 });
  if (level) return `${t("table-bot")} · ${t(`levels-${level}`)}`;
  if (opponent === "local") return namesApart(name).join(", ");
  return status === "waiting" ? null : name(other(you));
}

function verdictOf({ opponent, winner, called_off, you }: Match): string | null {
  if (winner === null) return called_off ? t("myGames-calledOff") : t("myGames-drawn");
  if (opponent === "local") return null;
  return winner === you ? t("myGames-won") : t("myGames-lost");
}

export function Entry({ held, match, standing, unread, onList }: Row & { onList(listed: boolean): void }) {
  const item = useRef<HTMLLIElement>(null);
  const note = useId();
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current) item.current?.querySelector<HTMLElement>(held.listed ? "a" : ".row-removed button")?.focus();
    pressed.current = false;
  }, [held.listed]);

  function list(listed: boolean) {
    pressed.current = true;
    onList(listed);
  }

  const game = GAMES.find(({ id }) => id === match.game);
  if (!game) return null;
  const { status, round, rounds, score } = match;
  const title = [game.name(), rivalIn(match, held.muted)].filter(Boolean).join(" · ");
  const progress = status === "over" ? verdictOf(match) : rounds > 1 && t("table-round", { round, rounds });
  const near = match.opponent === "local" ? 0 : match.you;
  const ended = status === "over" || status === "round_over";

  return (
    <li ref={item} class="card">
      <div class="row" data-listed={Boolean(held.listed)}>
        <img src={game.picture} alt="" />
        <div>
          <a class="row-link" href={seatAddress(held.room, held.token)} data-steady>
            <strong>{title}</strong>{" "}
            <span class="muted">
              <span class={isYours(standing) ? "my-turn" : undefined}>{t(`myGames-standings-${standing}`)}</span>{" "}
              {progress && <span class="row-progress">{isYours(standing) ? progress : `· ${progress}`}</span>}
            </span>
          </a>
          <p class="row-facts muted">
            {status !== "waiting" && (
              <b>
                <span class="unseen">{t("table-score")} </span>
                {t("myGames-score", { near: score[near], far: score[other(near)] })}
              </b>
            )}
            <time dateTime={new Date(match.moved_at).toISOString()}>{ago(match.moved_at)}</time>
            {isLocal(held.room) && standing !== "shared" && <span>{t("myGames-standings-shared")}</span>}
            {unread && (
              <span class="row-unread">
                <Icon name="chat" />
                {t("myGames-unread")}
              </span>
            )}
            {ended && (
              <a href={replayAddress(held.room, { round, review: true }, held.token)} data-steady>
                {t("replay-review")}
              </a>
            )}
          </p>
        </div>
        <button
          type="button"
          class="button quiet"
          aria-label={t("myGames-remove", { game: title })}
          data-steady
          onClick={() => list(false)}
        >
          <Icon name="close" />
        </button>
      </div>
      {!held.listed && (
        <p class="row-removed">
          <button
            type="button"
            class="button"
            aria-describedby={note}
            data-steady
            data-refuge
            onClick={() => list(true)}
          >
            {t("myGames-undo")}
          </button>
          <span id={note} class="muted">
            {isLive(match) ? t("myGames-hidden") : t("myGames-removed")}
            <span class="unseen">: {title}</span>
          </span>
        </p>
      )}
    </li>
  );
}
