/** The fields and forms that groups and tournaments share. */

import "./organiser.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import { t } from "../../i18n";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { Form } from "../../ui/Form";
import { NameField } from "../../ui/NameField";
import { Segments } from "../../ui/Segments";
import type { Explain } from "../../ui/useAttempt";
import type { GameId } from "../../wire";

export function GameChoice({ game, onChange }: { game: GameId; onChange(game: GameId): void }) {
  const options = GAMES.map(({ id, name }) => ({ value: id, label: name() }));
  return <Segments label={t("organiser-game")} options={options} value={game} onChange={onChange} />;
}

/** The name in a form's field. Until it is edited it follows the player's, which may arrive after the page. */
export function useOwnName(otherwise = ""): [string, (name: string) => void] {
  const [typed, setTyped] = useState<string>();
  return [typed ?? (playerName.value || otherwise), setTyped];
}

interface JoinProps {
  join(fields: { name: string }): Promise<unknown>;
  explain: Explain;
  /** Stands under the name. */
  children?: ComponentChildren;
}

export function JoinForm({ join, explain, children }: JoinProps) {
  const [name, setName] = useOwnName();

  async function submit() {
    await keptKey();
    await join({ name });
    if (!playerName.given) playerName.set(name.trim());
  }

  return (
    <Form action={t("visitor-join")} look="primary large" onSubmit={submit} explain={explain}>
      <NameField label={t("organiser-yourName")} value={name} onChange={setName} />
      {children}
    </Form>
  );
}
