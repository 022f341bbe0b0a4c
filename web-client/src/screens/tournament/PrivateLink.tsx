import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { ReachNote } from "../room/ReachNote";
import { SEAT_FRAGMENT } from "../room/useRoom";

interface Props {
  id: string;
  token: string;
}

export function TokenLink({ id, token }: Props) {
  const url = linkTo(`t/${id}${SEAT_FRAGMENT}${token}`);
  return (
    <>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}

export function PrivateLink(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="text-link" onClick={() => setOpen(true)}>
        <Icon name="device" />
        {t("handoff-title")}
      </button>
      {open && (
        <Dialog title={t("handoff-title")} onClose={() => setOpen(false)}>
          <p>{t("handoff-warning")}</p>
          <TokenLink {...props} />
        </Dialog>
      )}
    </>
  );
}
