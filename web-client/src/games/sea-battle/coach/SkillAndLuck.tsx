import type { JSX } from "preact";
import { numeral } from "../../../i18n/digits";
import type { SeaBattleReview, Seat } from "../../../wire";
import { nameOrYou, other, SEATS, seatLabel } from "../../board/seats";
import type { Table } from "../../game";
import { notes } from "../strings/coach";
import { betterAim, luckier, rounded } from "./comparison";
import { percent, tenths } from "./numbers";

type Props = { players: SeaBattleReview["players"]; table: Table };
type Shooter = Props["players"][0];

function verdict({ players, table }: Props): string {
  if (players.some(({ accuracy }) => accuracy === null)) return "";
  const [sharper, lucky] = [betterAim(players), luckier(players)];
  const luckOf = (seat: Seat) => tenths(players[seat].luck, "exceptZero");
  return [
    sharper === null ? notes().evenAim : notes().betterAim(nameOrYou(table, sharper)),
    lucky === null ? notes().evenLuck : notes().luckier(nameOrYou(table, lucky), luckOf(lucky), luckOf(other(lucky))),
  ].join(" ");
}

export function SkillAndLuck({ players: [host, guest], table }: Props): JSX.Element {
  const players: Props["players"] = [rounded(host), rounded(guest)];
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
