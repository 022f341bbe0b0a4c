import "./bench.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { MemberView } from "../../wire";
import { ChallengeDialog } from "./ChallengeDialog";
import type { Visit } from "./feed";
import { Face, Section } from "./parts";

/** With more than so many others, a name is quicker to type than to find. */
const MOST_UNSEARCHED = 12;
/** Enough for a whole class. The rest are found by name. */
const MOST_SHOWN = 40;

/** Neither case nor accents matter in a search. */
const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

/** Everyone whom a member can challenge: first those who are here, then their latest opponents. */
export function Bench(visit: Visit) {
  const { view, you } = visit;
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<number | "anyone" | null>(null);
  const others = view.members.filter(({ member }) => member !== you.member);
  const met = view.recent.flatMap(({ members }) => (members.some((it) => it === you.member) ? members : []));
  const nearness = ({ member, here }: MemberView) => 2 * Number(here) + Number(met.includes(member));
  const found = others
    .filter(({ name }) => plain(name).includes(plain(search)))
    .sort((a, b) => nearness(b) - nearness(a) || a.name.localeCompare(b.name));
  const rival = others.find(({ member }) => member === chosen);

  const field = others.length > MOST_UNSEARCHED && (
    <input
      class="field"
      type="search"
      dir="auto"
      aria-label={t("group-bench-find")}
      placeholder={t("group-bench-find")}
      value={search}
      onInput={(event) => setSearch(event.currentTarget.value)}
    />
  );
  return (
    <Section title={t("group-bench-title")} beside={field}>
      <ul class="bench">
        {others.length > 1 && !search && (
          <li>
            <button type="button" aria-haspopup="dialog" onClick={() => setChosen("anyone")}>
              <span class="emblem face bench-anyone">
                <Icon name="pair" />
              </span>
              <bdi>{t("group-bench-anyone")}</bdi>
            </button>
          </li>
        )}
        {found.slice(0, MOST_SHOWN).map((row) => (
          <li key={row.member}>
            <button type="button" aria-haspopup="dialog" title={row.name} onClick={() => setChosen(row.member)}>
              <Face {...row} />
              <bdi>{row.name}</bdi>{" "}
              {(row.bot || row.here) && (
                <small>
                  {[row.bot && t("table-bot"), row.here && t("organiser-here")].filter(Boolean).join(" · ")}
                </small>
              )}
            </button>
          </li>
        ))}
        {found.length === 0 && <li class="bench-note muted">{t("group-bench-nobody")}</li>}
        {found.length > MOST_SHOWN && (
          <li class="bench-note muted">{t("group-bench-more", { count: found.length - MOST_SHOWN })}</li>
        )}
      </ul>
      {(rival || chosen === "anyone") && <ChallengeDialog {...visit} rival={rival} onClose={() => setChosen(null)} />}
    </Section>
  );
}
