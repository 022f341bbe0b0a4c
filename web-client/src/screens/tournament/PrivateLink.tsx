import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { SEAT_FRAGMENT } from "../../session/player/entry";
import { Icon } from "../../ui/Icon";
import { LinkToShare, QrCode } from "../../ui/sharing";
import { Handoff } from "../room/Handoff";
import { ReachNote } from "../room/ReachNote";

/** For a player to whom the organiser has given a new token. */
export function TokenLink({ id, token }: { id: string; token: string }) {
  const url = linkTo(`t/${id}${SEAT_FRAGMENT}${token}`);
  return (
    <>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}

export function OtherDevice({ id }: { id: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="text-link" onClick={() => setOpen(true)}>
        <Icon name="device" />
        {t("handoff-title")}
      </button>
      {open && <Handoff to={`t/${id}`} onClose={() => setOpen(false)} />}
    </>
  );
}
