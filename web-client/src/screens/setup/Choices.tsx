import { useState } from "preact/hooks";
import { namesApart } from "../../games/board/seats";
import type { Game } from "../../games/game";
import { changeSettings, LEVELS, OPPONENTS, type Settings, settingsFor } from "../../games/setup/settings";
import { t } from "../../i18n";
import { playerName } from "../../session/player/notes";
import { NameField } from "../../ui/NameField";
import { Segments } from "../../ui/Segments";
import type { Seat } from "../../wire";
import { ClockChoice } from "./ClockChoice";
import { RuleChoices } from "./RuleChoices";

const OPPONENT_ICONS = { bot: "bot", local: "pair", friend: "link" } as const;

/** On a phone, what More opens would lie behind the Play button. */
function scrollToFoot(): void {
  scrollTo(0, document.documentElement.scrollHeight);
}

export function Choices({ game }: { game: Game }) {
  const settings = settingsFor(game);
  const change = (changed: Partial<Settings>) => changeSettings(game, changed);
  const nameOf = (seat: Seat) => settings.names[seat].trim() || t("table-player", { number: seat + 1 });
  const { prominent, ...whoStarts } = game.first(settings.opponent === "local" ? namesApart(nameOf) : null);
  const first = (
    <div class="setup-first">
      <Segments {...whoStarts} value={settings.first} onChange={(first) => change({ first })} />
    </div>
  );
  // A clock left on from last time must not come as a surprise.
  const [moreInUse] = useState(settings.clock !== "off" || (!prominent && settings.first !== "random"));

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
        <Segments
          label={t("setup-level")}
          options={LEVELS.map((value) => ({ value, label: t(`levels-${value}`) }))}
          value={settings.level}
          onChange={(level) => change({ level })}
        />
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
      {prominent && first}
      <RuleChoices game={game} rules={settings.rules} onChange={(rules) => change({ rules })} />
      <div class="setup-rounds">
        <Segments
          label={t("setup-rounds")}
          options={game.rounds.map((value) => ({ value, label: String(value) }))}
          value={settings.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      </div>
      <details open={moreInUse} onToggle={moreInUse ? undefined : scrollToFoot}>
        <summary>{t("setup-more")}</summary>
        {!prominent && first}
        <ClockChoice settings={settings} onChange={change} />
      </details>
    </>
  );
}
