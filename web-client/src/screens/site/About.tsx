import "./site.css";
import { t } from "../../i18n";
import { api } from "../../net/api";
import { Page } from "../../ui/Page";
import { Waiting } from "../../ui/placeholders";
import { useLoaded } from "../../ui/useLoaded";

export default function About() {
  const { value: site, failure } = useLoaded("site", api.site);
  if (!site) return <Waiting failure={failure} />;
  const { matches, invites, addresses, backups } = site.keeps;
  const kept = [
    [t("about-matches"), matches],
    [t("about-invites"), invites],
    [t("about-addresses"), addresses],
    [t("about-handledReports"), addresses],
    ...(backups === null ? [] : [[t("about-backups"), backups] as const]),
  ] as const;
  return (
    <Page title={t("site-about")} class="about">
      <h1>{t("site-about")}</h1>
      <p>{t("about-name")}</p>
      <p>{t("about-runs")}</p>
      <h2>{t("about-contact")}</h2>
      <p dir="auto">{site.contact ? <Contact text={site.contact} /> : t("about-noContact")}</p>
      {/* An installed app has no address bar. */}
      {matchMedia("(display-mode: standalone)").matches && (
        <a class="text-link" href="admin">
          {t("about-admin")}
        </a>
      )}
      <h2>{t("about-kept")}</h2>
      <dl class="card">
        {kept.map(([what, seconds]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{lifetime(seconds)}</dd>
          </div>
        ))}
      </dl>
      <p>{t("about-copies")}</p>
      <p>{t("about-who")}</p>
      <p>{t("about-whoInTournament")}</p>
      <p>{t("about-device")}</p>
    </Page>
  );
}

function Contact({ text }: { text: string }) {
  const href = /^https?:\/\/\S+$/.test(text) ? text : /^[^\s@:]+@[^\s@]+$/.test(text) && `mailto:${text}`;
  if (!href) return <>{text}</>;
  return (
    <a class="text-link" href={href}>
      {text}
    </a>
  );
}

function lifetime(seconds: number | null): string {
  if (seconds === null) return t("about-forEver");
  return seconds < 86_400
    ? t("setup-spans-hours", { count: Math.ceil(seconds / 3600) })
    : t("setup-spans-days", { count: Math.ceil(seconds / 86_400) });
}
