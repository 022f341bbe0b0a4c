import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate, route } from "../../browser/router";
import type { Room } from "../../connection/room";
import { t } from "../../i18n";
import { usePart } from "../../ui/useLoaded";
import type { State } from "../../wire";
import { Missing } from "../Missing";
import { ReplayScreen } from "../replay/ReplayScreen";
import { Waiting } from "../Waiting";
import { troubleWith } from "./Banner";
import { Playing } from "./Playing";
import { learnSite } from "./reach";
import { gameOf } from "./table";
import { useRoom } from "./useRoom";
import { Visitor } from "./Visitor";

export function RoomScreen({ id }: { id: string }) {
  const { room, wrongLink, sit } = useRoom(id);
  useLayoutEffect(() => void learnSite(), [room.line.health.value]);
  if (room.line.health.value === "gone") return <Missing {...t().missing.room} />;
  const state = room.state.value;
  if (!state) return <Waiting trouble={troubleWith(room)} />;
  return <Entered key={room.token} room={room} state={state} wrongLink={wrongLink} sit={sit} />;
}

interface Props {
  room: Room;
  state: State;
  wrongLink: boolean;
  sit(token: string): void;
}

function Entered({ room, state, wrongLink, sit }: Props) {
  const game = gameOf(state);
  const { value: play, failure } = usePart(game.play);
  const [intent, setIntent] = useState<"look" | "join" | "watch">("look");
  const { query } = route.value;
  useFollowRematch(state.next_room, !query.has("replay"));

  if (state.you === null && (intent === "join" || (intent === "look" && state.status === "waiting"))) {
    return <Visitor room={room} state={state} onIntent={setIntent} onSeated={sit} />;
  }
  if (!play) return <Waiting failure={failure} />;
  if (query.has("replay")) return <ReplayScreen state={state} play={play} query={query} />;
  return <Playing room={room} state={state} play={play} wrongLink={wrongLink} onJoin={() => setIntent("look")} />;
}

/** Only a rematch agreed before one's eyes is followed, or an old game could never be opened again. */
function useFollowRematch(next: string | null, wanted: boolean): void {
  const known = useRef(next);
  useLayoutEffect(() => {
    if (next && next !== known.current && wanted) navigate(`r/${next}`);
    known.current = next;
  }, [next]);
}
