import "./result.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { isOnLadder } from "../../../session/player/ladder";
import { Icon } from "../../../ui/Icon";
import { Part } from "../../../ui/lazy";
import type { Seat } from "../../../wire";
import { Emblem } from "../Emblem";
import type { Sitting } from "../sitting";
import { brief } from "../table";
import { GroupWay } from "./GroupWay";
import { sharePicture } from "./picture";
import { GARLAND, MARIGOLD, summaryOf } from "./summary";

const afterBot = () => import("../../practice/AfterBot");

export default function Result(sitting: Sitting) {
  const { state, table } = sitting;
  const [failed, setFailed] = useState(false);
  const { seats, winner, score, round, figures, tally } = summaryOf(sitting);

  const player = (seat: Seat) => (
    <div class="result-player" data-seat={seat}>
      <Emblem state={state} seat={seat} />
      {seat === winner && <Garland />}
      <bdi>{brief(table.names[seat])}</bdi>
    </div>
  );

  return (
    <section class="result card" aria-label={t("table-result")}>
      <div class="result-score">
        {player(seats[0])}
        <p>
          <span class="unseen">{t("table-score")} </span>
          <b>{score}</b>
          {tally && <small>{tally}</small>}
        </p>
        {player(seats[1])}
      </div>
      {isOnLadder(state) && <Part load={afterBot} props={{ state }} />}
      <table>
        {round && <caption>{round}</caption>}
        <tbody>
          {figures.map(({ label, values }) => (
            <tr key={label}>
              <td data-seat={seats[0]}>{values[0]}</td>
              <th scope="row">{label}</th>
              <td data-seat={seats[1]}>{values[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="result-links">
        <GroupWay {...sitting} />
        <button
          type="button"
          class="button quiet"
          data-steady
          aria-live="polite"
          onClick={() =>
            sharePicture(sitting)
              .then(
                () => false,
                () => true,
              )
              .then(setFailed)
          }
        >
          <Icon name="picture" />
          {failed ? t("common-failed") : t("result-share")}
        </button>
      </div>
    </section>
  );
}

function Garland() {
  return (
    <svg class="garland" viewBox="-1 -1 2 2" role="img" aria-label={t("result-winner")}>
      {GARLAND.map(({ x, y, colour }, index) => (
        <circle key={index} cx={x} cy={y} r={MARIGOLD} fill={colour} style={{ "--order": Math.abs(index - 5) }} />
      ))}
    </svg>
  );
}
