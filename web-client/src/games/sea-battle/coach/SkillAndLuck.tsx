import type { JSX } from "preact";
import { numeral } from "../../../i18n/digits";
import type { SeaBattleReview } from "../../../wire";
import { nameOrYou, SEATS, seatLabel } from "../../board/seats";
import type { Table } from "../../game";
import { notes } from "../strings/coach";
import { percent, tenths } from "./numbers";

type Props = { players: SeaBattleReview["players"]; table: Table };
type Shooter = Props["players"][0];

/** Smaller differences than these say nothing about the players. */
const CLEAR_ACCURACY = 0.03;
const CLEAR_LUCK = 1;

function verdict({ players: [host, guest], table }: Props): string {
  if (host.accuracy === null || guest.accuracy === null) return "";
  const ahead = (lead: number) => nameOrYou(table, lead > 0 ? 0 : 1);
  const aim = host.accuracy - guest.accuracy;
  const luck = host.luck - guest.luck;
  return [
    Math.abs(aim) < CLEAR_ACCURACY ? notes().evenAim : notes().betterAim(ahead(aim)),
    Math.abs(luck) < CLEAR_LUCK ? notes().evenLuck : notes().luckier(ahead(luck), tenths(Math.abs(luck))),
  ].join(" ");
}

export function SkillAndLuck({ players, table }: Props): JSX.Element {
  const { rows } = notes();
  const figures: [label: string, figure: (shooter: Shooter) => string | number][] = [
    [rows.shots, ({ shots }) => numeral(shots)],
    [rows.hits, ({ hits }) => numeral(hits)],
    [rows.blind, ({ blind }) => tenths(blind)],
    [rows.skill, ({ skill }) => tenths(skill, "exceptZero")],
    [rows.luck, ({ luck }) => tenths(luck, "exceptZero")],
    [rows.accuracy, ({ accuracy }) => (accuracy === null ? "–" : percent(accuracy))],
  ];
  return (
    <section>
      <h2>{notes().skillAndLuck}</h2>
      <p>{verdict({ players, table })}</p>
      <table class="shooters">
        <thead>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th key={seat} scope="col" style={{ color: `var(--seat-${seat})` }}>
                {seatLabel(table, seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {SEATS.map((seat) => (
                <td key={seat}>{figure(players[seat])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{notes().howCounted}</p>
    </section>
  );
}
