import type { BaghChalAction, BaghChalReview, BaghChalRules, BaghChalView } from "../../wire";
import type { Game } from "../game";
import type { Task } from "./learn/TaskBoard";
import picture from "./picture.svg";
import { about } from "./strings/about";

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
  name: () => about().name,
  tagline: () => about().tagline,
  defaults: { repetition: "forbid" },
  settings: () => ({
    repetition: {
      label: about().repetition,
      options: [
        { value: "forbid", ...about().forbid },
        { value: "draw", ...about().draw },
      ],
    },
  }),
  rounds: [1, 2, 3, 4, 5],
  first: (names) => ({
    label: names ? about().playsAs(names[0]) : about().playAs,
    prominent: true,
    options: [
      { value: "host", label: about().goats },
      { value: "guest", label: about().tigers },
      { value: "random", label: about().either },
    ],
  }),
  play: () => import("./play"),
  rulesPage: () => import("./RulesPage"),
  coach: () => import("./coach"),
  lesson: () => import("./learn/lesson"),
  puzzles: () => import("./learn/puzzles"),
  analysis: () => import("../../screens/study/AnalysisScreen"),
};
