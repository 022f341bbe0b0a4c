import { useEffect } from "preact/hooks";
import { learnSite, linkTo } from "../../connection/site";
import { engine } from "../../games/bagh-chal/engine";
import { addressOf } from "../../games/bagh-chal/study";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/useLoaded";
import { failureText } from "../failureText";
import { LinkToShare } from "../room/LinkToShare";
import { study as words } from "./strings";
import type { Shown } from "./useStudy";

/** A link to the whole study, and the line on the board as PGN, which has no variations. */
export function ShareDialog({ shown: { study, ending }, onClose }: { shown: Shown; onClose(): void }) {
  const { share } = words();
  const game = { start: study.start, moves: study.current, names: study.names, result: ending?.winner };
  const { value: pgn, failure } = useLoaded(study, () => engine.write(game));
  useEffect(() => void learnSite(), []);
  return (
    <Dialog title={share.title} onClose={onClose}>
      <LinkToShare label={share.link} url={linkTo(addressOf(study))} />
      <label class="labelled">
        {share.pgn}
        <textarea class="field study-text" rows={4} readOnly value={failure ? failureText(failure) : pgn} />
      </label>
      {pgn && (
        <div class="button-row">
          <CopyButton class="" label={share.copy} text={pgn} />
          <a class="button" href={`data:text/plain;charset=utf-8,${encodeURIComponent(pgn)}`} download="bagh-chal.pgn">
            <Icon name="download" />
            {share.download}
          </a>
        </div>
      )}
    </Dialog>
  );
}
