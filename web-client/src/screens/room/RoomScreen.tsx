import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { learnSite } from "../../net/site";
import { navigate, route } from "../../platform/router";
import { sound } from "../../platform/sounds";
import { callBack } from "../../platform/tab";
import { useAwake } from "../../platform/visibility";
import { rematchAddress } from "../../session/player/places";
import type { Session } from "../../session/session";
import { cameFrom } from "../../session/way-back";
import { Part } from "../../ui/lazy";
import { LazyScreen, Missing, Waiting } from "../../ui/placeholders";
import { usePart } from "../../ui/useLoaded";
import type { State } from "../../wire";
import { RulesPage } from "../RulesPage";
import { troubleWith } from "./Banner";
import { Meanwhile } from "./Meanwhile";
import { Playing } from "./Playing";
import { Terms } from "./Terms";
import { friendOf, gameOf, tableOf } from "./table";
import { isSlow } from "./time";
import { useCalls } from "./useCalls";
import { useLadder } from "./useLadder";
import { useRoom } from "./useRoom";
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
      />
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
 * Only a rematch agreed before one's eyes is followed, or an old game could never be opened again. Where following is
 * not `wanted`, its room is given instead.
 */
function useFollowRematch(session: Session, state: State, wanted: boolean): string | null {
  const next = state.next_room;
  const sawNone = useRef(false);
  sawNone.current ||= next === null && session.heardAt > 0;
  const agreed = sawNone.current ? next : null;
  useLayoutEffect(() => {
    if (!agreed) return;
    if (state.you !== null) callBack(t("offers-rematchOn"));
    if (wanted) navigate(rematchAddress(state));
    else sound("call");
  }, [agreed]);
  return agreed;
}
