import type { Room } from "../../connection/room";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { QrCode } from "../../ui/QrCode";
import { LinkToShare } from "./LinkToShare";
import { ReachNote } from "./ReachNote";
import { linkTo } from "./reach";
import { SEAT_FRAGMENT } from "./useRoom";

/** The token rides in the fragment, which no browser sends to a server. */
export function Handoff({ room, onClose }: { room: Room; onClose(): void }) {
  const url = linkTo(`r/${room.id}${SEAT_FRAGMENT}${room.token}`);
  return (
    <Dialog title={t().handoff.title} onClose={onClose}>
      <p>{t().handoff.warning}</p>
      <QrCode text={url} />
      <LinkToShare label={t().handoff.link} url={url} />
      <ReachNote url={url} />
    </Dialog>
  );
}
