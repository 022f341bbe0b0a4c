import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { NameField } from "../../ui/NameField";
import { useAttempt } from "../../ui/useAttempt";
import type { MemberView } from "../../wire";
import { MenuItem } from "../room/Menu";
import { brief } from "../room/table";
import type { Visit } from "./feed";
import { Question } from "./Question";
import { explain } from "./text";

type Deed = "appoint" | "dismiss" | "remove";

/** What an organiser can do about one member. */
export function ManageMember({ row, onClose, ...visit }: Visit & { row: MemberView; onClose(): void }) {
  const { feed, you } = visit;
  const { member } = row;
  const [name, setName] = useState(row.name);
  const [asking, setAsking] = useState<Deed | null>(null);
  const { attempt, busy, problem } = useAttempt(explain);
  const isOther = member !== you.member;

  function rename(event: Event) {
    event.preventDefault();
    void attempt(() => feed.order("rename", { member, name }).then(onClose));
  }

  if (asking) {
    const deed = async () => {
      await feed.order(asking, { member });
      if (asking === "remove") navigate(`g/${feed.id}`, true);
    };
    return (
      <Question
        question={t(`group-manage-${asking}-question`, { name: brief(row.name) })}
        consequence={t(`group-manage-${asking}-consequence`)}
        action={t(`group-manage-${asking}-action`)}
        deed={deed}
        onClose={onClose}
      />
    );
  }
  const item = (deed: Deed, icon: "person" | "leave") => (
    <MenuItem icon={icon} label={t(`group-manage-${deed}-action`)} onClick={() => setAsking(deed)} />
  );
  return (
    <Dialog title={brief(row.name)} onClose={onClose}>
      <form class="group-rename" onSubmit={rename}>
        <NameField label={t("group-name")} value={name} onChange={setName} />
        <button type="submit" class="button" aria-disabled={busy}>
          {t("group-rename")}
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="menu">
        {isOther && !row.organiser && (
          <MenuItem
            icon="device"
            label={t("class-cards-new")}
            onClick={() => navigate(`g/${feed.id}?cards&member=${member}`)}
          />
        )}
        {!row.organiser && item("appoint", "person")}
        {row.organiser && isOther && you.founder && item("dismiss", "person")}
        {isOther && (!row.organiser || you.founder) && item("remove", "leave")}
      </div>
    </Dialog>
  );
}
