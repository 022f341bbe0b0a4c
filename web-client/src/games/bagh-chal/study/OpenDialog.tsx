import { useState } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import type { BaghChalListed, BaghChalNames } from "../../../wire";
import { engine, misreadOf } from "../engine";
import { problemText } from "./problemText";
import { type Study, studyFrom, studyIn } from "./study";

/** The engine takes no more. Checking it here keeps a film that was chosen by mistake from being read. */
const LARGEST_FILE = 2 << 20;
/** What a decoder puts in place of bytes that are not text. */
const UNDECODED = "\ufffd";
const SCORES = { goats: "1–0", draw: "½–½", tigers: "0–1" };

interface Props {
  onOpen(study: Study): Promise<unknown>;
  onClose(): void;
}

/** Null if the file can't be read. Unlike `File.text`, a `FileReader` follows the mark of Notepad's UTF-16. */
function textOf(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : null);
    reader.readAsText(file);
  });
}

/** A player whose name is not known is called by their side. */
export function playersText({ goats, tigers }: BaghChalNames): string {
  return `${goats || t("bagh-sides-goats")} – ${tigers || t("bagh-sides-tigers")}`;
}

function describe({ moves, names, date, result }: BaghChalListed): string {
  if (moves === undefined) return t("bagh-study-open-unreadable");
  const length = moves > 0 ? t("bagh-study-open-moves", { count: moves }) : t("bagh-study-open-position");
  return [names && playersText(names), result && SCORES[result], date, length].filter(Boolean).join(" · ");
}

/** The study that a text holds, or the games to choose from. A link counts only in a text that has no game. */
async function read(text: string, round?: number): Promise<Study | BaghChalListed[]> {
  try {
    const games = round ? [] : await engine.list(text);
    return games.length > 1 ? games : studyFrom(await engine.read(text, round));
  } catch (error) {
    const link = misreadOf(error)?.rule === "empty" && text.match(/bagh-chal\/analysis[?#](\S+)/)?.[1];
    if (link) return studyIn(new URLSearchParams(link));
    throw error;
  }
}

export function OpenDialog({ onOpen, onClose }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [choice, setChoice] = useState<{ round: number; games: BaghChalListed[] } | null>(null);

  function write(written: string): void {
    setText(written);
    setProblem("");
    setChoice(null);
  }

  async function open(written: string, round?: number): Promise<void> {
    try {
      const found = await read(written, round);
      if (Array.isArray(found)) {
        return setChoice({ games: found, round: found.findIndex(({ moves }) => moves !== undefined) + 1 || 1 });
      }
      await onOpen(found);
      onClose();
    } catch (error) {
      setProblem(problemText(error));
    }
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const written = file.size <= LARGEST_FILE && (await textOf(file));
    // The same file can then be chosen again, once it is mended.
    input.value = "";
    if (written === false) return setProblem(t("bagh-study-problems-too_large"));
    if (written === null) return setProblem(t("bagh-study-open-badFile"));
    if (written.includes(UNDECODED) || written.includes("\0")) return setProblem(t("bagh-study-open-notUtf8"));
    write(written);
    await open(written);
  }

  return (
    <Dialog title={t("bagh-study-open-title")} onClose={onClose}>
      <label class="labelled">
        {t("bagh-study-open-paste")}
        <textarea
          class="field study-text"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. G33 B1122 2. G44"
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      {choice ? (
        <label class="labelled">
          {t("bagh-study-open-which")}
          <select
            class="field study-games"
            value={choice.round}
            onChange={(event) => {
              setChoice({ ...choice, round: Number(event.currentTarget.value) });
              setProblem("");
            }}
          >
            {choice.games.map((game, index) => (
              <option key={index} value={index + 1}>
                {numeral(index + 1)}. {describe(game)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <p class="muted">{t("bagh-study-open-notations")}</p>
      )}
      <p class="problem study-problem" role="alert">
        {problem}
      </p>
      <div class="button-row">
        <label class="button study-file">
          <input type="file" onChange={(event) => openFile(event.currentTarget)} />
          {t("bagh-study-open-file")}
        </label>
        <button type="button" class="button primary" onClick={() => open(text, choice?.round)}>
          {t("bagh-study-open-action")}
        </button>
      </div>
    </Dialog>
  );
}
