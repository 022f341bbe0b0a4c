import { stored } from "../platform/storage";

const MOST_KEPT = 30;

/** The games that were opened from a tournament's page. The server tells only their players of the way back. */
const visits = stored<[room: string, tournament: string][]>("watched", []);

/** The handlers for a link from a tournament to one of its games, however it is opened. */
export function leadsBack(room: string, tournament: string): { onClick(): void; onPointerDown(): void } {
  const note = () => {
    if (!cameFrom(room)) visits.update((all) => [[room, tournament], ...all.slice(0, MOST_KEPT)]);
  };
  return { onClick: note, onPointerDown: note };
}

export function cameFrom(room: string): string | undefined {
  return visits.value.find(([visited]) => visited === room)?.[1];
}
