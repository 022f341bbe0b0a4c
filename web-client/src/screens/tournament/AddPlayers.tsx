import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Refused, request } from "../../net/api";
import type { Added, Names } from "../../wire";
import type { Attending } from "./feed";
import { useAttempt } from "./useAttempt";

/** Takes a pasted list, and shows how the server reads it before anyone is added. */
export function AddPlayers({ feed, onAdded }: Attending & { onAdded?(): void }) {
  const [text, setText] = useState("");
  const [read, setRead] = useState<{ names: string[]; per_line?: boolean } | null>(null);
  /** A line that may be one person or several. */
  const [unclear, setUnclear] = useState<string | null>(null);
  const { attempt, busy, problem } = useAttempt();

  function edit(edited: string) {
    setText(edited);
    setRead(null);
    setUnclear(null);
  }

  async function preview(per_line?: boolean) {
    try {
      setRead({ ...(await request<Names>("tournaments/names", { names: text, per_line })), per_line });
      setUnclear(null);
    } catch (error) {
      if (!(error instanceof Refused && error.refusal.rule === "names_unclear")) throw error;
      setUnclear(error.refusal.text ?? "");
    }
  }

  async function add() {
    await feed.ask<Added>("add", { names: text, per_line: read?.per_line });
    edit("");
    onAdded?.();
  }

  const button = (label: string, work: () => Promise<void>, look = "") => (
    <button type="button" class={`button ${look}`} aria-disabled={busy} onClick={() => attempt(work)}>
      {label}
    </button>
  );

  return (
    <div class="tournament-form">
      <label class="labelled">
        {t("tournament-add-label")}
        <textarea class="field" dir="auto" rows={5} value={text} onInput={(event) => edit(event.currentTarget.value)} />
      </label>
      <div aria-live="polite">
        {unclear !== null && <p>{t("tournament-add-unclear", { line: unclear })}</p>}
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
          ? button(t("tournament-add-action", { count: read.names.length }), add, "primary")
          : unclear === null && button(t("tournament-add-check"), () => preview())}
        {unclear !== null && button(t("tournament-add-one"), () => preview(true))}
        {unclear !== null && button(t("tournament-add-several"), () => preview(false))}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
