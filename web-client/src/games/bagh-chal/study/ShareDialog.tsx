import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { failureText } from "../../../net/failureText";
import { learnSite, linkTo } from "../../../net/site";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { CopyButton, LinkToShare } from "../../../ui/sharing";
import { useLoaded } from "../../../ui/useLoaded";
import { engine } from "../engine";
import { addressOf, type Study, transcriptOf } from "./study";

/** The whole study, as a link and as PGN. */
export function ShareDialog({ study, onClose }: { study: Study; onClose(): void }) {
  const { value: pgn, failure } = useLoaded(study, () => engine.write(transcriptOf(study)));
  useEffect(() => void learnSite(), []);
  return (
    <Dialog title={t("bagh-study-share-title")} onClose={onClose}>
      <LinkToShare label={t("bagh-study-share-link")} url={linkTo(addressOf(study))} />
      <label class="labelled">
        {t("bagh-study-share-pgn")}
        <textarea class="field study-text" rows={4} readOnly value={failure ? failureText(failure) : pgn} />
      </label>
      {pgn && (
        <div class="button-row">
          <CopyButton class="" label={t("bagh-study-share-copy")} text={pgn} />
          <a class="button" href={`data:text/plain;charset=utf-8,${encodeURIComponent(pgn)}`} download="bagh-chal.pgn">
            <Icon name="download" />
            {t("bagh-study-share-download")}
          </a>
        </div>
      )}
    </Dialog>
  );
}
