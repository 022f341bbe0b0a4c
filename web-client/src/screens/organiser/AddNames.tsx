import "./organiser.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Refused, request } from "../../net/api";
import { Problem } from "../../ui/Form";
import { type Explain, useAttempt } from "../../ui/useAttempt";
import type { Names } from "../../wire";

interface Props {
  add(list: { names: string; per_line?: boolean }): Promise<unknown>;
  explain: Explain;
}

/** Takes a pasted list, and shows how the server reads it before anyone is added. */
export function AddNames({ add, explain }: Props) {
  const [text, setText] = useState("");
  const [read, setRead] = useState<{ names: string[]; per_line?: boolean } | null>(null);
  /** A line that may be one person or several. */
  const [unclear, setUnclear] = useState<string | null>(null);
  const { attempt, busy, problem } = useAttempt(explain);

  function edit(edited: string) {
    setText(edited);
    setRead(null);
    setUnclear(null);
  }

  async function preview(per_line?: boolean) {
    try {
      setRead({ ...(await request<Names>("names", { names: text, per_line })), per_line });
      setUnclear(null);
    } catch (error) {
      if (!(error instanceof Refused && error.refusal.rule === "names_unclear")) throw error;
      setUnclear(error.refusal.text ?? "");
    }
  }

  async function addAll() {
    await add({ names: text, per_line: read?.per_line });
    edit("");
  }

  const button = (label: string, work: () => Promise<void>, look = "") => (
    <button type="button" class={`button ${look}`} aria-disabled={busy} onClick={() => attempt(work)}>
      {label}
    </button>
  );

  return (
    <div class="add-names stack">
      <label class="labelled">
        {t("names-label")}
        <textarea class="field" dir="auto" rows={5} value={text} onInput={(event) => edit(event.currentTarget.value)} />
      </label>
      <div aria-live="polite">
        {unclear !== null && <p>{t("names-unclear", { line: unclear })}</p>}
        {read && (
          <ul class="read-names">
            {read.names.map((name, index) => (
              <li key={index} dir="auto">
                {name}
              </li>
            ))}
          </ul>
        )}
      </div>
      <div class="button-row">
        {read
          ? button(t("names-action", { count: read.names.length }), addAll, "primary")
          : unclear === null && button(t("names-check"), () => preview())}
        {unclear !== null && button(t("names-one"), () => preview(true))}
        {unclear !== null && button(t("names-several"), () => preview(false))}
      </div>
      <Problem>{problem}</Problem>
    </div>
  );
}
