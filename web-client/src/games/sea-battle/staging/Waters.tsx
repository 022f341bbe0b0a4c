import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import type { Seat } from "../../../wire";
import { other } from "../../board/seats";
import type { Table } from "../../game";
import type { SeaBattle } from "..";
import { coordinatesOf } from "../chart";
import { Known, Sight } from "../pieces";
import { Roster } from "../Roster";
import { Water } from "../Water";
import { Effects } from "./Effects";
import { soundGun, soundLanding } from "./sounds";
import { useForward } from "./useForward";
import { useStaging } from "./useStaging";

interface Props {
  table: Table<SeaBattle>;
  owner: Seat;
  place: "far" | "near";
  name: string;
  picked: string[];
  sent: string[];
  /** It tells the truth at once, and takes taps whatever is still moving. */
  grid: JSX.Element;
  children: ComponentChildren;
}

/** One sea and its fleet, on which each shot is seen to land. */
export function Waters({ table, owner, place, name, picked, sent, grid, children }: Props): JSX.Element {
  const truth = table.view.seas[owner];
  const staging = useStaging(truth, table.turn, owner, sent, {
    launched: soundGun,
    landed: ({ sea, cells }) => sea && soundLanding(sea, cells, table.viewer === null ? null : place),
  });
  const sea = staging.behind ?? truth;
  const underFire = table.status === "playing" && table.awaiting.join() === String(other(owner));
  const waters = useRef<HTMLDivElement>(null);
  const forward = useForward(waters, place === "near" ? staging.flown : undefined, underFire);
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
            <Effects key={owner} sea={sea} volleys={staging.volleys} burning={!table.outcome} />
            {grid}
          </>
        }
      >
        {known}
        {[...picked, ...staging.volleys.flatMap(({ cells, landed }) => (landed ? [] : cells))].map((cell) => (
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
