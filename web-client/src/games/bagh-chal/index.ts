import { t } from "../../i18n";
import type { BaghChalAction, BaghChalReview, BaghChalRules, BaghChalView } from "../../wire";
import { BAGH_CHAL } from "../../wire";
import type { Game } from "../game";
import type { Task } from "./learn/TaskBoard";
import picture from "./picture.svg";

export interface BaghChal {
  rules: BaghChalRules;
  view: BaghChalView;
  action: BaghChalAction;
  review: BaghChalReview;
  task: Task;
}

export const baghChal: Game<BaghChal> = {
  id: "bagh_chal",
  path: "bagh-chal",
  picture,
  name: () => t("bagh-chal-name"),
  tagline: () => t("bagh-chal-tagline"),
  defaults: BAGH_CHAL.defaults,
  settings: () => ({
    repetition: {
      label: t("bagh-setup-repetition"),
      options: [
        { value: "forbid", label: t("bagh-setup-forbid-label"), hint: t("bagh-setup-forbid-hint") },
        { value: "draw", label: t("bagh-setup-draw-label"), hint: t("bagh-setup-draw-hint") },
      ],
    },
  }),
  rounds: BAGH_CHAL.rounds,
  negotiable: BAGH_CHAL.negotiable,
  ladder: BAGH_CHAL.ladder,
  sides: () => [t("bagh-setup-side-goats"), t("bagh-setup-side-tigers")],
  first: (names) => ({
    label: names ? t("bagh-setup-playsAs", { name: names[0] }) : t("bagh-setup-playAs"),
    options: [
      { value: "host", label: t("bagh-setup-side-goats") },
      { value: "guest", label: t("bagh-setup-side-tigers") },
      { value: "random", label: t("bagh-setup-side-either") },
    ],
  }),
  play: () => import("./play"),
  miniature: () => import("./Miniature"),
  rulesPage: () => import("./RulesPage"),
  coach: () => import("./coach"),
  course: () => import("./learn/course"),
  practice: () => import("./practice"),
  puzzles: () => import("./learn/puzzles"),
  analysis: () => import("./study/AnalysisScreen"),
};
