import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { type Failure, failureOf } from "../../../net/api";
import { failureText } from "../../../net/failureText";
import { unsubscribe } from "../../../net/push";
import { learnSite, linkTo } from "../../../net/site";
import { navigate } from "../../../platform/router";
import { eraseStored } from "../../../platform/storage";
import { addToKeyring, forgetKeyring, onlineSeats } from "../../../session/keyring";
import { heldSeats, newToken } from "../../../session/seats";
import { heldTournaments } from "../../../session/tournaments";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { LinkToShare, QrCode } from "../../../ui/sharing";
import { useLoaded } from "../../../ui/useLoaded";
import { ReachNote } from "../../room/ReachNote";
import { Failed } from "../Failed";
import { isInstalled, KEY_IN_LINK, linkWith } from "../links";

/** The ways in which seats come to this device, and leave it. */
export function Devices() {
  const [open, setOpen] = useState<"send" | "paste" | "forget" | null>(null);
  const close = () => setOpen(null);
  const ways = [
    ["send", "device", onlineSeats().length > 0],
    ["paste", "link", isInstalled()],
    ["forget", "leave", heldSeats.value.length + heldTournaments.value.length > 0],
  ] as const;
  return (
    <div class="home-devices">
      {ways.map(
        ([way, icon, offered]) =>
          offered && (
            <button key={way} type="button" class="text-link" onClick={() => setOpen(way)}>
              <Icon name={icon} />
              {t(`myGames-${way}-title`)}
            </button>
          ),
      )}
      {open && (
        <Dialog title={t(`myGames-${open}-title`)} onClose={close}>
          <p>{t(`myGames-${open}-text`)}</p>
          {open === "send" && <Send />}
          {open === "paste" && <Paste onClose={close} />}
          {open === "forget" && <Forget onClose={close} />}
        </Dialog>
      )}
    </div>
  );
}

/** Copies every seat to a keyring of their own, and gives its key. */
async function packSeats(): Promise<string> {
  const key = newToken();
  await Promise.all([addToKeyring(onlineSeats(), key), learnSite()]);
  return key;
}

function Send() {
  const [attempt, setAttempt] = useState(0);
  const { value: key, failure } = useLoaded(attempt, packSeats);
  if (failure) return <Failed failure={failure} onRetry={() => setAttempt(attempt + 1)} />;
  if (!key) return <p class="muted">{t("common-loading")}</p>;
  const url = linkTo(linkWith(key));
  return (
    <>
      <QrCode text={url} />
      <LinkToShare label={t("handoff-link")} url={url} />
      <ReachNote url={url} />
    </>
  );
}

/** An installed app has no address bar, and on an iPhone shares nothing with the browser. */
function Paste({ onClose }: { onClose(): void }) {
  function read(text: string) {
    const key = text.match(KEY_IN_LINK)?.[1];
    if (!key) return;
    onClose();
    navigate(`./${linkWith(key)}`);
  }
  return <input class="field" aria-label={t("handoff-link")} onInput={(event) => read(event.currentTarget.value)} />;
}

function Forget({ onClose }: { onClose(): void }) {
  const [failure, setFailure] = useState<Failure | null>(null);
  // The server goes first, so that nobody walks away from a device whose cookie still leads to their seats.
  const forget = () =>
    forgetKeyring()
      .then(unsubscribe)
      .then(eraseStored, (error) => setFailure(failureOf(error)));
  return (
    <>
      {failure && (
        <p class="problem" role="alert">
          {failureText(failure)}
        </p>
      )}
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t("common-cancel")}
        </button>
        <button type="button" class="button primary" data-steady onClick={forget}>
          {t("myGames-forget-action")}
        </button>
      </div>
    </>
  );
}
