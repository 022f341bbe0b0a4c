import "./chart.css";
import { numeral } from "../i18n";
import { dateText } from "./dates";

export interface Point {
  /** Milliseconds since 1970. */
  at: number;
  value: number;
}

export interface Series {
  name: string;
  /** The earliest first. */
  points: Point[];
}

interface Props {
  label: string;
  /** Up to four can be told apart. */
  series: Series[];
  format?(value: number): string;
  /** The axis covers at least this. */
  range?: [low: number, high: number];
}

const DAY_MS = 86_400_000;
/** A screen reader is given about so many points of each series. */
const MOST_READ = 12;

/** Up to five round, whole values that enclose `low` and `high`. */
export function ticksFor(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 3);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

function timeText(at: number, span: number): string {
  const date = { day: "numeric", month: "short" } as const;
  const more = span < DAY_MS ? ({ hour: "numeric", minute: "2-digit" } as const) : {};
  return dateText(at, {
    ...date,
    ...more,
    year: span > 300 * DAY_MS ? "numeric" : undefined,
  });
}

/** Values over time. The lines are stretched to the width, and the words are HTML, so that they keep their size. */
export function Chart({ label, series, format = (value) => numeral(Math.round(value)), range }: Props) {
  const drawn = series.filter(({ points }) => points.length > 0);
  const all = drawn.flatMap(({ points }) => points);
  if (all.length === 0) return null;
  const times = all.map(({ at }) => at);
  const values = [...all.map(({ value }) => value), ...(range ?? [])];
  const [start, end] = [Math.min(...times), Math.max(...times)];
  const ticks = ticksFor(Math.min(...values), Math.max(...values));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (at: number) => (end === start ? 50 : (100 * (at - start)) / (end - start));
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const when = (at: number) => timeText(at, end - start);

  const path = (points: Point[]) =>
    `M${points.map(({ at, value }) => `${x(at).toFixed(2)} ${y(value).toFixed(2)}`).join("L")}`;

  return (
    <figure class="chart" aria-label={label}>
      <div class="chart-plot" aria-hidden="true">
        <div class="chart-values">
          {ticks.map((tick) => (
            <span key={tick}>{format(tick)}</span>
          ))}
        </div>
        <div class="chart-lines">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="chart-grid" d={ticks.map((tick) => `M0 ${y(tick)}H100`).join("")} />
            {drawn.map(({ name, points }, index) => (
              <path key={name} data-series={index} d={path(points)} />
            ))}
          </svg>
          {drawn.flatMap(({ name, points }, index) =>
            points
              .slice(-1)
              .map(({ at, value }) => (
                <i key={name} data-series={index} style={{ left: `${x(at)}%`, top: `${y(value)}%` }} />
              )),
          )}
        </div>
        <p class="chart-times">
          <span>{when(start)}</span>
          {when(end) !== when(start) && <span>{when(end)}</span>}
        </p>
      </div>
      {drawn.length > 1 && (
        <p class="chart-legend" aria-hidden="true">
          {drawn.map(({ name }, index) => (
            <span key={name}>
              <svg viewBox="0 0 26 4" aria-hidden="true">
                <path data-series={index} d="M1 2H25" />
              </svg>
              <i data-series={index} />
              {name}
            </span>
          ))}
        </p>
      )}
      <div class="unseen">
        {drawn.map(({ name, points }) => (
          <table key={name}>
            <caption>{name}</caption>
            <tbody>
              {points
                .filter((_, index) => (points.length - 1 - index) % Math.ceil(points.length / MOST_READ) === 0)
                .map(({ at, value }, index) => (
                  <tr key={index}>
                    <th scope="row">{when(at)}</th>
                    <td>{format(value)}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        ))}
      </div>
    </figure>
  );
}
