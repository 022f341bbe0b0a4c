import { t } from "../../../i18n";
import { failureText } from "../../../net/failureText";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Share } from "../../../ui/Share";
import { CopyButton } from "../../../ui/sharing";
import { useLoaded } from "../../../ui/useLoaded";
import { engine } from "../engine";
import { addressOf, queryOf, type Study, transcriptOf } from "./study";

/** The whole study, as a link, an embed and PGN, and a picture of its position. */
export function ShareDialog({ study, onClose }: { study: Study; onClose(): void }) {
  const { value: pgn, failure } = useLoaded(study, () => engine.write(transcriptOf(study)));
  const position = { ...queryOf(study.start), moves: study.current.slice(0, study.at).join() };
  return (
    <Dialog title={t("bagh-study-share-title")} onClose={onClose}>
      <Share
        label={t("bagh-study-share-link")}
        address={addressOf(study)}
        picture={`api/bagh-chal/diagram.png?${new URLSearchParams(position)}`}
      />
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
