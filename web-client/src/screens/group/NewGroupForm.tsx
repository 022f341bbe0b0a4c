import "./parts.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { request } from "../../net/api";
import { keptKey } from "../../session/player/keys";
import { playerName } from "../../session/player/notes";
import { NameField } from "../../ui/NameField";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import { type GroupCreated, type Id, LIMITS, type NewGroup } from "../../wire";
import { explain } from "./text";

export function TitleField({ value, onChange }: { value: string; onChange(title: string): void }) {
  return (
    <label class="labelled">
      {t("group-new-name")}
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxLength={LIMITS.title}
        placeholder={t("group-new-example")}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface Props {
  mayBeClass?: boolean;
  /** For a player who has given no name of their own. */
  knownAs?: string | null;
  onMade(id: Id): unknown;
}

/** Makes a group. Its maker joins it too, unless they give no name or teach it. */
export function NewGroupForm({ mayBeClass, knownAs, onMade }: Props) {
  const [title, setTitle] = useState("");
  const [name, setName] = useState(playerName.given ?? knownAs ?? "");
  const [isClass, setClass] = useState(false);
  const { attempt, busy, problem } = useAttempt(explain);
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

  function submit(event: Event) {
    event.preventDefault();
    void attempt(make);
  }

  return (
    <form class="group-form" onSubmit={submit}>
      <TitleField value={title} onChange={setTitle} />
      {mayBeClass && <Switch label={t("group-new-class")} on={isClass} onChange={setClass} />}
      {isClass ? (
        <p class="muted group-new-class">{t("group-new-classHint")}</p>
      ) : (
        <NameField label={t("group-new-you")} value={name} onChange={setName} />
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary large" aria-disabled={busy}>
        {t("group-new-action")}
      </button>
    </form>
  );
}
