import "./tournament.css";
import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { clockText } from "../../games/setup/clocks";
import { t } from "../../i18n";
import { route } from "../../platform/router";
import { useAwake } from "../../platform/visibility";
import { Problem } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { Missing, Waiting } from "../../ui/placeholders";
import type { Entrant, TournamentView } from "../../wire";
import { BackLink, Signpost } from "../organiser/links";
import { Handoff } from "../room/Handoff";
import { RuleTerms, Term } from "../setup/RuleTerms";
import { Bracket } from "./Bracket";
import { CrossTable } from "./CrossTable";
import { Desk, RunAgain } from "./Desk";
import { type Attending, useFeed, useWholeView } from "./feed";
import { Games } from "./Games";
import { Join, Place } from "./Place";
import { Podium } from "./Podium";
import { Progress } from "./Progress";
import { Projector } from "./Projector";
import { Standings } from "./Standings";
import { hasBegun, titleOf } from "./text";

export default function TournamentScreen({ id }: { id: string }) {
  const projecting = route.value.query.has("projector");
  const feed = useFeed(id, projecting);
  const [view, you] = [feed.view.value, feed.you.value];
  // A player whose screen goes dark between games would miss the next.
  useAwake(projecting || (view?.status === "playing" && you?.status === "ready"));
  if (feed.health.value === "gone")
    return <Missing title={t("tournament-missing-title")} text={t("tournament-missing-text")} />;
  if (!view || !you) return <Waiting trouble={feed.trouble} />;
  const attending = { feed, view, you };
  if (projecting) return <Projector {...attending} />;
  const begun = hasBegun(view);
  const isGone = you.status === "left" || you.status === "removed";

  return (
    <Page title={titleOf(view)} class="tournament">
      <header>
        {you.group && <BackLink path={`g/${you.group}`} label={t("ways-toGroup")} />}
        <h1 dir="auto">{titleOf(view)}</h1>
        <Progress {...attending} />
        <Problem>{feed.trouble ?? (feed.entry.refused.value && !hasPlace(you) && t("tournament-wrongToken"))}</Problem>
      </header>
      <div class="tournament-column">
        {view.status === "over" && <Podium view={view} />}
        {you.player !== null && <Place {...attending} />}
        {you.organiser && !view.in_person && view.code && <Signpost path={`t/${feed.id}`} code={view.code} />}
        {you.organiser && begun && view.in_person && <Games {...attending} />}
        {you.organiser && (view.status === "over" ? <RunAgain {...attending} /> : <Desk {...attending} />)}
        {view.status !== "over" && (you.player === null || (isGone && view.joinable)) && <Join {...attending} />}
      </div>
      <div class="tournament-column tournament-results">
        <Standings {...attending} />
        {begun && view.format === "knockout" && <WholeBracket view={view} />}
        {begun && view.format === "round_robin" && <CrossTable view={view} />}
        {begun && !(you.organiser && view.in_person) && <Games {...attending} />}
      </div>
      <About {...attending} />
    </Page>
  );
}

/** A phone is sent only its own part of a large field. */
function WholeBracket({ view }: { view: TournamentView }) {
  const { whole } = useWholeView(view, view.size > view.players.length);
  return whole.size > whole.players.length ? null : <Bracket view={whole} />;
}

function hasPlace({ organiser, player }: Entrant): boolean {
  return organiser || player !== null;
}

function About({ feed, view, you }: Attending) {
  const game = gameOf(view);
  const [isHandingOff, setHandingOff] = useState(false);
  const files = (name: "standings" | "games") => (
    <>
      <a class="text-link" href={`api/tournaments/${feed.id}/${name}.csv`} download>
        <Icon name="download" />
        {t(`tournament-download-${name}`)}
      </a>
      <a class="text-link" href={`api/tournaments/${feed.id}/${name}.xlsx`} download>
        <Icon name="download" />
        {t(`tournament-excel-${name}`)}
      </a>
    </>
  );
  return (
    <section class="on-screen">
      <h2>{t("tournament-about")}</h2>
      <dl class="terms">
        <Term label={t("organiser-game")} value={game.name()} />
        <Term
          label={t("tournament-form-format")}
          value={t(`tournament-formats-${view.format}`)}
          hint={t(`tournament-hints-${view.format}`)}
        />
        {!view.in_person && <Term label={t("setup-clock")} value={clockText(view.time_control)} />}
        {view.games_per_pairing === 2 && (
          <Term label={t("tournament-games-title")} value={t("tournament-form-twice")} />
        )}
        <RuleTerms game={game} rules={view.rules} />
      </dl>
      <div class="tournament-links">
        {!(you.organiser && view.status !== "over") && (
          <a class="text-link" href={`t/${feed.id}?projector`}>
            <Icon name="eye" />
            {t("tournament-projector")}
          </a>
        )}
        {hasPlace(you) && (
          <button type="button" class="text-link" onClick={() => setHandingOff(true)}>
            <Icon name="device" />
            {t("handoff-title")}
          </button>
        )}
        {hasBegun(view) && (
          <>
            <button type="button" class="text-link" onClick={() => window.print()}>
              <Icon name="list" />
              {t("tournament-print")}
            </button>
            {files("standings")}
            {files("games")}
          </>
        )}
      </div>
      {isHandingOff && <Handoff to={`t/${feed.id}`} onClose={() => setHandingOff(false)} />}
    </section>
  );
}
