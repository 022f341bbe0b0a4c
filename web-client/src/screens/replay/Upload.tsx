import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf } from "../../net/api";
import { failureText } from "../../net/failureText";
import { LinkToShare } from "../../ui/sharing";

interface Props {
  isOver: boolean;
  /** Uploads the match, and resolves with its link. */
  upload(): Promise<string>;
}

/** A match leaves the device only once its player has read what that means. */
export default function Upload({ isOver, upload }: Props) {
  const [{ url, failure, waiting }, setProgress] = useState<{ url?: string; failure?: Failure; waiting?: true }>({});
  if (!isOver) return <p>{t("upload-unfinished")}</p>;

  function start() {
    if (waiting) return;
    setProgress({ waiting: true });
    upload().then(
      (url) => setProgress({ url }),
      (error) => setProgress({ failure: failureOf(error) }),
    );
  }

  return (
    <>
      <p aria-live="polite">{url ? t("upload-done") : t("upload-explanation")}</p>
      {url ? (
        <LinkToShare label={t("upload-link")} url={url} />
      ) : (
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
