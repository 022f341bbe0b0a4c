import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { SEATS } from "../../games/board/seats";
import { t } from "../../i18n";
import { learnSite } from "../../net/site";
import { navigate, rewriteAddress, route } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import { useAwake } from "../../platform/visibility";
import { openSession } from "../../session";
import { attend } from "../../session/player/attend";
import { useLinkToken } from "../../session/player/entry";
import { isOnLadder, noteRound } from "../../session/player/ladder";
import { lineHealth, rematchInSight } from "../../session/player/line";
import { rematchAddress, seatQuery } from "../../session/player/places";
import type { Session } from "../../session/session";
import { cameFrom } from "../../session/way-back";
import { Part } from "../../ui/lazy";
import { LazyScreen, Missing, Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import type { State } from "../../wire";
import { RulesPage } from "../RulesPage";
import { SwitchIfShared } from "../SwitchButton";
import { troubleWith } from "./Banner";
import { Meanwhile } from "./Meanwhile";
import { Playing } from "./Playing";
import { Terms } from "./Terms";
import { friendOf, tableOf } from "./table";
import { isSlow } from "./time";
import { useCalls } from "./useCalls";
import { Visitor } from "./Visitor";

const replay = () => import("../replay/ReplayScreen");
const invitation = () => import("../group/Invitation");
const challengeGone = () => import("../group/ChallengeGone");
const escort = () => import("../tournament/Escort");

export function RoomScreen({ id }: { id: string }) {
  const session = useRoom(id);
  useLayoutEffect(() => void learnSite(), [session.health.value]);
  const isGone = session.health.value === "gone";
  const { group } = cameFrom(id);
  if (isGone && group) return <LazyScreen screen={challengeGone} props={{ room: id, group }} />;
  if (isGone)
    return (
      <Missing
        title={t(session.portable ? "missing-room-title" : "missing-local-title")}
        text={t(session.portable ? "missing-room-text" : "missing-local-text")}
      >
        {!session.portable && <SwitchIfShared room={id} />}
      </Missing>
    );
  const state = session.state.value;
  if (!state) return <Waiting trouble={troubleWith(session)} />;
  return (
    <>
      <Entered key={`${session.token}/${state.you === null}`} session={session} state={state} />
      {state.tournament && <Part load={escort} props={{ state }} />}
    </>
  );
}

function Entered({ session, state }: { session: Session; state: State }) {
  const game = gameOf(state);
  const { value: play, failure } = usePart(game.play);
  const [intent, setIntent] = useState<"look" | "join" | "watch" | "beaten">("look");
  const { query } = route.value;
  const invited = useRef(false);
  const rematch = useFollowRematch(session, state, !query.has("replay"));
  useCalls(state, play);
  useLadder(session, state);
  useAwake(isAgainstTime(state));

  const visiting = state.you === null && (intent === "join" || (intent === "look" && state.status === "waiting"));
  if (visiting && !query.has("rules")) {
    invited.current = true;
    if (state.origin === "group")
      return <LazyScreen screen={invitation} props={{ state, play, onIntent: setIntent }} />;
    return <Visitor session={session} state={state} play={play} onIntent={setIntent} />;
  }
  if (!play) return <Waiting failure={failure} />;
  const shared = { session, state, play };
  if (query.has("rules") || query.has("replay")) {
    return (
      <>
        <Meanwhile {...shared} rematch={rematch} />
        {query.has("rules") ? (
          <RulesPage
            game={game}
            match={session.id}
            terms={<Terms state={state} play={play} seat={tableOf(state).you} />}
          />
        ) : (
          <LazyScreen screen={replay} props={{ ...shared, query }} />
        )}
      </>
    );
  }
  const beaten = state.status !== "waiting" && (intent === "beaten" || (intent === "look" && invited.current));
  const unseated = session.refused.value === "link" ? "wrongLink" : beaten ? "beaten" : null;
  return <Playing {...shared} unseated={unseated} onJoin={() => setIntent("look")} />;
}

/** A screen that went dark would count as away, also while a friend waits for Ready or Next round. */
function isAgainstTime(state: State): boolean {
  const { clock, clock_waits, status } = state;
  if (!clock || clock_waits || isSlow(state)) return false;
  return clock.running !== null || (friendOf(state) !== null && status !== "over");
}

/**
 * Returns the room of a rematch that is agreed while this match is open, and goes there if that is `wanted`. A rematch
 * that was agreed earlier is not followed, or an old game could never be opened again.
 */
function useFollowRematch(session: Session, state: State, wanted: boolean): string | null {
  const next = state.next_room;
  const sawNone = useRef(false);
  sawNone.current ||= next === null && session.heardAt > 0;
  const agreed = sawNone.current ? next : null;
  useLayoutEffect(() => {
    if (!agreed) return undefined;
    rematchInSight.value = agreed;
    if (state.you !== null) callBack(t("offers-rematchOn"));
    if (wanted) navigate(rematchAddress(state));
    else sound("call");
    return () => {
      rematchInSight.value = null;
    };
  }, [agreed]);
  return agreed;
}

/** The session of the room on the screen. Who sits where, and what was refused, are that session's own signals. */
function useRoom(id: string): Session {
  const { query } = route.value;
  const link = useLinkToken();
  const [seat] = useState(SEATS.find((seat) => query.get("seat") === String(seat)));
  const session = useMemo(() => openSession(id, link, seat), [id, link, seat]);
  useLayoutEffect(() => {
    const leave = attend(session);
    return () => {
      leave();
      session.close();
    };
  }, [session]);

  // The address keeps what a reload needs, and loses a private link's token.
  const state = session.state.value;
  const second = (state && seatQuery(state)) || (link === null && seat !== undefined && `seat=${seat}`);
  useLayoutEffect(() => {
    const kept = new URLSearchParams(query.has("replay") || query.has("rules") ? location.search : "");
    kept.delete("seat");
    const parts = [String(kept), second].filter(Boolean);
    rewriteAddress(`r/${id}${parts.length > 0 ? "?" : ""}${parts.join("&")}`);
  }, [route.value, second]);

  return session;
}

/** Notes a round against a bot while it is played, and has it counted once it has ended. */
function useLadder(session: Session, state: State): void {
  const isTakenBack = state.last?.what === "takeback";
  // A board stored by an earlier visit does not show that the round is still in play.
  const isHeard = session.heardAt > 0;
  // Until the player's socket is up, another device may have noted a hint that this one has not heard of.
  const hasNotes = !session.portable || lineHealth.value === "up";
  // What could not be counted for want of a network is tried again when that is back.
  useLayoutEffect(() => {
    if (!isOnLadder(state) || !isHeard) return;
    if (state.status === "playing") noteRound(state, isTakenBack ? "helped" : "begun");
    else if (hasNotes) import("../practice/count").then(({ countRound }) => countRound(state)).catch(() => {});
  }, [state.round, state.status, isTakenBack, isHeard, hasNotes, session.health.value]);
}
