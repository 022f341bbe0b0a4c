import "../setup/setup.css";
import "./tournament.css";
import { useState } from "preact/hooks";
import { GAMES, gameOf } from "../../games";
import type { Game } from "../../games/game";
import { type Clock, clockText, PER_MOVE, spanText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { request } from "../../net/api";
import { failureText } from "../../net/failureText";
import { navigate, route } from "../../platform/router";
import { keptKey } from "../../session/player/keys";
import { Problem } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { Missing, Waiting } from "../../ui/placeholders";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import { useAttempt } from "../../ui/useAttempt";
import {
  type NewTournament as Asked,
  type GameId,
  TOURNAMENT,
  type TournamentCreated,
  type TournamentFormat,
} from "../../wire";
import { GameChoice } from "../organiser/forms";
import { MemberPicker, playersOf } from "../organiser/MemberPicker";
import { RuleChoices } from "../setup/RuleChoices";
import { roleIn, useGroup, whoIsHere } from "./Members";
import { askedFor, ByHand, OutlineFields, RestChoice } from "./Settings";
import { explain } from "./text";

const FORMATS: TournamentFormat[] = ["swiss", "arena", "knockout", "round_robin"];
const WAYS = ["live", "slow", "inPerson"] as const;
const CLOCKS: Record<"live" | "slow", Clock[]> = {
  live: [
    { seconds: 180, increment: 2 },
    { seconds: 300, increment: 3 },
    { seconds: 600, increment: 5 },
    { seconds: 900, increment: 10 },
  ],
  slow: [PER_MOVE["1d"], PER_MOVE["3d"], PER_MOVE["7d"]],
};

export default function NewTournament() {
  const [game, setGame] = useState(
    GAMES.find(({ path }) => path === route.value.query.get("game")) ?? (GAMES[0] as Game),
  );
  const [rules, setRules] = useState(game.defaults);
  const [format, setFormat] = useState<TournamentFormat>("swiss");
  const [outline, setOutline] = useState({
    title: "",
    rounds: String(TOURNAMENT.rounds.usual),
    minutes: String(TOURNAMENT.minutes.usual),
  });
  const [chosenWay, setWay] = useState<(typeof WAYS)[number]>("live");
  const [seconds, setSeconds] = useState(300);
  const [chosenRest, setRest] = useState<Asked["pause_seconds"]>();
  const [chosenTwice, setTwice] = useState<boolean>();
  const [chat, setChat] = useState(false);
  const groupId = route.value.query.get("group")?.match(/^[a-z0-9]+$/)?.[0];
  const { value: group, failure } = useGroup(groupId);
  const [chosenMembers, setMembers] = useState<number[]>();
  const { attempt, busy, problem } = useAttempt(explain);

  const isOrganiser = roleIn(groupId)?.organiser;
  // In a class, only its organisers enter results.
  const ways = WAYS.filter((way) => way !== "inPerson" || !group?.class || isOrganiser);
  const isArena = format === "arena";
  const way = isArena ? "live" : chosenWay;
  const clocks = way === "inPerson" ? [] : CLOCKS[way];
  const clock = clocks.find((it) => it.seconds === seconds) ?? clocks[0];
  const rest = chosenRest ?? (way === "inPerson" ? "manual" : TOURNAMENT.rest);
  // Where the sides are not alike, one game for each pairing is a matter of luck. A slow clock leaves time for two.
  const twice = !isArena && (chosenTwice ?? (way === "slow" && game.sides !== undefined));
  // A live tournament starts with only those who are here ticked, as a no-show wastes their opponent's round.
  const likely =
    group &&
    playersOf(group)
      .filter(({ here }) => here || way !== "live")
      .map(({ member }) => member);
  const members = isOrganiser ? (chosenMembers ?? likely) : undefined;

  function chooseGame(id: GameId) {
    const chosen = gameOf({ game: id });
    setGame(chosen);
    setRules(chosen.defaults);
  }

  async function create() {
    const asked: Asked = {
      game: game.id,
      rules,
      format,
      clock,
      pause_seconds: rest,
      games: twice ? 2 : 1,
      in_person: way === "inPerson",
      chat,
      group: groupId,
      members,
      ...askedFor(format, outline),
    };
    const { tournament: id } = await request<TournamentCreated>("tournaments", { ...asked, token: await keptKey() });
    navigate(`t/${id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(create);
  }

  if (failure) return <Missing title={t("tournament-form-heading")} text={failureText(failure)} />;
  if (groupId && !group) return <Waiting />;
  const twiceSwitch = <Switch label={t("tournament-form-twice")} on={twice} onChange={setTwice} />;
  return (
    <Page title={t("tournament-form-heading")} class="setup">
      <div class="setup-intro">
        <img class="card" src={game.picture} alt="" width={1200} height={630} />
        <h1>{t("tournament-form-heading")}</h1>
        <p>{group ? t("tournament-form-inGroup", { title: group.title }) : t("tournament-form-intro")}</p>
      </div>
      <form onSubmit={submit}>
        <GameChoice game={game.id} onChange={chooseGame} />
        <div class="tournament-formats">
          <Segments
            label={t("tournament-form-format")}
            options={FORMATS.map((value) => ({
              value,
              label: t(`tournament-formats-${value}`),
              hint: t(`tournament-hints-${value}`),
            }))}
            value={format}
            onChange={setFormat}
          />
        </div>
        <OutlineFields format={format} outline={outline} onChange={setOutline} />
        {!isArena && (
          <Segments
            label={t("tournament-form-way")}
            options={ways.map((value) => ({
              value,
              label: t(`tournament-ways-${value}`),
              hint:
                value === "live"
                  ? undefined
                  : t(`tournament-wayHints-${group && value === "inPerson" ? "members" : value}`),
            }))}
            value={way}
            onChange={setWay}
          />
        )}
        {clock && (
          <Segments
            label={t("setup-clock")}
            options={clocks.map((it) => ({
              value: it.seconds,
              label: it.per_move ? spanText(it.seconds) : numeral(`${it.seconds / 60}+${it.increment}`),
              hint: clockText(it),
            }))}
            value={clock.seconds}
            onChange={setSeconds}
          />
        )}
        {way === "slow" && twiceSwitch}
        {group && members && (
          <MemberPicker
            label={t("tournament-members-enter")}
            members={group.members}
            chosen={members}
            onChange={setMembers}
            remark={whoIsHere}
          />
        )}
        <details>
          <summary>{t("tournament-form-more")}</summary>
          <RuleChoices game={game} rules={rules} onChange={setRules} />
          <ByHand rest={rest} onChange={setRest} />
          <RestChoice rest={rest} onChange={setRest} />
          {!isArena && way !== "slow" && twiceSwitch}
          {way !== "inPerson" && group?.chat !== false && (
            <Switch label={t("tournament-form-chat")} on={chat} onChange={setChat} />
          )}
        </details>
        <div class="setup-start tournament-create">
          <Problem>{problem}</Problem>
          <button type="submit" class="button primary large" aria-disabled={busy}>
            {t("tournament-form-create")}
          </button>
        </div>
      </form>
    </Page>
  );
}
