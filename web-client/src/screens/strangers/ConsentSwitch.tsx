import "./strangers.css";
import { other } from "../../games/board/seats";
import { t } from "../../i18n";
import { Switch } from "../../ui/Switch";
import type { Liberty } from "../../wire";
import type { Sitting } from "../room/sitting";

/** A stranger's switch for something that takes both players' leave. */
export default function ConsentSwitch({
  session,
  state: { strangers, you },
  table,
  send,
  liberty,
}: Sitting & { liberty: Liberty }) {
  if (!strangers || you === null) return null;
  const sent = session.pending.value.findLast((command) => command.type === "allow" && command.what === liberty);
  const mine = sent?.type === "allow" ? sent.value : strangers[liberty][you];
  const theirs = strangers[liberty][other(you)];
  const name = table.names[other(you)];
  return (
    <div class="consent">
      <Switch
        label={t(`strangers-allow-${liberty}`)}
        on={mine}
        onChange={(value) => send({ type: "allow", what: liberty, value })}
      />
      <p class="muted" aria-live="polite">
        {theirs ? t("strangers-allows", { name }) : mine ? t("strangers-notYet", { name }) : t("strangers-takesBoth")}
      </p>
    </div>
  );
}
