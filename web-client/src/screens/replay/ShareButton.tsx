import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Session } from "../../session/session";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Share } from "../../ui/Share";
import { type Place, replayAddress } from "./address";
import { Upload } from "./Upload";

export function ShareButton({ session, place }: { session: Session; place: Place }) {
  const [open, setOpen] = useState(false);
  const [room, setRoom] = useState(session.portable ? session.id : null);
  // The board before the first move says nothing of this match.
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
