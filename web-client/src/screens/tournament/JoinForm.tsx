import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { newToken, playerName } from "../../session/seats";
import { heldTournament, holdTournament } from "../../session/tournaments";
import { NameField } from "../../ui/NameField";
import type { Entered } from "../../wire";
import type { Attending } from "./feed";
import { useAttempt } from "./useAttempt";

export function JoinForm({ feed, view, you, onEntered }: Attending & { onEntered(token: string): void }) {
  const [name, setName] = useState(playerName.value);
  const { attempt, busy, problem } = useAttempt();

  async function join() {
    const token = feed.token ?? heldTournament(feed.id)?.token ?? newToken();
    // Kept before it is sent, so that a lost reply leads to the same place.
    if (feed.token === null) holdTournament({ id: feed.id, token });
    await feed.ask<Entered>("join", { token, name });
    playerName.set(name.trim());
    onEntered(token);
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(join);
  }

  if (!view.code) return you.organiser ? null : <p class="tournament-card card">{t("tournament-join-closed")}</p>;
  const form = (
    <form class="tournament-card card" onSubmit={submit}>
      <NameField label={t("tournament-join-name")} value={name} onChange={setName} />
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
