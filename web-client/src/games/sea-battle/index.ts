import type { SeaBattleAction, SeaBattleReview, SeaBattleRules, SeaBattleView } from "../../wire";
import type { Game } from "../game";
import type { Task } from "./learn/TaskBoard";
import picture from "./picture.svg";
import { about } from "./strings/about";

export interface SeaBattle {
  rules: SeaBattleRules;
  view: SeaBattleView;
  action: SeaBattleAction;
  review: SeaBattleReview;
  task: Task;
}

export const seaBattle: Game<SeaBattle> = {
  id: "sea_battle",
  path: "sea-battle",
  picture,
  name: () => about().name,
  tagline: () => about().tagline,
  defaults: { fleet: "notebook", after_hit: "shoot_again" },
  settings: ({ size, ships, touching, salvo = "off" }) => ({
    // On a smaller sea the fleet is changed only among the house rules, whose editor checks that it fits.
    ...(size === undefined &&
      ships === undefined &&
      touching === undefined && {
        fleet: {
          label: about().fleet,
          options: [
            { value: "notebook", ...about().notebook },
            { value: "box", ...about().box },
          ],
        },
      }),
    ...(salvo === "off" && {
      after_hit: {
        label: about().afterHit,
        options: [
          { value: "shoot_again", label: about().shootAgain },
          { value: "pass", label: about().pass },
        ],
      },
    }),
  }),
  house: {
    name: () => about().houseRules,
    presets: () => ({
      label: about().rules,
      options: [
        { value: {}, ...about().presets.classic },
        { value: { size: 7, ships: [3, 3, 2, 2], touching: false }, ...about().presets.quick },
        { value: { salvo: "three" }, ...about().presets.salvo },
        {
          value: { size: 8, ships: [4, 3, 3, 2, 2], touching: false, salvo: "ships_afloat" },
          ...about().presets.storm,
        },
      ],
    }),
    part: () => import("./house"),
  },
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
  lesson: () => import("./learn/lesson"),
  puzzles: () => import("./learn/puzzles"),
};
