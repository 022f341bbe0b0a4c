import type { JSX } from "preact";
import { numeral, person, t } from "../../../i18n";
import type { SeaBattleReview, Seat } from "../../../wire";
import { nameOrYou, other, SEATS, seatLabel } from "../../board/seats";
import type { Table } from "../../game";
import { betterAim, luckier, percent, rounded, tenths } from "./comparison";

type Props = { players: SeaBattleReview["players"]; table: Table };
type Shooter = Props["players"][0];

function verdict({ players, table }: Props): string {
  if (players.some(({ accuracy }) => accuracy === null)) return "";
  const [sharper, lucky] = [betterAim(players), luckier(players)];
  const luckOf = (seat: Seat) => tenths(players[seat].luck, "exceptZero");
  return [
    sharper === null ? t("sea-coach-evenAim") : t("sea-coach-betterAim", person(nameOrYou(table, sharper))),
    lucky === null
      ? t("sea-coach-evenLuck")
      : t("sea-coach-luckier", { ...person(nameOrYou(table, lucky)), more: luckOf(lucky), less: luckOf(other(lucky)) }),
  ].join(" ");
}

export function SkillAndLuck({ players: [host, guest], table }: Props): JSX.Element {
  const players: Props["players"] = [rounded(host), rounded(guest)];
  const figures: [label: string, figure: (shooter: Shooter) => string | number][] = [
    [t("sea-coach-rows-shots"), ({ shots }) => numeral(shots)],
    [t("sea-coach-rows-hits"), ({ hits }) => numeral(hits)],
    [t("sea-coach-rows-blind"), ({ blind }) => tenths(blind)],
    [t("sea-coach-rows-skill"), ({ skill }) => tenths(skill, "exceptZero")],
    [t("sea-coach-rows-luck"), ({ luck }) => tenths(luck, "exceptZero")],
    [t("sea-coach-rows-accuracy"), ({ accuracy }) => (accuracy === null ? "–" : percent(accuracy))],
  ];
  return (
    <section>
      <h2>{t("sea-coach-skillAndLuck")}</h2>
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
      <p class="muted">{t("sea-coach-howCounted")}</p>
    </section>
  );
}
