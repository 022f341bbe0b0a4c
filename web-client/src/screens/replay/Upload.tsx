import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { Session } from "../../session/session";

interface Props {
  session: Session;
  isDone: boolean;
  onDone(room: string): void;
}

/** A match leaves the device only once its player has read what that means. */
export function Upload({ session, isDone, onDone }: Props) {
  const [{ failure, waiting }, setProgress] = useState<{ failure?: Failure; waiting?: true }>({});
  if (session.state.value?.status !== "over") return <p>{t("upload-unfinished")}</p>;

  function start() {
    if (waiting) return;
    setProgress({ waiting: true });
    session.publish().then(onDone, (error) => setProgress({ failure: failureOf(error) }));
  }

  return (
    <>
      <p aria-live="polite">{isDone ? t("upload-done") : t("upload-explanation")}</p>
      {!isDone && (
        <button type="button" class="button primary" aria-disabled={waiting} onClick={start}>
          {waiting ? t("common-loading") : t("upload-upload")}
        </button>
      )}
      {failure && (
        <p class="problem" role="alert">
          {failureText(failure)}
        </p>
      )}
    </>
  );
}
