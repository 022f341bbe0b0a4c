import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { spotOf } from "../board/coordinates";
import { type CellInfo, Grid } from "../board/Grid";
import type { Drag, Dragging } from "../board/useDrag";
import { useShake } from "../board/useShake";
import type { BoardProps } from "../game";
import type { BaghChal } from ".";
import { Barred, LastMove, Target } from "./marks";
import { describePoint } from "./narration";
import { Plate } from "./Plate";
import { ANIMAL_OF, animalAt, POINTS, readMove, targets, withMove } from "./points";
import { words } from "./strings/play";
import { Trays } from "./Trays";
import "./layout.css";

/** Something that holds only until the turn moves on. */
type During = { turn: number; board: string; value: string } | null;

export function Board({ table, active, act, tell }: BoardProps<BaghChal>): JSX.Element {
  const { view, turn } = table;
  const [choice, setChoice] = useState<During>(null);
  const [sent, setSent] = useState<During>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  const [shaking, shake] = useShake<string>();
  const during = (value: string) => ({ turn, board: view.board, value });
  const current = (held: During) => (held?.turn === turn && held.board === view.board ? held.value : null);

  const pending = current(sent);
  const open = active && !pending;
  const chosen = open ? (drag?.from ?? current(choice)) : null;
  const placing = targets(view.legal, null).length > 0;
  const reachable = chosen ? targets(view.legal, chosen) : [];
  const barred = chosen ? targets(view.barred, chosen) : [];
  const isMine = (point: string) => animalAt(view.board, point) === ANIMAL_OF[view.to_move];

  async function play(move: string): Promise<void> {
    if (view.legal.includes(move)) setSent(during(move));
    const refusal = await act({ type: "move", move });
    setSent((latest) => (latest?.turn === turn ? null : latest));
    if (refusal?.code === "illegal_move") shake(readMove(move).from ?? move);
  }

  function choose(point: string): void {
    setChoice(during(point));
    const options = targets(view.legal, point);
    const stuck = targets(view.barred, point).length > 0 ? words().refusals.repetition : words().stuck[view.to_move];
    tell(options.length > 0 ? words().mayGo(point, options) : stuck);
    if (options.length === 0) shake(point);
  }

  function onTap(point: string): void {
    if (placing) void play(point);
    else if (point === current(choice)) setChoice(null);
    else if (isMine(point)) choose(point);
    else if (chosen) void play(`${chosen}-${point}`);
    else tell(words().chooseFirst[view.to_move]);
  }

  const dragging: Dragging = {
    canStart: isMine,
    onMove: setDrag,
    onDrop({ from, by }) {
      const { x, y } = spotOf(from);
      const to = POINTS.nameAt({ x: x + by.x, y: y + by.y });
      if (to) void play(`${from}-${to}`);
    },
  };

  function describe(point: string): CellInfo {
    const info = describePoint(view, point);
    if (!open) return info;
    if (reachable.includes(point)) return { ...info, description: words().mayGoHere, invites: "tap" };
    if (barred.includes(point)) return { ...info, description: words().refusals.repetition };
    if (placing) return { ...info, invites: view.legal.includes(point) ? "tap" : undefined };
    return { ...info, selected: point === chosen, invites: isMine(point) ? "drag" : undefined };
  }

  const grid = (
    <Grid
      label={words().board}
      coordinates={POINTS}
      describe={describe}
      onTap={open ? onTap : undefined}
      onEscape={() => setChoice(null)}
      dragging={open ? dragging : undefined}
    />
  );

  return (
    <div class="board-area">
      <div class="bagh-chal">
        <Plate
          board={pending ? withMove(view.board, pending) : view.board}
          trapped={view.trapped}
          under={view.last && !pending && <LastMove move={view.last} capture={view.last_capture} />}
          look={(point) => `${point === chosen ? "piece-chosen" : ""} ${point === shaking ? "shake" : ""}`}
          drag={drag}
          grid={grid}
        >
          {reachable.map((point) => (
            <Target key={point} point={point} />
          ))}
          {barred.map((point) => (
            <Barred key={point} point={point} />
          ))}
        </Plate>
        <Trays table={table} onPlace={open && placing ? play : undefined} />
      </div>
    </div>
  );
}
