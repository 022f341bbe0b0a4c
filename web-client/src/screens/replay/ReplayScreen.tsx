import "./replay.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { Stage } from "../../games/board/Stage";
import { type Game, IDLE, type Play } from "../../games/game";
import { t } from "../../i18n";
import type { Failure } from "../../net/api";
import { failureText } from "../../net/failureText";
import { saveFile } from "../../platform/files";
import { useTitle } from "../../platform/tab";
import { seatQuery } from "../../session/player/places";
import type { Session } from "../../session/session";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Missing, Waiting } from "../../ui/placeholders";
import { Controls, useAddress } from "../../ui/ReplayControls";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import { loadPart, useLoaded } from "../../ui/useLoaded";
import type { Replay, State } from "../../wire";
import { Players } from "../room/Players";
import { seatColours, seatNames, tableOf } from "../room/table";
import { verdictOf, whyRoundEnded } from "../room/words";
import { type Place, placeIn, replayAddress } from "./address";
import { ShareButton } from "./ShareButton";
import { tableAt } from "./tableAt";

interface Wait {
  failure?: Failure;
  /** How many other rounds the coach has to look at first. */
  ahead: number;
  retry(): void;
}

/** The coach and its notes on a round, once both have come. */
function useReview(game: Game, session: Session, round: number | null) {
  const [tries, setTries] = useState(0);
  const [ahead, setAhead] = useState(0);
  const { value: notes, failure } = useLoaded(`${round} ${tries}`, async () => {
    if (round === null) return null;
    const [coach, review] = await Promise.all([loadPart(game.coach), session.review(round, setAhead)]);
    return { coach, review };
  });
  return { notes, failure, ahead, retry: () => setTries(tries + 1) };
}

function ReviewWait({ failure, ahead, retry }: Wait) {
  if (failure) {
    return (
      <span class="coach-verdict">
        {failureText(failure)}{" "}
        <button type="button" class="text-link" onClick={retry}>
          {t("common-retry")}
        </button>
      </span>
    );
  }
  return (
    <span>
      {ahead > 0 ? t("replay-queued", { ahead }) : t("replay-reviewing")}
      <progress aria-label={t("replay-review")} />
    </span>
  );
}

interface Props {
  session: Session;
  state: State;
  play: Play;
}

export default function ReplayScreen({ query, ...props }: Props & { query: URLSearchParams }) {
  const place = placeIn(query);
  const { value: replay, failure } = useLoaded(place.round, () => props.session.replay(place.round));
  if (failure?.code === "not_found")
    return <Missing title={t("replay-unfinished-title")} text={t("replay-unfinished-text")} />;
  if (!replay) return <Waiting failure={failure} />;
  return <Replaying key={String(query)} {...props} replay={replay} opened={place} />;
}

function Replaying({ session, state, play, replay, opened }: Props & { replay: Replay; opened: Place }) {
  const game = gameOf(state);
  const { room } = state;
  const { round, frames } = replay;
  const [reviewing, setReviewing] = useState(opened.review === true);
  const [sought, seek] = useState(opened.move);
  const { notes, ...waiting } = useReview(game, session, reviewing ? round : null);
  const moves = frames.length - 1;
  const move = Math.min(moves, sought ?? (notes ? notes.coach.opening(notes.review, tableOf(state).you) : 0));
  const table = tableAt(state, replay, move);
  const coaching = notes && { review: notes.review, frames, table, seek };
  const place = { round, move, review: reviewing };
  const { attempt, problem } = useAttempt();
  const title = reviewing ? t("replay-review") : t("replay-title");
  useTitle(`${title} · ${game.name()}`);
  useAddress(replayAddress(room, place, seatQuery(state)));

  function review(on: boolean): void {
    // The coach may have chosen this move, and the board stays on it without the coach.
    if (!on) seek(move);
    setReviewing(on);
  }

  async function download(): Promise<void> {
    const record = JSON.stringify(await session.record());
    saveFile(new Blob([record], { type: "application/json" }), `${game.path}-${room}.json`);
  }

  return (
    <div class="room replay" data-reviewing={reviewing} style={seatColours(table, play)}>
      <header class="top-bar">
        <a class="brand" href="./">
          <img src="icon.svg" alt={t("site-name")} width={30} height={30} />
        </a>
        <h1>
          {game.name()} <small>{state.rounds > 1 ? t("replay-ofRound", { round }) : t("replay-title")}</small>
        </h1>
        <Switch label={t("replay-review")} on={reviewing} onChange={review} />
        <LanguageSwitch />
      </header>
      <main class="room-grid" tabIndex={-1}>
        <div class="room-above">
          {!reviewing && <Players state={state} table={table} play={play} />}
          <div class="commentary" role="status">
            <p>{table.outcome ? verdictOf(table, table.outcome) : t("replay-position", { move, moves })}</p>
            <p>
              {move > 0 && play.narrate(table, tableAt(state, replay, move - 1))?.text}{" "}
              {table.outcome && whyRoundEnded(table, table.outcome, play)}{" "}
              {notes && coaching && <notes.coach.Remark {...coaching} />}
              {reviewing && !notes && <ReviewWait {...waiting} />}
            </p>
          </div>
        </div>
        <Stage>
          {notes && coaching ? <notes.coach.Board {...coaching} /> : <play.Board table={table} {...IDLE} />}
        </Stage>
        <div class="room-below">
          <Controls move={move} moves={moves} seek={seek} />
          {notes && coaching && <notes.coach.Notes {...coaching} />}
          {state.origin === "device" && session.portable && <p class="muted replay-origin">{t("replay-onDevice")}</p>}
          <div class="replay-extras">
            {play.analyse && (
              <a class="button quiet" href={play.analyse({ ...table, names: seatNames(state, null) }, frames)}>
                <Icon name="branch" />
                {t("learn-analysis")}
              </a>
            )}
            <ShareButton session={session} place={place} />
            <button type="button" class="button quiet" onClick={() => attempt(download)}>
              <Icon name="download" />
              {t("replay-download")}
            </button>
          </div>
          {problem && <Problem>{problem}</Problem>}
        </div>
      </main>
    </div>
  );
}
