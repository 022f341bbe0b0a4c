import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { settle } from "../../../ui/steady";
import type { Seat, SeaView } from "../../../wire";
import { other } from "../../board/seats";
import type { Table } from "../../game";
import type { SeaBattle } from "..";
import { coordinatesOf } from "../chart";
import { Known, Sight } from "../pieces";
import { Roster } from "../Roster";
import { Water } from "../Water";
import { Effects } from "./Effects";
import { soundGun, soundLanding } from "./sounds";
import { type Cues, FLIGHT_MS, VolleyAnimation } from "./volleys";

/** Keeps a sea's drawing behind its real state for as long as a shell is in the air. */
function useVolleyAnimation(sea: SeaView, turn: number, owner: number, sent: string[], cues: Cues): VolleyAnimation {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [animation] = useState(() => new VolleyAnimation(redraw));
  animation.cues = cues;
  animation.see({ sea, turn, owner, sent }, matchMedia("(prefers-reduced-motion: reduce)").matches);
  useLayoutEffect(() => () => animation.clear(), []);
  return animation;
}

/** How long the sea stays after a landing: enough to see it, or until a bot's next shot if one is to come. */
const GLANCE_MS = 600;
const BARRAGE_MS = 2200;

/** Whether the viewer's own sea is enlarged. Each new `volley` enlarges it, and any tap or key shrinks it again. */
function useForward(sea: RefObject<Element | null>, volley: number | undefined, stillUnderFire: boolean): boolean {
  const [over, setOver] = useState(0);
  const forward = volley !== undefined && volley > over;
  useLayoutEffect(() => {
    if (!forward) return undefined;
    const retire = () => {
      setOver(volley);
      // While it shrinks, taps must pass through it to the opponent's sea beneath.
      if (sea.current) settle(sea.current);
    };
    const timer = setTimeout(retire, FLIGHT_MS + (stillUnderFire ? BARRAGE_MS : GLANCE_MS));
    addEventListener("pointerdown", retire);
    addEventListener("keydown", retire);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", retire);
      removeEventListener("keydown", retire);
    };
  }, [volley, forward]);
  return forward;
}

interface Props {
  table: Table<SeaBattle>;
  owner: Seat;
  place: "far" | "near";
  name: string;
  picked: string[];
  sent: string[];
  /** The cells that take input. They have the real state at once, even while shots are animated. */
  grid: JSX.Element;
  children: ComponentChildren;
}

/** One sea and its fleet, on which each shot is seen to land. */
export function Waters({ table, owner, place, name, picked, sent, grid, children }: Props): JSX.Element {
  const truth = table.view.seas[owner];
  const animation = useVolleyAnimation(truth, table.turn, owner, sent, {
    launched: soundGun,
    landed: ({ sea, cells }) => sea && soundLanding(sea, cells, table.viewer === null ? null : place),
  });
  const sea = animation.behind ?? truth;
  const underFire = table.status === "playing" && table.awaiting.join() === String(other(owner));
  const waters = useRef<HTMLDivElement>(null);
  const forward = useForward(waters, place === "near" ? animation.flown : undefined, underFire);
  const coordinates = coordinatesOf(sea);
  const known = useMemo(() => <Known key={owner} sea={sea} coordinates={coordinates} />, [owner, JSON.stringify(sea)]);

  return (
    <div
      ref={waters}
      class={`waters waters-${place} ${underFire ? "waters-under-fire" : ""} ${forward ? "waters-forward" : ""}`}
      style={{ "--owner": `var(--seat-${owner})` }}
    >
      <Water
        coordinates={coordinates}
        grid={
          <>
            <Effects key={owner} sea={sea} volleys={animation.volleys} burning={!table.outcome} />
            {grid}
          </>
        }
      >
        {known}
        {[...picked, ...animation.volleys.flatMap(({ cells, landed }) => (landed ? [] : cells))].map((cell) => (
          <Sight key={cell} cell={cell} />
        ))}
        {children}
      </Water>
      <div class="waters-fleet">
        <p class="waters-name">
          <bdi>{name}</bdi>
          <span aria-hidden="true">{t("sea-left", { count: sea.afloat.length })}</span>
        </p>
        <Roster sea={sea} />
      </div>
    </div>
  );
}
