import "../setup/setup.css";
import "./tournament.css";
import { useState } from "preact/hooks";
import { GAMES } from "../../games";
import type { Game } from "../../games/game";
import { clockText, spanText } from "../../games/setup/clocks";
import { numeral, t } from "../../i18n";
import { request } from "../../net/api";
import { navigate, route } from "../../platform/router";
import { keptKey } from "../../session/player/keys";
import { Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { Switch } from "../../ui/Switch";
import type { NewTournament as Asked, TournamentCreated, TournamentFormat } from "../../wire";
import { RuleChoices } from "../setup/RuleChoices";
import { useAttempt } from "./useAttempt";

const FORMATS: TournamentFormat[] = ["swiss", "arena", "knockout"];
const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 900, increment: 10 },
];
const RESTS = [5, 15, 60, 180];
const LENGTHS = {
  swiss: { field: "rounds", max: 60 },
  arena: { field: "minutes", max: 720 },
  knockout: null,
  round_robin: null,
} as const;

export default function NewTournament() {
  const [game, setGame] = useState(
    GAMES.find(({ path }) => path === route.value.query.get("game")) ?? (GAMES[0] as Game),
  );
  const [rules, setRules] = useState(game.defaults);
  const [format, setFormat] = useState<TournamentFormat>("swiss");
  const [lengths, setLengths] = useState({ rounds: "5", minutes: "30" });
  const [clock, setClock] = useState(CLOCKS[1]);
  const [rest, setRest] = useState(15);
  const [chat, setChat] = useState(false);
  const [title, setTitle] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const length = LENGTHS[format];

  function chooseGame(chosen: Game) {
    setGame(chosen);
    setRules(chosen.defaults);
  }

  async function create() {
    const asked: Asked = { game: game.id, rules, format, clock, pause_seconds: rest, chat, title };
    if (length) asked[length.field] = Number(lengths[length.field]);
    const { tournament: id } = await request<TournamentCreated>("tournaments", { ...asked, token: await keptKey() });
    navigate(`t/${id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(create);
  }

  return (
    <Page title={t("tournament-form-heading")} class="setup">
      <div class="setup-intro">
        <img class="card" src={game.picture} alt="" width={1200} height={630} />
        <h1>{t("tournament-form-heading")}</h1>
        <p>{t("tournament-form-intro")}</p>
      </div>
      <form onSubmit={submit}>
        <Segments
          label={t("tournament-form-game")}
          options={GAMES.map(({ id, name }) => ({ value: id, label: name() }))}
          value={game.id}
          onChange={(id) => chooseGame(GAMES.find((it) => it.id === id) ?? game)}
        />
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
        <div class="tournament-pair">
          <label class="labelled">
            {t("tournament-form-title")}
            <input
              class="field"
              dir="auto"
              maxLength={80}
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
          {length && (
            <label class="labelled">
              {t(`tournament-form-${length.field}`)}
              <input
                class="field"
                type="number"
                required
                min={1}
                max={length.max}
                value={lengths[length.field]}
                onInput={(event) => setLengths({ ...lengths, [length.field]: event.currentTarget.value })}
              />
            </label>
          )}
        </div>
        <Segments
          label={t("setup-clock")}
          options={CLOCKS.map((it) => ({
            value: it.seconds,
            label: numeral(`${it.seconds / 60}+${it.increment}`),
            hint: clockText(it),
          }))}
          value={clock?.seconds}
          onChange={(seconds) => setClock(CLOCKS.find((it) => it.seconds === seconds))}
        />
        <details>
          <summary>{t("tournament-form-more")}</summary>
          <RuleChoices game={game} rules={rules} onChange={setRules} />
          <Segments
            label={t("tournament-form-rest")}
            options={RESTS.map((value) => ({ value, label: spanText(value) }))}
            value={rest}
            onChange={setRest}
          />
          <Switch label={t("tournament-form-chat")} on={chat} onChange={setChat} />
        </details>
        <div class="setup-start tournament-create">
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="submit" class="button primary large" aria-disabled={busy}>
            {t("tournament-form-create")}
          </button>
        </div>
      </form>
    </Page>
  );
}
