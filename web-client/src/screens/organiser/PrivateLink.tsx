import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { Icon } from "../../ui/Icon";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { Handoff } from "../room/Handoff";
import { ReachNote } from "../room/ReachNote";

/** For someone to whom the organiser has given a token for the page at `path`. */
export function PrivateLink({ path, token }: { path: string; token: string }) {
  const url = linkTo(`${path}${SEAT_FRAGMENT}${token}`);
  return (
    <>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}

export function OtherDevice({ path }: { path: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="text-link" onClick={() => setOpen(true)}>
        <Icon name="device" />
        {t("handoff-title")}
      </button>
      {open && <Handoff to={path} onClose={() => setOpen(false)} />}
    </>
  );
}
