import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n";
import { spotOf } from "../board/coordinates";
import { type CellInfo, type Dragging, Grid } from "../board/Grid";
import { sceneOf, useInteraction, useShake } from "../board/interaction";
import type { BoardProps } from "../game";
import type { BaghChal } from ".";
import { endangered, hinted } from "./Help";
import { Arrow, Barred, Danger, LastMove, Target } from "./marks";
import { describePoint } from "./narration";
import { Plate } from "./Plate";
import { ANIMAL_OF, animalAt, POINTS, readMove, targets, withMove } from "./points";
import { Trays } from "./Trays";
import "./layout.css";

type Props = BoardProps<BaghChal> & {
  /** SVG to draw over the pieces until a move is made. It is given the chosen piece. */
  marks?(chosen: string | null): ComponentChildren;
};

export function Board({ table, active, act, tell, marks }: Props): JSX.Element {
  const { view } = table;
  const interaction = useInteraction(sceneOf(table, active));
  const { drag, lifted, sent: pending } = interaction;
  const [shaking, shake] = useShake<string>();

  const open = active && !pending;
  const placing = targets(view.legal, null).length > 0;
  const chosen = drag && !placing ? drag.from : lifted;
  const reachable = chosen ? targets(view.legal, chosen) : [];
  const barred = chosen ? targets(view.barred, chosen) : [];
  const isMine = (point: string) => animalAt(view.board, point) === ANIMAL_OF[view.to_move];

  async function play(move: string): Promise<void> {
    const answer = act({ type: "move", move });
    const refusal = await (view.legal.includes(move) ? interaction.send(move, answer) : answer);
    if (refusal?.code === "illegal_move") shake(readMove(move).from ?? move);
  }

  function choose(point: string): void {
    interaction.lift(point);
    const options = targets(view.legal, point);
    const stuck =
      targets(view.barred, point).length > 0 ? t("bagh-refusals-repetition") : t(`bagh-stuck-${view.to_move}`);
    tell(options.length > 0 ? t("bagh-mayGo", { from: point, points: options.join(", ") }) : stuck);
    if (options.length === 0) shake(point);
  }

  function onTap(point: string): void {
    if (placing) void play(point);
    else if (point === lifted) interaction.cancel();
    else if (isMine(point)) choose(point);
    else if (lifted) void play(`${lifted}-${point}`);
    else tell(t(`bagh-chooseFirst-${view.to_move}`));
  }

  const dragging: Dragging = {
    interaction,
    canStart: isMine,
    onDrop({ from, by }) {
      const { x, y } = spotOf(from);
      const to = POINTS.nameAt({ x: x + by.x, y: y + by.y });
      if (to) void play(`${from}-${to}`);
    },
  };

  function describe(point: string): CellInfo {
    const info = describePoint(view, point);
    if (!open) return info;
    if (endangered.value.includes(point)) info.description = t("bagh-help-inDanger");
    if (reachable.includes(point)) return { ...info, description: t("bagh-mayGoHere"), invites: "tap" };
    if (barred.includes(point)) return { ...info, description: t("bagh-refusals-repetition") };
    if (placing) return { ...info, invites: view.legal.includes(point) ? "tap" : undefined };
    return { ...info, selected: point === chosen, invites: isMine(point) ? "drag" : undefined };
  }

  const grid = (
    <Grid
      label={t("bagh-board")}
      coordinates={POINTS}
      describe={describe}
      onTap={open ? onTap : undefined}
      dragging={open ? dragging : undefined}
    />
  );

  return (
    <div class="board-area">
      <div class="bagh-chal">
        <Plate
          board={pending ? withMove(view.board, pending) : view.board}
          trapped={view.trapped}
          capture={view.last_capture}
          under={view.last && !pending && <LastMove move={view.last} capture={view.last_capture} />}
          look={(point) => `${point === chosen ? "piece-chosen" : ""} ${point === shaking ? "shake" : ""}`}
          drag={drag}
          grid={grid}
        >
          {open && endangered.value.map((point) => <Danger key={point} point={point} />)}
          {open && hinted.value && <Arrow move={hinted.value} />}
          {reachable.map((point) => (
            <Target key={point} point={point} />
          ))}
          {barred.map((point) => (
            <Barred key={point} point={point} />
          ))}
          {!pending && marks?.(chosen)}
        </Plate>
        <Trays table={table} interaction={interaction} onPlace={open && placing ? play : undefined} />
      </div>
    </div>
  );
}
