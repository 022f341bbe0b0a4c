import { useEffect, useMemo, useState } from "preact/hooks";
import { gameOf } from "../../games";
import { Stage } from "../../games/board/Stage";
import { IDLE, type Play } from "../../games/game";
import { t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { hush } from "../../platform/sounds";
import { leadsBack } from "../../session/way-back";
import { Problem } from "../../ui/Form";
import { usePart } from "../../ui/useLoaded";
import type { Seat, State, TournamentGame, TournamentView } from "../../wire";
import { seatColours, tableOf } from "../room/table";
import { clockFace, useLeft } from "../room/time";
import type { Feed } from "./feed";
import { scoreOf } from "./Games";

/** More boards would be too small to follow from the back of a room, so they take turns. */
const MOST_IN_SIGHT = 4;
const TURN_MS = 12_000;

/** Shows a long list a page at a time, with the pages about equally full. */
export function usePages<T>(items: T[], most: number): { shown: T[]; size: number } {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.ceil(items.length / most) || 1;
  const size = Math.ceil(items.length / pages);
  return { shown: items.slice((turn % pages) * size).slice(0, size), size };
}

export function Wall({ feed, view }: { feed: Feed; view: TournamentView }) {
  const { value: play, failure } = usePart(gameOf(view).play);
  useEffect(hush, []);

  const all = feed.wall.value.flatMap((id) => view.games.find(({ room }) => room === id) ?? []);
  const inPlay = all.filter(({ over }) => !over);
  const { shown, size } = usePages(all.length > MOST_IN_SIGHT && inPlay.length > 0 ? inPlay : all, MOST_IN_SIGHT);
  const columns = Math.ceil(Math.sqrt(size)) || 1;

  if (failure) return <Problem>{failureText(failure)}</Problem>;
  return (
    <ul
      class="wall"
      aria-label={t("tournament-wall")}
      style={{ "--columns": columns, "--rows": Math.ceil(size / columns) || 1 }}
    >
      {shown.map((game) => {
        const board = feed.boards.value[game.room ?? ""];
        return (
          <li key={game.room} class="card" data-over={game.over}>
            {play && board && <Board {...board} view={view} game={game} play={play} />}
          </li>
        );
      })}
    </ul>
  );
}

interface BoardProps {
  view: TournamentView;
  game: TournamentGame;
  state: State;
  heardAt: number;
  play: Play;
}

function Board({ view, game, state, heardAt, play }: BoardProps) {
  const table = useMemo(() => tableOf(state), [state]);
  const board = useMemo(() => <play.Board table={table} {...IDLE} />, [table]);
  const running = state.paused ? null : (state.clock?.running ?? null);
  const left = useLeft(state.clock?.ms[running ?? 0] ?? 0, running === null ? null : heardAt);
  const clock = (seat: Seat) => clockFace(seat === running ? left : Math.ceil((state.clock?.ms[seat] ?? 0) / 1000));
  const side = (seat: Seat) => (
    <span data-seat={seat} data-awaited={state.awaiting.includes(seat)}>
      <bdi>{table.names[seat]}</bdi> {game.over ? <b>{scoreOf(game, seat)}</b> : <small>{clock(seat)}</small>}
    </span>
  );
  return (
    <>
      <a href={`r/${state.room}`} {...leadsBack(state.room, view.tournament)} style={seatColours(table, play)}>
        {side(0)}
        {side(1)}
      </a>
      <div class="wall-board" inert style={seatColours(table, play)}>
        <Stage>{board}</Stage>
      </div>
    </>
  );
}
