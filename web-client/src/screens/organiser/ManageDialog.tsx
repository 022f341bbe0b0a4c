import "./organiser.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form, Problem } from "../../ui/Form";
import type { IconName } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { type Explain, useAttempt } from "../../ui/useAttempt";
import { MenuItem } from "../room/Menu";

export interface Deed {
  icon: IconName;
  action: string;
  /** If there is one, the organiser is asked first. */
  warning?: { question: string; consequence: string };
  run(): Promise<unknown>;
}

interface Props {
  name: string;
  /** Renames them, or says where that is done. */
  rename: ((name: string) => Promise<void>) | string;
  deeds: (Deed | false)[];
  explain: Explain;
  onClose(): void;
}

/** What an organiser can do about one member of a group, or one player of a tournament. */
export function ManageDialog({ name, rename, deeds, explain, onClose }: Props) {
  const [typed, setTyped] = useState(name);
  const [chosen, choose] = useState<Deed | null>(null);
  const { attempt, problem } = useAttempt(explain);

  if (chosen?.warning) {
    const words = { ...chosen.warning, action: chosen.action };
    return <Confirm words={words} onConfirm={chosen.run} explain={explain} onClose={onClose} />;
  }
  const begin = (deed: Deed) => (deed.warning ? choose(deed) : attempt(() => deed.run().then(onClose)));
  return (
    <Dialog title={name} onClose={onClose}>
      {typeof rename === "string" ? (
        <p class="muted">{rename}</p>
      ) : (
        <Form
          class="field-row"
          action={t("organiser-rename")}
          look=""
          onSubmit={() => rename(typed).then(onClose)}
          explain={explain}
        >
          <NameField label={t("organiser-name")} value={typed} onChange={setTyped} />
        </Form>
      )}
      <Problem>{problem}</Problem>
      <div class="menu">
        {deeds.map(
          (deed) =>
            deed && <MenuItem key={deed.action} icon={deed.icon} label={deed.action} onClick={() => begin(deed)} />,
        )}
      </div>
    </Dialog>
  );
}
