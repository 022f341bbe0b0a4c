import { t } from "../../i18n";
import { dateText } from "../../ui/dates";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import type { AdminOverview } from "../../wire";
import { ago } from "../home/standings";
import { Section, sizeText, Tap } from "./parts";
import { admin } from "./requests";

const DAY_MS = 86_400_000;
const LITTLE_DISK_BYTES = 500e6;

type Finding = [isWell: boolean, text: string];

function backups({ health: { backups }, has_nodes }: AdminOverview): Finding {
  if (has_nodes) return [false, t("admin-backups-postgres")];
  if (!backups) return [false, t("admin-backups-off")];
  const { last_at, count, folder, error } = backups;
  const last = last_at ? t("admin-backups-last", { when: ago(last_at), count, folder }) : t("admin-backups-none");
  if (error) return [false, `${t("admin-backups-failed", { error })} ${last}`];
  return [last_at !== null && Date.now() - last_at < 2 * DAY_MS, last];
}

function disk({ health: { storage } }: AdminOverview): Finding {
  const { database_bytes, free_bytes, takes_new_rooms } = storage;
  const isLow = free_bytes !== null && free_bytes < LITTLE_DISK_BYTES;
  const sentences = [
    takes_new_rooms ? isLow && t("admin-disk-low") : t("admin-disk-full"),
    free_bytes !== null && t("admin-disk-free", { size: sizeText(free_bytes) }),
    database_bytes !== null && t("admin-disk-used", { size: sizeText(database_bytes) }),
  ];
  return [takes_new_rooms && !isLow, sentences.filter(Boolean).join(" ")];
}

function certificate({ health: { certificate } }: AdminOverview): Finding {
  if (!certificate) {
    return location.protocol === "https:" ? [true, t("admin-https-proxy")] : [false, t("admin-https-none")];
  }
  const { expires_at, error } = certificate;
  const until = expires_at ? t("admin-https-until", { date: dateText(expires_at) }) : t("admin-https-waiting");
  if (error) return [false, `${t("admin-https-failed", { error })} ${until}`];
  return [expires_at !== null && expires_at - Date.now() > 7 * DAY_MS, until];
}

function push({ health: { push } }: AdminOverview): Finding {
  if (!push) return [true, t("admin-push-off")];
  const { has_contact, delivered_at, failed_at, error } = push;
  if (failed_at && failed_at > (delivered_at ?? 0)) {
    return [false, t("admin-push-failed", { when: ago(failed_at), error: error ?? "" })];
  }
  if (!has_contact) return [false, t("admin-push-noContact")];
  return [true, delivered_at ? t("admin-push-delivered", { when: ago(delivered_at) }) : t("admin-push-none")];
}

function addresses({ health: { addresses }, address }: AdminOverview): Finding {
  return [addresses === "direct" || addresses === "forwarded", t(`admin-addresses-${addresses}`, { address })];
}

const CHECKS = [
  ["backups", backups],
  ["disk", disk],
  ["https", certificate],
  ["push", push],
  ["addresses", addresses],
] as const;

export function Health({ overview }: { overview: AdminOverview }) {
  return (
    <Section title={t("admin-health-title")}>
      <ul class="admin-health">
        {CHECKS.map(([name, check]) => {
          const [isWell, text] = check(overview);
          return (
            <li key={name} data-well={isWell}>
              <Icon name={isWell ? "check" : "warning"} />
              <span>
                <b>{t(`admin-${name}-title`)}</b>
                <span class="unseen"> {isWell ? t("admin-health-well") : t("admin-health-unwell")} </span>
                <small>{text}</small>
              </span>
            </li>
          );
        })}
      </ul>
      {!overview.has_nodes && (
        <>
          <a class="button" href="api/admin/backup" download>
            <Icon name="download" />
            {t("admin-backups-download")}
          </a>
          <p class="muted">{t("admin-backups-private")}</p>
        </>
      )}
    </Section>
  );
}

export function Coach({ overview: { solution, has_nodes }, refresh }: { overview: AdminOverview; refresh(): void }) {
  return (
    <Section title={t("admin-coach-title")}>
      <p role="status">{t(`admin-coach-${solution.status === "in_use" ? "exact" : "guesses"}`)}</p>
      {solution.status !== "in_use" && <p class="muted">{t("admin-coach-cost")}</p>}
      {solution.status === "solving" && (
        <label class="labelled">
          {t("admin-coach-solving", { percent: Math.floor(100 * solution.done) })}
          <progress value={solution.done} />
        </label>
      )}
      {solution.status === "lacks_disk" && <p>{t("admin-coach-disk", { size: sizeText(solution.bytes) })}</p>}
      {solution.status === "lacks_memory" && <p>{t("admin-coach-memory")}</p>}
      {solution.status === "possible" && (
        <>
          {solution.error && <Problem>{t("admin-coach-failed", { error: solution.error })}</Problem>}
          <Tap label={t("admin-coach-action")} run={() => admin.solve().then(refresh)} />
        </>
      )}
      {has_nodes && <p class="muted">{t("admin-coach-nodes")}</p>}
    </Section>
  );
}
