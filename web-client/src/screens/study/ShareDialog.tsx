import { useEffect } from "preact/hooks";
import { learnSite, linkTo } from "../../connection/site";
import { engine } from "../../games/bagh-chal/engine";
import { addressOf } from "../../games/bagh-chal/study";
import { t } from "../../i18n";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/useLoaded";
import { failureText } from "../failureText";
import { LinkToShare } from "../room/LinkToShare";
import type { Shown } from "./useStudy";

/** A link to the whole study, and the line on the board as PGN, which has no variations. */
export function ShareDialog({ shown: { study, ending }, onClose }: { shown: Shown; onClose(): void }) {
  const game = { start: study.start, moves: study.current, names: study.names, result: ending?.winner };
  const { value: pgn, failure } = useLoaded(study, () => engine.write(game));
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
