import "./bench.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { type Clock, clockText, PER_MOVE, WHOLE_ROUND } from "../../games/setup/clocks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { stored } from "../../platform/storage";
import { noteWayBack } from "../../session/way-back";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Segments } from "../../ui/Segments";
import { useAttempt } from "../../ui/useAttempt";
import { loadPart } from "../../ui/useLoaded";
import type { Challenged, GameId, MemberView } from "../../wire";
import { GameChoice } from "../organiser/forms";
import { RuleChoices } from "../setup/RuleChoices";
import type { Visit } from "./feed";
import { explain, usualGame } from "./text";

const LIVE = Object.keys(WHOLE_ROUND) as (keyof typeof WHOLE_ROUND)[];

const lastGame = stored<GameId | null>("challenge-game", null);
const lastClock = stored<(typeof LIVE)[number]>("challenge-clock", "15+10");

/** Chooses the game and the pace, and challenges. Without a `rival`, the challenge is open to every member. */
export function ChallengeDialog({ feed, view, rival, onClose }: Visit & { rival?: MemberView; onClose(): void }) {
  const [wanted, setWanted] = useState(lastGame.value ?? usualGame(view).id);
  const game = gameOf({ game: wanted });
  const [changedRules, setRules] = useState({ [game.id]: game.defaults });
  const rules = changedRules[game.id] ?? game.defaults;
  const live = WHOLE_ROUND[lastClock.value];
  const { attempt, busy, problem } = useAttempt(explain);

  async function challenge(clock: Clock) {
    // The board downloads meanwhile. If that fails, the room's screen says so.
    loadPart(game.play).catch(() => {});
    const asked = { to: rival?.member, game: game.id, rules, clock, rounds: 1 };
    const { room } = await feed.ask<Challenged>("challenge", asked);
    lastGame.set(game.id);
    noteWayBack(room, feed.id, "group");
    navigate(`r/${room}`);
  }

  const pace = (name: "live" | "slow", clock: Clock, hint: string) => (
    <button
      type="button"
      class={`button pace ${(name === "live") === (rival?.here ?? true) ? "primary" : ""}`}
      data-steady
      aria-disabled={busy}
      onClick={() => attempt(() => challenge(clock))}
    >
      <Icon name={name === "live" ? "play" : "calendar"} />
      <span>
        {t(`group-challenge-${name}`)} <small>{hint}</small>
      </span>
    </button>
  );

  const name = rival?.name ?? "";
  return (
    <Dialog title={rival ? t("group-challenge-title", { name }) : t("group-challenge-open")} onClose={onClose}>
      <p class="muted pace-note">
        {!rival ? t("group-challenge-first") : rival.here ? t("group-challenge-here") : t("group-challenge-away")}
      </p>
      <GameChoice game={game.id} onChange={setWanted} />
      {pace("live", live, clockText(live))}
      {pace("slow", PER_MOVE["1d"], t("group-challenge-slowHint"))}
      <Problem>{problem}</Problem>
      <details class="pace-more">
        <summary>{t("group-challenge-more")}</summary>
        <Segments
          label={t("group-challenge-clock")}
          options={LIVE.map((value) => ({ value, label: value }))}
          value={lastClock.value}
          onChange={lastClock.set}
        />
        <RuleChoices
          game={game}
          rules={rules}
          onChange={(chosen) => setRules({ ...changedRules, [game.id]: chosen })}
        />
      </details>
    </Dialog>
  );
}
