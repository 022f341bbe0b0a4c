import type { SeaBattleAction, SeaBattleReview, SeaBattleRules, SeaBattleView } from "../../wire";
import type { Game } from "../game";
import picture from "./picture.svg";
import { about } from "./strings/about";

export interface SeaBattle {
  rules: SeaBattleRules;
  view: SeaBattleView;
  action: SeaBattleAction;
  review: SeaBattleReview;
}

export const seaBattle: Game<SeaBattle> = {
  id: "sea_battle",
  path: "sea-battle",
  picture,
  name: () => about().name,
  tagline: () => about().tagline,
  defaults: { fleet: "notebook", after_hit: "shoot_again" },
  settings: () => ({
    fleet: {
      label: about().fleet,
      options: [
        { value: "notebook", ...about().notebook },
        { value: "box", ...about().box },
      ],
    },
    after_hit: {
      label: about().afterHit,
      options: [
        { value: "shoot_again", label: about().shootAgain },
        { value: "pass", label: about().pass },
      ],
    },
  }),
  rounds: [1, 3, 5],
  first: (names) => ({
    label: about().first,
    prominent: false,
    options: (["host", "guest", "random"] as const).map((value, seat) => ({
      value,
      label: names?.[seat] ?? about()[value],
    })),
  }),
  play: () => import("./play"),
  rulesPage: () => import("./RulesPage"),
  coach: () => import("./coach"),
};
