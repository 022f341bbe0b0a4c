import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadStrings, t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";

/** Asks for the site's password over whatever screen is open. Null if the visitor closes the question. */
export async function askPassword(wasWrong: boolean): Promise<string | null> {
  await loadStrings();
  const place = document.body.appendChild(document.createElement("div"));
  const answer = await new Promise<string | null>((onAnswer) =>
    render(<Question {...{ wasWrong, onAnswer }} />, place),
  );
  render(null, place);
  place.remove();
  return answer;
}

function Question({ wasWrong, onAnswer }: { wasWrong: boolean; onAnswer(password: string | null): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    onAnswer(field.current?.value.trim() ?? null);
  };
  return (
    <Dialog title={t("password-title")} onClose={() => onAnswer(null)}>
      <form class="stack" onSubmit={submit}>
        <p>{t("password-explanation")}</p>
        <label class="labelled">
          {t("password-label")}
          <input
            ref={field}
            class="field"
            type="password"
            autocomplete="current-password"
            required
            aria-invalid={wasWrong}
          />
        </label>
        {wasWrong && <Problem>{t("password-wrong")}</Problem>}
        <button type="submit" class="button primary">
          {t("password-send")}
        </button>
      </form>
    </Dialog>
  );
}
