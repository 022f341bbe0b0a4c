import "./site.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf, request } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { Session } from "../../session/session";
import { reportedRooms } from "../strangers/searching";

const LONGEST = 500;

interface Props {
  session: Session;
  onClose(): void;
}

export default function Report({ session, onClose }: Props) {
  const [text, setText] = useState("");
  const [stage, setStage] = useState<"writing" | "sending" | "sent">("writing");
  const [failure, setFailure] = useState<Failure | null>(null);
  const isStranger = session.state.value?.origin === "strangers";

  async function send(event: Event) {
    event.preventDefault();
    if (stage === "sent") onClose();
    if (stage !== "writing") return;
    setStage("sending");
    setFailure(null);
    try {
      await request(`rooms/${session.id}/report`, { token: session.token, text });
      if (isStranger) reportedRooms.update((rooms) => [session.id, ...rooms]);
      setStage("sent");
    } catch (error) {
      setFailure(failureOf(error));
      setStage("writing");
    }
  }

  return (
    <form class="site-form" onSubmit={send}>
      <p aria-live="polite">
        {stage === "sent" ? t("report-sent") : t("report-explanation")}{" "}
        {stage === "sent" && isStranger && t("report-apart")}
      </p>
      {stage !== "sent" && (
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
      {failure && (
        <p class="problem" role="alert">
          {failureText(failure)}
        </p>
      )}
      <button type="submit" class="button primary" aria-busy={stage === "sending"}>
        {stage === "sent" ? t("common-close") : t("report-send")}
      </button>
    </form>
  );
}
