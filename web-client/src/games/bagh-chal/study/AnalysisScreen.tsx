import "../../board/notes.css";
import "./study.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { route } from "../../../platform/router";
import { sound } from "../../../platform/sounds";
import { stored } from "../../../platform/storage";
import { isRough } from "../../../session/engine";
import { Icon, IconButton, type IconName } from "../../../ui/Icon";
import { Waiting } from "../../../ui/placeholders";
import { Controls } from "../../../ui/ReplayControls";
import { Switch } from "../../../ui/Switch";
import type { BaghChalLine, Refusal } from "../../../wire";
import { Desk } from "../../board/Desk";
import { baghChal } from "..";
import { Board } from "../Board";
import { misreadOf } from "../engine";
import { freeTable } from "../freeTable";
import { describeMove, ending, soundOf, whyRefused } from "../narration";
import { Editor } from "./Editor";
import { MoveList } from "./MoveList";
import { OpenDialog, playersText } from "./OpenDialog";
import { PlayDialog } from "./PlayDialog";
import { problemText } from "./problemText";
import { ShareDialog } from "./ShareDialog";
import { cut, promote, reach, type Study, studyOf } from "./study";
import { useAnalysis, useStudy } from "./useStudy";
import { ValueList, ValueMarks } from "./values";

const marksOn = stored("analysis-marks", true);

type Tool = "edit" | "open" | "share" | "play";

export default function AnalysisScreen() {
  const [note, tell] = useState("");
  const [tool, setTool] = useState<Tool | null>(null);
  const [earlier, setEarlier] = useState<Study[]>([]);
  const [shown, show] = useStudy(route.value.query, tell);
  const view = shown?.frames[shown.study.at]?.view;
  const ended = shown?.study.at === shown?.study.current.length ? shown?.ending : null;
  const analysis = useAnalysis(shown && !ended && marksOn.value ? shown.study : null);
  if (!shown || !view) return <Waiting trouble={note} />;

  const { study } = shown;
  const exactBasis = study.repetition === "forbid" ? "bagh-study-basis-exactForbid" : "bagh-study-basis-exact";
  const guessBasis = isRough(analysis) ? "bagh-coach-rough" : "bagh-study-basis-estimate";
  const table = freeTable(view, study.at);
  const close = () => setTool(null);
  const frame = {
    title: t("learn-analysis"),
    subtitle: study.names ? playersText(study.names) : baghChal.name(),
    back: { href: baghChal.path, label: baghChal.name() },
  };

  function change(next: Study): Promise<BaghChalLine> {
    tell("");
    return show(next);
  }

  const go = (next: Study) => change(next).catch((error) => tell(problemText(error)));

  /** For a change that loses some of the study, which can then be undone. */
  async function replace(next: Study): Promise<void> {
    await change(next);
    setEarlier([study, ...earlier]);
  }

  const edit = (next: Study) => replace(next).catch((error) => tell(problemText(error)));

  /** On a phone, the button that opens a game is below the board. */
  const open = (next: Study) => replace(next).then(() => scrollTo(0, 0));

  async function undo(): Promise<void> {
    const [last, ...rest] = earlier;
    if (last && (await go(last))) setEarlier(rest);
  }

  async function play(move: string): Promise<Refusal | null> {
    try {
      const { frames } = await change(reach(study, [...study.current.slice(0, study.at), move]));
      const after = frames[study.at + 1];
      if (after) sound(soundOf(after.view, view));
      return null;
    } catch (error) {
      tell(whyRefused(misreadOf(error)?.rule ?? "") ?? problemText(error));
      return { code: "illegal_move", message: String(error) };
    }
  }

  function verdict(): string {
    if (ended) return t(`bagh-study-ended-${ended.winner}`);
    if (analysis)
      return t(analysis.exact ? `bagh-study-exact-${analysis.value}` : `bagh-study-estimate-${analysis.value}`);
    return t(`bagh-study-toMove-${table.view.to_move}`);
  }

  function account(): string {
    if (ended) return ending(table, { ...ended, winner: null }) ?? "";
    return [
      describeMove(table.view) || t("bagh-study-welcome"),
      analysis && t(`bagh-study-toMove-${table.view.to_move}`),
    ]
      .filter(Boolean)
      .join(" ");
  }

  const toolButton = (name: Tool, icon: IconName, label: string) => (
    <button type="button" class="button" onClick={() => setTool(name)}>
      <Icon name={icon} />
      {label}
    </button>
  );

  if (tool === "edit") {
    return <Editor {...frame} from={view} onDone={(start) => replace(studyOf(start)).then(close)} onCancel={close} />;
  }
  return (
    <Desk
      {...frame}
      tools={<IconButton icon="share" label={t("bagh-study-share-title")} onClick={() => setTool("share")} />}
      scrolls
      above={
        <div class="study-status" role="status">
          <p>{verdict()}</p>
          <p>{note || account()}</p>
        </div>
      }
      board={
        <Board
          table={table}
          active={!ended}
          act={({ move }) => play(move)}
          tell={tell}
          marks={(chosen) => analysis && <ValueMarks analysis={analysis} mover={view.to_move} chosen={chosen} />}
        />
      }
    >
      <Controls move={study.at} moves={study.current.length} seek={(at) => go({ ...study, at })} />
      <MoveList study={study} onChoose={(moves) => go(reach(study, moves))} />
      <div class="study-edits">
        {study.at > 0 && (
          <button type="button" class="text-link" onClick={() => edit(cut(study))}>
            {t("bagh-study-cut")}
          </button>
        )}
        {study.current !== study.lines[0] && (
          <button type="button" class="text-link" onClick={() => edit(promote(study))}>
            {t("bagh-study-promote")}
          </button>
        )}
        {earlier.length > 0 && (
          <button type="button" class="text-link" onClick={undo}>
            {t("bagh-study-undo")}
          </button>
        )}
      </div>
      <div class="study-tools">
        {toolButton("open", "book", t("bagh-study-open-title"))}
        {toolButton("edit", "pencil", t("bagh-study-editor-title"))}
        {!ended && toolButton("play", "play", t("bagh-study-playFromHere"))}
      </div>
      <Switch label={t("bagh-study-marks")} on={marksOn.value} onChange={marksOn.set} />
      {analysis && <ValueList analysis={analysis} mover={view.to_move} onPlay={play} />}
      <p class="muted">
        {analysis === null ? t("bagh-study-noAnalysis") : analysis && t(analysis.exact ? exactBasis : guessBasis)}
      </p>
      {tool === "open" && <OpenDialog onOpen={open} onClose={close} />}
      {tool === "share" && <ShareDialog study={study} onClose={close} />}
      {tool === "play" && <PlayDialog title={t("bagh-study-playFromHere")} start={view} onClose={close} />}
    </Desk>
  );
}
