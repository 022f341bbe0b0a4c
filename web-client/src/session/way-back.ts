import { stored } from "../platform/storage";
import type { Id, State } from "../wire";

const MOST_KEPT = 30;

type Kind = "tournament" | "group";

/** The games that were opened from a tournament's or a group's page. The server tells only their players of the way back. */
const visits = stored<[room: Id, from: Id, kind: Kind][]>("watched", []);

export function noteWayBack(room: Id, from: Id, kind: Kind): void {
  if (cameFrom(room)[kind] !== from) visits.update((all) => [[room, from, kind], ...all.slice(0, MOST_KEPT)]);
}

/** The handlers for a link to one of those games, however it is opened. */
export function leadsBack(room: Id, from: Id, kind: Kind = "tournament"): { onClick(): void; onPointerDown(): void } {
  const note = () => noteWayBack(room, from, kind);
  return { onClick: note, onPointerDown: note };
}

export function cameFrom(room: Id): Pick<State, Kind> {
  const [, from, kind] = visits.value.find(([visited]) => visited === room) ?? [];
  return kind ? { [kind]: from } : {};
}
