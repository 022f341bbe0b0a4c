import "./strangers.css";
import { other } from "../../games/board/seats";
import { t } from "../../i18n";
import { Switch } from "../../ui/Switch";
import type { Permission } from "../../wire";
import type { Sitting } from "../room/sitting";

/** A stranger's switch for something that both players must allow. */
export default function ConsentSwitch({
  session,
  state: { strangers, you },
  table,
  send,
  permission,
}: Sitting & { permission: Permission }) {
  if (!strangers || you === null) return null;
  const sent = session.pending.value.findLast((command) => command.type === "allow" && command.what === permission);
  const mine = sent?.type === "allow" ? sent.value : strangers[permission][you];
  const theirs = strangers[permission][other(you)];
  const name = table.names[other(you)];
  return (
    <div class="consent">
      <Switch
        label={t(`strangers-allow-${permission}`)}
        on={mine}
        onChange={(value) => send({ type: "allow", what: permission, value })}
      />
      <p class="muted" aria-live="polite">
        {theirs ? t("strangers-allows", { name }) : mine ? t("strangers-notYet", { name }) : t("strangers-takesBoth")}
      </p>
    </div>
  );
}
