import "./events.css";
import { gameOf } from "../../games";
import { t } from "../../i18n";
import { leadsBack } from "../../session/way-back";
import { Icon } from "../../ui/Icon";
import type { GroupGame } from "../../wire";
import { ago } from "../home/standings";
import { replayAddress } from "../replay/address";
import type { Visit } from "./feed";
import { Section, useFew } from "./parts";
import { nameOf } from "./text";

/** The other members' games, to watch, and the challenges that wait between them. */
export function InPlay({ feed, view, you }: Visit) {
  const isOthers = (members: (number | null)[]) => you.member === null || !members.includes(you.member);
  const isWatched = (members: number[]) => view.members.some((row) => row.here && members.includes(row.member));
  const games = view.playing
    .filter(({ members }) => isOthers(members))
    .sort((a, b) => Number(isWatched(b.members)) - Number(isWatched(a.members)));
  // A member sees an open challenge under `Pending` instead, as they may take it.
  const waiting = view.challenges.filter(({ from, to }) => isOthers([from, to ?? you.member]));
  const [rows, more] = useFew(
    [
      ...games.map(({ room, game, members }) => (
        <a key={room} href={`r/${room}`} {...leadsBack(room, feed.id, "group")}>
          <span>
            {t("group-versus", { one: nameOf(view, members[0]), other: nameOf(view, members[1]) })}{" "}
            <small>{gameOf({ game }).name()}</small>
          </span>
          <b>
            <Icon name="eye" />
            {t("visitor-watch")}
          </b>
        </a>
      )),
      ...waiting.map(({ room, game, from, to }) => (
        <p key={room}>
          <span>
            {to === null
              ? t("group-challenges-open", { name: nameOf(view, from) })
              : t("group-challenges-others", { one: nameOf(view, from), other: nameOf(view, to) })}{" "}
            <small>{gameOf({ game }).name()}</small>
          </span>
        </p>
      )),
    ],
    2,
  );
  if (rows.length === 0) return null;
  return (
    <Section title={t("group-inPlay")}>
      <ul class="group-games">
        {rows.map((row) => (
          <li key={row.key}>{row}</li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

export function Recent(visit: Visit) {
  const [games, more] = useFew(visit.view.recent, 3);
  if (games.length === 0) return null;
  return (
    <Section title={t("group-recent")}>
      <Results {...visit} games={games} />
      {more}
    </Section>
  );
}

/** Finished rounds, each with its replay if it was played here. */
export function Results({ feed, view, games }: Visit & { games: GroupGame[] }) {
  return (
    <ul class="group-games">
      {games.map(({ room, round, game, members: [host, guest], winner, at }, index) => {
        const [one, other] = winner === guest ? [guest, host] : [host, guest];
        const names = { one: nameOf(view, one), other: nameOf(view, other) };
        const text = (
          <span>
            {winner === null ? t("group-drew", names) : t("group-beat", names)}{" "}
            <small>
              {gameOf({ game }).name()} · <time dateTime={new Date(at).toISOString()}>{ago(at)}</time>
              {!room && ` · ${t("group-inPerson")}`}
            </small>
          </span>
        );
        return (
          <li key={room ? `${room}/${round}` : index}>
            {room ? (
              <a href={replayAddress(room, { round })} {...leadsBack(room, feed.id, "group")}>
                {text}
                <b>
                  <Icon name="replay" />
                  <span class="unseen">{t("replay-title")}</span>
                </b>
              </a>
            ) : (
              <p>{text}</p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
