import "./invite.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { inviteLinkTo } from "../../net/site";
import { placeNotes } from "../../session/player/notes";
import { Dialog } from "../../ui/Dialog";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { NameDialog } from "./NameDialog";
import { NotifySwitch } from "./PushOffer";
import { ReachNote } from "./ReachNote";
import type { Sitting } from "./sitting";
import { brief } from "./table";

export function Invite(sitting: Sitting) {
  const { room, code, seats, may_rename } = sitting.state;
  const { label } = placeNotes(room);
  const [naming, setNaming] = useState(false);
  const [enlarged, setEnlarged] = useState(false);
  const url = inviteLinkTo(`r/${room}`);
  return (
    <section class="invite card">
      <div class="invite-head">
        <h2>{t("invite-title")}</h2>
        {code && (
          <p class="muted">
            {t("ways-inviteCode")} <b translate={false}>{code}</b>
          </p>
        )}
        {may_rename && (
          <button type="button" class="text-link invite-names" aria-haspopup="dialog" onClick={() => setNaming(true)}>
            <bdi>
              {!seats[0].name ? t("name-add") : label ? t("name-for", { label: brief(label) }) : t("name-whoFor")}
            </bdi>
          </button>
        )}
      </div>
      {naming && <NameDialog {...sitting} onClose={() => setNaming(false)} />}
      <LinkToShare label={t("invite-link")} url={url} />
      <button type="button" class="invite-qr" onClick={() => setEnlarged(true)}>
        <QrCode text={url} />
      </button>
      <ReachNote url={url} />
      <NotifySwitch />
      {enlarged && (
        <Dialog title={t("invite-scan")} onClose={() => setEnlarged(false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </section>
  );
}
