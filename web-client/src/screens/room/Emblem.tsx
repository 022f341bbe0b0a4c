import "./players.css";
import type { BySeat, Level, Seat, State } from "../../wire";

/** Strokes on a square of 24. */
const EMBLEMS = Object.values({
  mountain: "M2 19L9 6l4 7 3-4 6 10zM7 10.5l2 2 2-2",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
  moon: "M20 14.5A8 8 0 019.5 4 8.5 8.5 0 1020 14.5z",
  lotus: "M12 5c-4 4-4 10 0 14 4-4 4-10 0-14zM12 19c-6 0-10-4-10-9 3 0 5 1 7 2M12 19c6 0 10-4 10-9-3 0-5 1-7 2",
  fish: "M2 12c4-7 11-7 15 0-4 7-11 7-15 0zM17 12l5-4v8zM7 11h.01",
  leaf: "M12 2c1 4 8 6 8 11 0 5-6 6-8 4-2 2-8 1-8-4 0-5 7-7 8-11zM12 9v13",
  kite: "M14 2l6 8-9 7L6 7zM14 2l-3 15M6 7l14 3M11 17c0 4-4 2-5 5",
  pagoda: "M12 2v3M6 10l6-5 6 5zM8 10l-5 6h18l-5-6M7 16v5h10v-5",
  drum: "M3 8c5-3 13-3 18 0v8c-5 3-13 3-18 0zM3 8l5 10 4-12 4 12 5-10",
  umbrella: "M3 12a9 9 0 0118 0zM12 12v7a2 2 0 01-4 0",
  lamp: "M3 14h18c-1 8-17 8-18 0zM12 2c-4 4-3 8.5 0 8.5S16 6 12 2z",
  tea: "M4 10h12v5a6 5 0 01-12 0zM16 11h2a2.5 2.5 0 010 5h-2M8 3v4M12 3v4",
});

const HEAD = "M6 8h12l2 2v9l-2 2H6l-2-2v-9z";

const FACES: Record<Level, string> = {
  easy: `${HEAD}M12 8c0-3 1-4 3-4M8.5 13h.01M15.5 13h.01M11 17h2`,
  medium: `${HEAD}M12 8V3M1 13v3M23 13v3M9 12v1.5M15 12v1.5M9 17c2 1.3 4 1.3 6 0`,
  hard: `${HEAD}M8 8L6 3M16 8l2-5M7.5 12l2.5 1.5M16.5 12L14 13.5M9 17.5h6`,
  expert: `${HEAD}M7 8L6 3l3.5 2L12 2l2.5 3L18 3l-1 5M7.5 13h9M10 17.5c2 .5 3.5 0 4.5-.7`,
};

const hash = (text: string) => [...text].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0);

export function emblemFor(name: string): string {
  return EMBLEMS[hash(name) % EMBLEMS.length] ?? "";
}

/** A person's emblem is chosen by their name, so it is the same in every match. Two opponents never share one. */
export function emblemsOf({ seats, level }: State): BySeat<string> {
  const [host, guest] = [hash(seats[0].name ?? ""), hash(seats[1].name ?? "")];
  const places = [host, (guest - host) % EMBLEMS.length === 0 ? guest + 1 : guest] as const;
  const of = (seat: Seat) =>
    seats[seat].kind === "bot" && level ? FACES[level] : (EMBLEMS[places[seat] % EMBLEMS.length] ?? "");
  return [of(0), of(1)];
}

/** `piece` is the picture of what the seat plays. */
export function Emblem({ state, seat, piece }: { state: State; seat: Seat; piece?: string }) {
  return (
    <span class="emblem" data-kind={state.seats[seat].kind}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={emblemsOf(state)[seat]} />
      </svg>
      {piece && <img src={piece} alt="" />}
    </span>
  );
}
