import "./site.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { request } from "../../net/api";
import type { Session } from "../../session/session";
import { Form } from "../../ui/Form";
import { reportedRooms } from "../strangers/searching";

const LONGEST = 500;

interface Props {
  session: Session;
  onClose(): void;
}

export default function Report({ session, onClose }: Props) {
  const [text, setText] = useState("");
  const [isSent, setSent] = useState(false);
  const isStranger = session.state.value?.origin === "strangers";

  async function submit() {
    if (isSent) return onClose();
    await request(`rooms/${session.id}/report`, { token: session.token, text });
    if (isStranger) reportedRooms.update((rooms) => [session.id, ...rooms]);
    setSent(true);
  }

  return (
    <Form class="stack report" action={isSent ? t("common-close") : t("report-send")} onSubmit={submit}>
      <p aria-live="polite">
        {isSent ? t("report-sent") : t("report-explanation")} {isSent && isStranger && t("report-apart")}
      </p>
      {!isSent && (
        <label class="labelled">
          {t("report-label")}
          <textarea
            class="field"
            dir="auto"
            rows={2}
            maxLength={LONGEST}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      )}
    </Form>
  );
}
