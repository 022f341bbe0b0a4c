import "./site.css";
import { api } from "../../connection/api";
import { t } from "../../i18n";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { Waiting } from "../Waiting";
import { words } from "./strings";

export default function About() {
  const { value: site, failure } = useLoaded("site", api.site);
  if (!site) return <Waiting failure={failure} />;
  const { about } = words();
  const { matches, invites, addresses } = site.keeps;
  const kept = [
    [about.matches, matches],
    [about.invites, invites],
    [about.addresses, addresses],
    [about.reports, addresses],
  ] as const;
  return (
    <Page title={t().site.about} class="about">
      <h1>{t().site.about}</h1>
      <p>{about.runs}</p>
      <h2>{about.contact}</h2>
      <p dir="auto">{site.contact ? <Contact text={site.contact} /> : about.noContact}</p>
      <h2>{about.kept}</h2>
      <dl class="card">
        {kept.map(([what, seconds]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{lifetime(seconds)}</dd>
          </div>
        ))}
      </dl>
      <p>{about.who}</p>
      <p>{about.device}</p>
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
  const { days, hours } = t().setup.spans;
  if (seconds === null) return words().about.forEver;
  return seconds < 86_400 ? hours(Math.ceil(seconds / 3600)) : days(Math.ceil(seconds / 86_400));
}
