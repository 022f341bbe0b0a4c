import { t } from "../../i18n";
import { other } from "../board/seats";
import type { Play } from "../game";
import type { SeaBattle } from ".";
import { Board } from "./Board";
import { coordinatesOf, isPlacing } from "./chart";
import { Help } from "./Help";
import { brief, figures, narrate, progress, recall, summary } from "./narration";
import { shotAt } from "./useGun";

export default {
  Board,
  Help,
  setUp: {
    underway: isPlacing,
    prompt: () => t("sea-placeYourShips"),
    waitingFor: (name) => t("sea-isPlacing", { name }),
  },
  swapsBoards: true,
  progress,
  figures,
  narrate,
  brief,
  recall,
  ending({ you, names }, { reason, winner }) {
    if (reason !== "fleet_sunk" || winner === null) return null;
    if (you === null) return t("sea-fleetSunk", { name: names[other(winner)] });
    return winner === you ? t("sea-theirFleetSunk") : t("sea-yourFleetSunk");
  },
  refusal: (rule) => t.optional(`sea-refusals-${rule}`) ?? null,
  summary,
  typed: {
    example: "B5",
    parse(text, { view }) {
      const cells = coordinatesOf(view.seas[0]).parse(text);
      const isSalvo = view.shots !== undefined;
      return cells.length === 1 || (isSalvo && cells.length > 1) ? shotAt(cells, isSalvo) : null;
    },
  },
} satisfies Play<SeaBattle>;
