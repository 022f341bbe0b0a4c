import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import type { Session } from "../../session/session";
import { Dialog } from "../../ui/Dialog";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { ReachNote } from "./ReachNote";
import { SEAT_FRAGMENT } from "./useRoom";

/** The token rides in the fragment, which no browser sends to a server. */
export function Handoff({ session, onClose }: { session: Session; onClose(): void }) {
  const url = linkTo(`r/${session.id}${SEAT_FRAGMENT}${session.token}`);
  return (
    <Dialog title={t("handoff-title")} onClose={onClose}>
      <p>{t("handoff-warning")}</p>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </Dialog>
  );
}
