import { useState } from "preact/hooks";
import { numeral, t } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import { engine } from "../engine";
import { problemText } from "./problemText";
import { type Study, studyIn, studyOf } from "./study";

/** Far more than any record needs. It keeps a film that was chosen by mistake from being read. */
const LARGEST_FILE = 1_000_000;

interface Props {
  onOpen(study: Study): Promise<unknown>;
  onClose(): void;
}

/** Notepad's "Unicode" is UTF-16, which `File.text` does not know. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** The study that a text holds, or how many there are to choose from. */
async function read(text: string, round?: number): Promise<Study | number> {
  const link = text.match(/\/analysis\?(\S+)/)?.[1];
  if (link) return studyIn(new URLSearchParams(link));
  const { start, moves, names, rounds = 1 } = await engine.read(text, round);
  return rounds > 1 && !round ? rounds : { ...studyOf(start, moves, moves.length), names };
}

export function OpenDialog({ onOpen, onClose }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [choice, setChoice] = useState<{ round: number; rounds: number } | null>(null);

  function write(written: string): void {
    setText(written);
    setProblem("");
    setChoice(null);
  }

  async function open(written: string, round?: number): Promise<void> {
    try {
      const found = await read(written, round);
      if (typeof found === "number") return setChoice({ round: 1, rounds: found });
      await onOpen(found);
      onClose();
    } catch (error) {
      setProblem(problemText(error));
    }
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    const written = file && file.size <= LARGEST_FILE ? await textOf(file).catch(() => null) : null;
    // The same file can then be chosen again, once it is mended.
    input.value = "";
    if (written === null) return setProblem(file ? t("bagh-study-open-badFile") : "");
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
            class="field"
            onChange={(event) => setChoice({ ...choice, round: event.currentTarget.selectedIndex + 1 })}
          >
            {Array.from({ length: choice.rounds }, (_, index) => (
              <option key={index}>{numeral(index + 1)}</option>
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
