import type { JSX } from "preact";

/** The side of a cell, in the units of every drawing of a sea. */
export const CELL = 40;

/** What stands on the deck, by the distance from the bow. */
type Fittings = { beam: number; fore: number[]; bridge: number; funnels: number[]; aft: number[] };

const BOAT: Fittings = { beam: 10, fore: [], bridge: 23, funnels: [], aft: [] };
const WARSHIPS: Record<number, Fittings> = {
  2: { beam: 12, fore: [28], bridge: 46, funnels: [63], aft: [] },
  3: { beam: 13.5, fore: [32], bridge: 53, funnels: [71], aft: [92] },
  4: { beam: 15.5, fore: [35, 56], bridge: 76, funnels: [94, 107], aft: [129] },
};

function hull(length: number, beam: number): string {
  const shoulder = Math.min(length * 0.55, 52);
  const stern = length - 3;
  const quarter = stern - Math.min(length * 0.3, 30);
  return `M2 0Q${shoulder * 0.35} ${-beam} ${shoulder} ${-beam}H${quarter}
    Q${stern} ${-beam} ${stern} ${-beam * 0.45}V${beam * 0.45}Q${stern} ${beam} ${quarter} ${beam}
    H${shoulder}Q${shoulder * 0.35} ${beam} 2 0Z`;
}

function Turret({ at, facing }: { at: number; facing: 1 | -1 }): JSX.Element {
  return (
    <g transform={`translate(${at}) scale(${facing} 1)`}>
      <path class="ship-guns" d="M-4-2.2H-15M-4 2.2H-15" />
      <path class="ship-house" d="M-6-4-2-6H3Q7-6 7 0T3 6H-2L-6 4Z" />
    </g>
  );
}

function Warship({ size }: { size: number }): JSX.Element {
  const { beam, fore, bridge, funnels, aft } = WARSHIPS[size] ?? BOAT;
  const length = size * CELL;
  const house = (funnels.at(-1) ?? bridge) - bridge + 14;
  return (
    <>
      <path class="ship-wake" d={hull(length, beam)} />
      <path class="ship-hull" d={hull(length, beam)} />
      <path class="ship-deck" d={hull(length - 7, beam - 3)} transform="translate(4.5)" />
      <path class="ship-planks" d={`M11 0H${length - 6}M22-4H${length - 6}M22 4H${length - 6}`} />
      <g transform={`translate(${bridge}) scale(1 ${beam / 14})`}>
        <rect class="ship-roof" x="-5" y="-6.5" width={house} height="13" rx="3" />
        <path class="ship-house" d="M-8-4-4-9H6V9H-4L-8 4Z" />
        <path class="ship-glass" d="M-2.5-6-5-3V3L-2.5 6" />
        <circle class="ship-funnel" cx="1.5" r="1.4" />
      </g>
      {funnels.map((at) => (
        <ellipse key={at} class="ship-funnel" cx={at} rx="4.6" ry="3.4" />
      ))}
      {fore.map((at) => (
        <Turret key={at} at={at} facing={1} />
      ))}
      {aft.map((at) => (
        <Turret key={at} at={at} facing={-1} />
      ))}
    </>
  );
}

function Carrier(): JSX.Element {
  return (
    <>
      <path class="ship-wake" d={hull(5 * CELL, 15)} />
      <path class="ship-hull" d={hull(5 * CELL, 15)} />
      <path class="ship-runway" d="M14-7 52-12 62-17H176L192-11V11L176 17H62L52 12 14 7Z" />
      <path class="ship-markings" d="M22 2H186" />
      <rect class="ship-house" x="100" y="-17" width="34" height="11" rx="2" />
      <path class="ship-glass" d="M104-14.5v6" />
      <ellipse class="ship-funnel" cx="123" cy="-11.5" rx="4.6" ry="2.8" />
      {["60 2", "80 -9", "150 -8", "169 -8"].map((at) => (
        <path
          key={at}
          class="ship-plane"
          transform={`translate(${at})`}
          d="M-8 0-2-1.5 2-7H4L3-1.5 6-1 8-3V3L6 1 3 1.5 4 7H2L-2 1.5Z"
        />
      ))}
    </>
  );
}

/** A ship seen from above, its bow at the origin and its keel along the x axis. */
export function ShipArt({ size }: { size: number }): JSX.Element {
  return size === 5 ? <Carrier /> : <Warship size={size} />;
}
