import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import type { Session } from "../../session/session";
import { Icon } from "../../ui/Icon";
import { LazyDialog } from "../../ui/lazy";
import { CopyButton } from "../../ui/sharing";
import { type Place, replayAddress } from "./address";

const upload = () => import("./Upload");

export function ShareButton({ session, place }: { session: Session; place: Place }) {
  const [open, setOpen] = useState(false);
  const linkIn = (room: string) => linkTo(replayAddress(room, place));
  if (session.portable)
    return <CopyButton class="quiet" label={t("replay-copyLink")} text={linkIn(session.id)} unseen />;
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t("link-share")}
      </button>
      {open && (
        <LazyDialog
          title={t("link-share")}
          body={upload}
          props={{ isOver: session.state.value?.status === "over", upload: () => session.publish().then(linkIn) }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
