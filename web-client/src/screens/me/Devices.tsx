import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { linkTo } from "../../net/site";
import { siteName } from "../../platform/tab";
import { askAsPlayer, classCard } from "../../session/player/keys";
import { cardMadeAt, devices } from "../../session/player/line";
import { playerName } from "../../session/player/notes";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/sharing";
import { CodeField } from "../code/CodeField";
import { ago } from "../home/standings";
import { Action } from "./Action";
import AddDevice, { makePass } from "./AddDevice";

export function Devices() {
  const [isAdding, setAdding] = useState(false);
  const madeAt = cardMadeAt.value;
  return (
    <section class="card" aria-labelledby="me-devices">
      <h2 id="me-devices">{t("me-devices-title")}</h2>
      <ul>
        {devices.value.map(({ id, label, seen_at, current }) => (
          <li key={id}>
            <Icon name="device" />
            <span>
              <bdi>{label || t("me-devices-unknown")}</bdi>{" "}
              <small class="muted">{current ? t("me-devices-this") : ago(seen_at)}</small>
            </span>
            {!current && (
              <Action
                look="text-link"
                label={t("me-devices-remove")}
                text={
                  <>
                    {t("me-devices-removeText", { device: label || t("me-devices-unknown") })}{" "}
                    {madeAt !== null && t("me-devices-removeCard")}
                  </>
                }
                action={t("me-devices-removeAction")}
                run={() => askAsPlayer<void>("remove", { device: id })}
              />
            )}
          </li>
        ))}
      </ul>
      {classCard.value ? (
        <p class="muted">{t("card-anyDevice")}</p>
      ) : (
        <>
          <p class="muted">{madeAt === null ? t("me-card-none") : t("me-card-made", { when: ago(madeAt) })}</p>
          <div class="button-row">
            <button type="button" class="button primary" onClick={() => setAdding(true)}>
              {t("me-add-title")}
            </button>
            <Action
              label={t("me-card-title")}
              text={madeAt === null ? t("me-card-text") : `${t("me-card-text")} ${t("me-card-replaces")}`}
              action={t("me-card-make")}
              run={async () => <RecoveryCard pass={await makePass("card")} />}
            />
          </div>
        </>
      )}
      <CodeField />
      {isAdding && (
        <Dialog title={t("me-add-title")} onClose={() => setAdding(false)}>
          <AddDevice />
        </Dialog>
      )}
    </section>
  );
}

function RecoveryCard({ pass }: { pass: string }) {
  const url = linkTo(`me#card=${pass}`);
  const heading = [siteName(), playerName.given].filter(Boolean).join(" · ");
  const directions = t("me-card-directions", { address: linkTo("") });
  const file = [heading, directions, pass, url].join("\r\n\r\n");
  return (
    <>
      <div class="recovery-card">
        <b dir="auto">{heading}</b>
        <QrCode text={url} />
        <code translate={false}>{pass}</code>
        <p>{directions}</p>
      </div>
      <p class="muted">{t("me-card-once")}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => print()}>
          {t("me-card-print")}
        </button>
        <a
          class="button"
          download="chautari-card.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
        >
          {t("me-card-save")}
        </a>
      </div>
    </>
  );
}
