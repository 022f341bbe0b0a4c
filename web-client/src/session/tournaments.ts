import { stored } from "../platform/storage";

/** What this browser keeps about a tournament that it runs or plays in. */
export interface HeldTournament {
  id: string;
  token: string;
  /** Absent until the token has been accepted. */
  title?: string;
  organiser?: boolean;
  over?: boolean;
}

const MOST_KEPT = 30;

/** The one used last comes first. */
export const heldTournaments = stored<HeldTournament[]>("tournaments", []);

export function heldTournament(id: string): HeldTournament | undefined {
  return heldTournaments.value.find((held) => held.id === id);
}

/** An organiser's token is never replaced, as nobody could give it back. */
export function holdTournament(brought: HeldTournament): void {
  heldTournaments.update((all) => {
    const known = all.find(({ id }) => id === brought.id);
    if (known?.organiser && known.token !== brought.token) return all;
    return [brought, ...all.filter((other) => other !== known)].slice(0, MOST_KEPT);
  });
}

export function dropTournament(id: string, token: string): void {
  heldTournaments.update((all) => all.filter((held) => held.id !== id || held.token !== token));
}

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
