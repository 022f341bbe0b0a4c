import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Session } from "../../session/session";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Share } from "../../ui/Share";
import { useAttempt } from "../../ui/useAttempt";
import { type Place, replayAddress } from "./address";

export function ShareButton({ session, place }: { session: Session; place: Place }) {
  const [open, setOpen] = useState(false);
  const [room, setRoom] = useState(session.portable ? session.id : null);
  // At move 0 the picture is of the last position, since every match starts alike.
  const move = place.move ? `&move=${place.move}` : "";
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t("link-share")}
      </button>
      {open && (
        <Dialog title={t("link-share")} onClose={() => setOpen(false)}>
          {!session.portable && <Upload session={session} isDone={room !== null} onDone={setRoom} />}
          {room && (
            <Share
              label={session.portable ? t("share-linkToMove") : t("upload-link")}
              address={replayAddress(room, place)}
              picture={`api/rooms/${room}/picture.png?round=${place.round}${move}`}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

/** A match leaves the device only once its player has read what that means. */
function Upload({ session, isDone, onDone }: { session: Session; isDone: boolean; onDone(room: string): void }) {
  const { attempt, busy, problem } = useAttempt();
  if (session.state.value?.status !== "over") return <p>{t("upload-unfinished")}</p>;
  const upload = () => attempt(() => session.publish().then(onDone));
  return (
    <>
      <p aria-live="polite">{isDone ? t("upload-done") : t("upload-explanation")}</p>
      {!isDone && (
        <button type="button" class="button primary" aria-disabled={busy} onClick={upload}>
          {busy ? t("common-loading") : t("upload-upload")}
        </button>
      )}
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}
