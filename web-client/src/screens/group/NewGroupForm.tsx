import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { request } from "../../net/api";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { Form } from "../../ui/Form";
import { NameField } from "../../ui/NameField";
import { Switch } from "../../ui/Switch";
import type { GroupCreated, Id, NewGroup } from "../../wire";
import { useOwnName } from "../organiser/forms";
import { explain } from "./text";

interface Props {
  mayBeClass?: boolean;
  /** For a player who has given no name of their own. */
  knownAs?: string | null;
  onMade(id: Id): unknown;
}

/** Makes a group. Its maker joins it too, unless they give no name or teach it. */
export function NewGroupForm({ mayBeClass, knownAs, onMade }: Props) {
  const [title, setTitle] = useState("");
  const [name, setName] = useOwnName(knownAs ?? "");
  const [isClass, setClass] = useState(false);
  /** If joining fails, the next try must not make a second group. */
  const made = useRef<Id | null>(null);

  async function make() {
    const token = await keptKey();
    const asked: NewGroup = { title, token, class: isClass, utc_offset: -new Date().getTimezoneOffset() };
    made.current ??= (await request<GroupCreated>("groups", asked)).group;
    if (name.trim() && !isClass) {
      await request(`groups/${made.current}/join`, { name, token });
      if (!playerName.given) playerName.set(name.trim());
    }
    await onMade(made.current);
  }

  return (
    <Form action={t("group-new-action")} look="primary large" onSubmit={make} explain={explain}>
      <NameField
        isTitle
        label={t("group-new-name")}
        placeholder={t("group-new-example")}
        value={title}
        onChange={setTitle}
      />
      {mayBeClass && <Switch label={t("group-new-class")} on={isClass} onChange={setClass} />}
      {isClass ? (
        <p class="muted">{t("group-new-classHint")}</p>
      ) : (
        <NameField label={t("group-new-you")} value={name} onChange={setName} />
      )}
    </Form>
  );
}
