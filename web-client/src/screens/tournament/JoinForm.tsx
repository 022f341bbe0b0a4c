import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { NameField } from "../../ui/NameField";
import { useAttempt } from "../../ui/useAttempt";
import type { Entered } from "../../wire";
import { NotYou } from "../SwitchButton";
import type { Attending } from "./feed";
import { problemText } from "./text";

export function JoinForm({ feed, view, you }: Attending) {
  const [name, setName] = useState(playerName.value);
  const { attempt, busy, problem } = useAttempt(problemText);

  async function join() {
    await keptKey();
    await feed.ask<Entered>("join", view.in_group ? {} : { name });
    if (!playerName.given && !view.in_group) playerName.set(name.trim());
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(join);
  }

  if (!view.joinable) return you.organiser ? null : <p class="tournament-card card">{t("tournament-join-closed")}</p>;
  const form = (
    <form class="tournament-card card" onSubmit={submit}>
      {view.in_group ? (
        <p>{t("tournament-join-members")}</p>
      ) : (
        <NameField label={t("tournament-join-name")} value={name} onChange={setName} />
      )}
      {!you.organiser && !view.in_group && <NotYou to={`t/${feed.id}`} />}
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary large" aria-disabled={busy}>
        {t("visitor-join")}
      </button>
    </form>
  );
  if (!you.organiser) return form;
  return (
    <details>
      <summary>{t("tournament-join-too")}</summary>
      {form}
    </details>
  );
}
