import type { JSX } from "preact";
import { t } from "../../../i18n";
import type { CoachProps } from "../../game";
import type { BaghChal } from "..";
import { PORTRAITS } from "../Plate";

const WIDTH = 300;
const REACH = 48;

/** Who stood better after each move: the goats above the line, the tigers below. */
export function Graph({ review, table, seek }: CoachProps<BaghChal>): JSX.Element {
  const { standings, mistakes } = review;
  const last = Math.max(1, standings.length - 1);
  const x = (frame: number) => (frame / last) * WIDTH;
  const y = (frame: number) => ((standings[frame]?.value ?? 0) / -100) * REACH;
  const at = (frame: number) => `${x(frame)} ${y(frame)}`;
  const area = `M0 0L${standings.map((_, frame) => at(frame)).join(" ")}V0Z`;
  const line = (exact: boolean) =>
    standings.map((standing, frame) => `${frame > 0 && standing.exact === exact ? "L" : "M"}${at(frame)}`).join("");

  function onPointer(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const frame = Math.round(((event.clientX - left) / width) * last);
    seek(Math.min(standings.length - 1, Math.max(0, frame)));
  }

  return (
    <div class="graph">
      <img src={PORTRAITS.goat} alt="" />
      <img src={PORTRAITS.tiger} alt="" />
      <svg
        viewBox={`0 ${-REACH - 6} ${WIDTH} ${2 * REACH + 12}`}
        role="img"
        aria-label={t("bagh-coach-graphLabel")}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
      >
        <path class="graph-goats" d={area} clip-path="url(#graph-above)" />
        <path class="graph-tigers" d={area} clip-path="url(#graph-below)" />
        <clipPath id="graph-above">
          <rect y={-REACH} width={WIDTH} height={REACH} />
        </clipPath>
        <clipPath id="graph-below">
          <rect width={WIDTH} height={REACH} />
        </clipPath>
        <path class="graph-axis" d={`M0 0H${WIDTH}`} />
        <path class="graph-line graph-estimate" d={line(false)} />
        <path class="graph-line" d={line(true)} />
        <path class="graph-cursor" d={`M${x(table.turn)} ${-REACH - 6}V${REACH + 6}`} />
        {mistakes
          .filter(({ kind }) => kind !== "slip")
          .map(({ frame }) => (
            <circle key={frame} class="graph-turn" cx={x(frame)} cy={y(frame)} r="3.5" />
          ))}
      </svg>
    </div>
  );
}
