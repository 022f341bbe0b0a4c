import { useState } from "preact/hooks";
import { namesApart } from "../../games/board/seats";
import type { Game } from "../../games/game";
import { LevelChoice } from "../../games/setup/LevelChoice";
import { changeSettings, OPPONENTS, type Settings, settingsFor } from "../../games/setup/settings";
import { t } from "../../i18n";
import { playerName } from "../../session/player/notes";
import { Icon } from "../../ui/Icon";
import { Part } from "../../ui/lazy";
import { NameField } from "../../ui/NameField";
import { Segments } from "../../ui/Segments";
import { ClockChoice } from "./ClockChoice";
import { hasHouseRules, presetOf } from "./RuleTerms";

const OPPONENT_ICONS = { bot: "bot", local: "pair", friend: "link" } as const;

const matchRules = () => import("./MatchRules");

/** Who moves first, in the names of the two who share a device. */
function whoStarts(game: Game, { opponent, names }: Settings) {
  const apart = namesApart((seat) => names[seat].trim() || t("table-player", { number: seat + 1 }));
  return game.first(opponent === "local" ? apart : null);
}

/** All that is unusual behind "Rules", so that nothing left from last time comes as a surprise. */
function rulesText(game: Game, settings: Settings): string {
  const { rules, rounds, first } = settings;
  const choices = Object.entries(game.settings(rules)).flatMap(([key, choice]) =>
    choice && rules[key] !== game.defaults[key] ? { ...choice, value: rules[key] } : [],
  );
  if (!game.sides && first !== "random") choices.push({ ...whoStarts(game, settings), value: first });
  const unusual = [
    hasHouseRules(game, rules) && (presetOf(game, rules)?.label ?? game.house?.name()),
    ...choices.map(({ label, options, value }) => `${label}: ${options.find((it) => it.value === value)?.label}`),
    rounds > 1 && t("setup-roundCount", { count: rounds }),
  ];
  return unusual.filter(Boolean).join(" · ") || t("setup-usualRules");
}

export function Choices({ game }: { game: Game }) {
  const settings = settingsFor(game);
  const change = (changed: Partial<Settings>) => changeSettings(game, changed);
  const [rulesOpen, setRulesOpen] = useState(false);
  const first = (
    <div class="setup-first">
      <Segments {...whoStarts(game, settings)} value={settings.first} onChange={(first) => change({ first })} />
    </div>
  );

  return (
    <>
      <Segments
        label={t("setup-whoPlays")}
        options={OPPONENTS.map((value) => ({
          value,
          label: t(`setup-opponents-${value}`),
          icon: OPPONENT_ICONS[value],
        }))}
        value={settings.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {settings.opponent === "bot" && (
        <LevelChoice game={game} {...settings} onChange={(strength) => change({ strength })} />
      )}
      {settings.opponent === "friend" && (
        <NameField label={t("common-yourName")} value={playerName.value} onChange={playerName.set} />
      )}
      {settings.opponent === "local" && (
        <div class="setup-pair">
          {([0, 1] as const).map((seat) => (
            <NameField
              key={seat}
              label={t(`setup-names-${seat}`)}
              placeholder={t("table-player", { number: seat + 1 })}
              value={settings.names[seat]}
              onChange={(name) => change({ names: seat ? [settings.names[0], name] : [name, settings.names[1]] })}
            />
          ))}
        </div>
      )}
      {game.sides && first}
      <ClockChoice settings={settings} onChange={change} />
      <details class="setup-rules" onToggle={({ currentTarget }) => setRulesOpen(currentTarget.open)}>
        <summary>
          <b>{t("rules-link")}</b> <span>{rulesText(game, settings)}</span>
          <Icon name="forward" />
        </summary>
        {rulesOpen && <Part load={matchRules} props={{ game, first: !game.sides && first }} />}
      </details>
    </>
  );
}
