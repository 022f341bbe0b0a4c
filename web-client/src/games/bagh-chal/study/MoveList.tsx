import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { beginsWith, type Study, shared } from "./study";

interface Props {
  study: Study;
  onChoose(moves: string[]): void;
}

/** The comments that belong to the last of `moves`, and have `at` moves before them. */
function Notes({ study, moves, at }: { study: Study; moves: string[]; at: number }) {
  const notes = study.notes.filter(
    (note) => note.at === at && note.moves.length === moves.length && beginsWith(moves, note.moves),
  );
  return notes.length > 0 && <span class="study-note">{notes.map(({ text }) => text).join(" ")}</span>;
}

/** The first of `lines` from move `from` on, with each of the others where it branches off. */
function Branch({ lines, from, study, onChoose }: Props & { lines: string[][]; from: number }) {
  const [main = [], ...others] = lines;
  return main.slice(from).map((move, offset) => {
    const index = from + offset;
    const parting = others.filter((line) => shared(line, main) === index);
    const moves = main.slice(0, index + 1);
    return (
      <Fragment key={index}>
        <Notes study={study} moves={moves} at={index} />
        <button
          type="button"
          aria-current={study.at === index + 1 && shared(study.current, main) > index}
          onClick={() => onChoose(moves)}
        >
          <small>{numeral(index + 1)}.</small> {move}
        </button>
        <Notes study={study} moves={moves} at={index + 1} />
        {[...new Set(parting.map((line) => line[index]))].map((instead) => (
          // biome-ignore lint/a11y/useSemanticElements: these buttons are no part of a form
          <div key={instead} class="variation" role="group" aria-label={t("bagh-study-variation")}>
            <Branch
              lines={parting.filter((line) => line[index] === instead)}
              from={index}
              study={study}
              onChoose={onChoose}
            />
          </div>
        ))}
      </Fragment>
    );
  });
}

export function MoveList({ study, onChoose }: Props) {
  const list = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would move the page too, and take the board out of sight.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [study]);

  return (
    <div ref={list} class="study-moves">
      <Notes study={study} moves={[]} at={0} />
      {study.current.length === 0 && <p class="muted">{t("bagh-study-noMoves")}</p>}
      <Branch lines={study.lines} from={0} study={study} onChoose={onChoose} />
    </div>
  );
}
