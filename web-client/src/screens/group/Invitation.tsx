import "./parts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameOf } from "../../games";
import type { Play } from "../../games/game";
import { t } from "../../i18n";
import { api, failureOf, request } from "../../net/api";
import { navigate } from "../../platform/router";
import { hasKey, playerKey } from "../../session/player/keys";
import { lineHealth } from "../../session/player/line";
import { challengeAt, markChallengesSeen } from "../../session/player/places";
import { noteWayBack } from "../../session/way-back";
import { Problem } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Missing, Waiting } from "../../ui/placeholders";
import { useAttempt } from "../../ui/useAttempt";
import type { State } from "../../wire";
import { Terms } from "../room/Terms";
import { SwitchIfShared } from "../SwitchButton";
import { explain } from "./text";

interface Props {
  state: State;
  /** Absent until it has been downloaded. */
  play: Play | undefined;
  onIntent(intent: "join" | "beaten"): void;
}

/** What anyone but its maker sees of a challenge that waits. */
export default function Invitation({ state, play, onIntent }: Props) {
  const { room } = state;
  const game = gameOf(state);
  // An accepted challenge may leave the player's list before the room has seated them.
  const known = useRef(challengeAt(room));
  known.current ??= challengeAt(room);
  const found = known.current;
  const { attempt, busy, problem } = useAttempt(explain);
  useLayoutEffect(() => {
    if (!found) return;
    noteWayBack(room, found.group.id, "group");
    markChallengesSeen([found]);
  }, [found]);

  if (!found && hasKey.value && lineHealth.value !== "up") return <Waiting />;
  if (!found)
    return (
      <Missing title={t("group-notYours-title")} text={t("group-notYours-text")}>
        <SwitchIfShared room={room} />
      </Missing>
    );
  const { group, to } = found;

  async function accept() {
    onIntent("join");
    // The server then seats the socket that is open.
    await api.join(room, playerKey.peek()).catch((error) => {
      if (failureOf(error).code !== "room_full") throw error;
      onIntent("beaten");
    });
  }

  async function decline() {
    await request(`groups/${group.id}/decline`, { token: playerKey.peek(), room });
    navigate(`g/${group.id}`, true);
  }

  const name = found.name ?? "";
  const title = to === null ? t("group-challenges-open", { name }) : t("group-challenges-toYou", { name });
  return (
    <Page title={title} class="visitor card">
      <img src={game.picture} alt="" width={1200} height={630} />
      <div class="stack invitation">
        <h1>{title}</h1>
        <p class="muted">
          {game.name()} · <bdi>{group.title}</bdi>
        </p>
        <Terms state={state} play={play} seat={1} onlyUnusual />
        <Problem>{problem}</Problem>
        <button
          type="button"
          class="button primary large"
          data-steady
          aria-disabled={busy}
          onClick={() => attempt(accept)}
        >
          {t("offers-accept")}
        </button>
        <div class="button-row">
          <a class="button quiet" href={`g/${group.id}`}>
            {t("group-notNow")}
          </a>
          {to !== null && (
            <button
              type="button"
              class="button quiet"
              data-steady
              aria-disabled={busy}
              onClick={() => attempt(decline)}
            >
              {t("offers-decline")}
            </button>
          )}
        </div>
      </div>
    </Page>
  );
}
