/** The small pieces that a group's screens share. */

import "./parts.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { numeral, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import type { MemberStanding, MemberView, WinsAndLosses } from "../../wire";
import { emblemFor } from "../room/Emblem";

const COLOURS = ["warm", "cool", "leaf"];

/** The emblem that a member has in a match too, or a bot's, with a mark if they are here. */
export function Face({ member, name, bot, here }: Pick<MemberView, "member" | "name" | "bot"> & { here?: boolean }) {
  return (
    <span class="emblem face" style={{ "--seat": `var(--${COLOURS[member % COLOURS.length]})` }}>
      {bot ? (
        <Icon name="bot" />
      ) : (
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={emblemFor(name)} />
        </svg>
      )}
      {here && <i />}
    </span>
  );
}

export function Section({
  title,
  beside,
  children,
}: {
  title: string;
  beside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="group-section" aria-label={title}>
      <div class="group-section-head">
        <h2>{title}</h2>
        {beside}
      </div>
      {children}
    </section>
  );
}

/** The first few of a list, with any others that are `kept`, and a button for the rest. */
export function useFew<T>(all: T[], most: number, kept?: (item: T) => boolean): [T[], ComponentChildren] {
  const [isWhole, setWhole] = useState(false);
  // Hiding a single item behind a button would save no room.
  if (all.length <= most + 1) return [all, null];
  const button = (
    <button type="button" class="text-link group-more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
      {isWhole ? t("group-fewer") : t("group-all", { count: all.length })}
    </button>
  );
  return [isWhole ? all : all.filter((item, index) => index < most || kept?.(item)), button];
}

const RESULTS = ["won", "drawn", "lost"] as const;

/** A column's heading: a letter for the eye, and a word for the ear. */
export function ResultHeads() {
  return RESULTS.map((result) => (
    <th key={result} scope="col" title={t(`group-results-${result}`)}>
      <span aria-hidden="true">{t(`group-letters-${result}`)}</span>
      <span class="unseen">{t(`group-results-${result}`)}</span>
    </th>
  ));
}

export function ResultCells({ results }: { results: WinsAndLosses | null }) {
  return RESULTS.map((result) => (
    <td key={result} data-column={result}>
      {results && numeral(results[result])}
    </td>
  ));
}

export function RatingCell({ standing }: { standing?: MemberStanding | null }) {
  if (standing?.rating == null) return <td />;
  return (
    <td data-column="rating">
      {numeral(standing.rating)}
      {standing.provisional && <span>?</span>}
    </td>
  );
}
