import { t } from "../../../i18n";
import type { StudyReader } from "../../game";
import { engine } from "../engine";
import { freeTable } from "../freeTable";
import { describeMove } from "../narration";
import { addressOf, beginsWith, studyIn } from "./study";
import { queryOrFragment } from "./useStudy";

/** The line that the address has chosen, with its comments. */
const read: StudyReader = async (query) => {
  const study = studyIn(queryOrFragment(query));
  const { start, current, notes, names, at } = study;
  const { frames, ending } = await engine.line(start, current);
  const steps = frames.map(({ view }, index) => {
    const comments = notes.filter((note) => note.at === index && beginsWith(current, note.moves));
    const isEnd = ending && index === current.length;
    const status: [string, string] = [
      isEnd ? t(`bagh-study-ended-${ending.winner}`) : t(`bagh-study-toMove-${view.to_move}`),
      comments.map(({ text }) => text).join(" ") || describeMove(view),
    ];
    return { table: freeTable(view, index), status };
  });
  const title = names && [names.goats, names.tigers].filter(Boolean).join(" – ");
  return { title, steps, at, addressAt: (at) => addressOf({ ...study, at }) };
};

export default read;
