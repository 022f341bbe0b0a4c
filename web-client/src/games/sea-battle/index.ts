import { t } from "../../i18n";
import type { SeaBattleAction, SeaBattleReview, SeaBattleRules, SeaBattleView } from "../../wire";
import { SEA_BATTLE } from "../../wire";
import type { Game } from "../game";
import type { Task } from "./learn/task";
import picture from "./picture.svg";

export interface SeaBattle {
  rules: SeaBattleRules;
  view: SeaBattleView;
  action: SeaBattleAction;
  review: SeaBattleReview;
  task: Task;
}

const { quick, storm } = SEA_BATTLE;

export const seaBattle: Game<SeaBattle> = {
  id: "sea_battle",
  path: "sea-battle",
  picture,
  name: () => t("sea-battle-name"),
  tagline: () => t("sea-battle-tagline"),
  defaults: SEA_BATTLE.defaults,
  settings: ({ size, ships, touching, salvo = "off" }) => ({
    // On a smaller sea the fleet is changed only among the house rules, whose editor checks that it fits.
    ...(size === undefined &&
      ships === undefined &&
      touching === undefined && {
        fleet: {
          label: t("sea-setup-fleet"),
          options: [
            { value: "notebook", label: t("sea-setup-notebook-label"), hint: t("sea-setup-notebook-hint") },
            { value: "box", label: t("sea-setup-box-label"), hint: t("sea-setup-box-hint") },
          ],
        },
      }),
    ...(salvo === "off" && {
      after_hit: {
        label: t("sea-setup-afterHit"),
        options: [
          { value: "shoot_again", label: t("sea-setup-shootAgain") },
          { value: "pass", label: t("sea-setup-pass") },
        ],
      },
    }),
  }),
  house: {
    name: () => t("sea-setup-houseRules"),
    presets: () => ({
      label: t("sea-setup-rules"),
      options: [
        { value: {}, label: t("sea-setup-presets-classic-label") },
        {
          value: { ...quick, ships: [...quick.ships] },
          label: t("sea-setup-presets-quick-label"),
          hint: t("sea-setup-presets-quick-hint"),
        },
        {
          value: { salvo: "three" },
          label: t("sea-setup-presets-salvo-label"),
          hint: t("sea-setup-presets-salvo-hint"),
        },
        {
          value: { ...storm, ships: [...storm.ships] },
          label: t("sea-setup-presets-storm-label"),
          hint: t("sea-setup-presets-storm-hint"),
        },
      ],
    }),
    part: () => import("./house"),
  },
  rounds: SEA_BATTLE.rounds,
  negotiable: SEA_BATTLE.negotiable,
  ladder: SEA_BATTLE.ladder,
  first: (names) => ({
    label: t("sea-setup-first"),
    options: (["host", "guest", "random"] as const).map((value, seat) => ({
      value,
      label: names?.[seat] ?? t(`sea-setup-first-${value}`),
    })),
  }),
  play: () => import("./play"),
  miniature: () => import("./Miniature"),
  rulesPage: () => import("./RulesPage"),
  coach: () => import("./coach"),
  course: () => import("./learn/course"),
  practice: () => import("./practice"),
  puzzles: () => import("./learn/puzzles"),
};
