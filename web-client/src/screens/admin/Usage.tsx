import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { failureText } from "../../net/failureText";
import { Chart } from "../../ui/Chart";
import { dateText } from "../../ui/dates";
import { Problem } from "../../ui/Form";
import { Segments } from "../../ui/Segments";
import { Section } from "./parts";
import { admin, usePolled } from "./requests";

const COUNTED = ["players", "matches", "tournaments", "groups"] as const;
const DAY_MS = 86_400_000;
/** In days. */
const SPANS = [30, 90, 365] as const;
const MONTHS_LISTED = 12;

/** As the server names a day, such as `2027-01-31`. */
function dayName(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}

function monthText(month: string): string {
  return dateText(Date.parse(`${month}-15`), { month: "short", year: "numeric" });
}

export function Usage() {
  const { value: counts, failure } = usePolled(admin.usage);
  const [length, setLength] = useState<number>(SPANS[0]);
  if (!counts) {
    return <Section title={t("admin-use-title")}>{failure && <Problem>{failureText(failure)}</Problem>}</Section>;
  }
  const count = (period: string, what: string) => counts[period]?.[what] ?? 0;
  const [periods, today] = [Object.keys(counts).sort(), dayName(Date.now())];
  const thisMonth = today.slice(0, 7);
  const months = periods.filter((period) => period.length === 7).reverse();
  // Nothing was counted before the first day, which is not the same as that nobody played.
  const first = periods.find((period) => period.length === 10) ?? today;
  const days = Array.from({ length }, (_, back) => dayName(Date.now() - back * DAY_MS)).filter((day) => day >= first);
  const series = COUNTED.map((what) => ({
    name: t(`admin-use-${what}`),
    // With no zone it is the reader's own noon, so the chart names the same date.
    points: days.map((day) => ({ at: Date.parse(`${day}T12:00`), value: count(day, what) })).reverse(),
  }));
  return (
    <Section title={t("admin-use-title")}>
      <p>{t("admin-use-month", { players: count(thisMonth, "players"), matches: count(thisMonth, "matches") })}</p>
      <Chart label={t("admin-use-chart")} series={series} range={[0, 3]} />
      {first < dayName(Date.now() - (SPANS[0] - 1) * DAY_MS) && (
        <Segments<number>
          label={t("admin-use-chart")}
          options={SPANS.map((value) => ({ value, label: t("admin-use-days", { count: value }) }))}
          value={length}
          onChange={setLength}
        />
      )}
      {months.length > 0 && (
        <table class="admin-months">
          <thead>
            <tr>
              <td />
              {COUNTED.map((what) => (
                <th key={what}>{t(`admin-use-${what}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {months.slice(0, MONTHS_LISTED).map((month) => (
              <tr key={month}>
                <th scope="row">{monthText(month)}</th>
                {COUNTED.map((what) => (
                  <td key={what}>{numeral(count(month, what))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted">{t("admin-use-method")}</p>
    </Section>
  );
}
