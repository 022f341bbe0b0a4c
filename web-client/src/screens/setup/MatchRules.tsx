import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../games/game";
import { changeSettings, settingsFor } from "../../games/setup/settings";
import { numeral, t } from "../../i18n";
import { Segments } from "../../ui/Segments";
import { RuleChoices } from "./RuleChoices";

interface Props {
  game: Game;
  /** The choice of who moves first, unless the page has it. */
  first: ComponentChildren;
}

/** What stands behind "Rules" on a game's page. */
export default function MatchRules({ game, first }: Props) {
  const { rules, rounds } = settingsFor(game);
  // On a phone these would lie behind the Play button.
  useLayoutEffect(() => scrollTo(0, document.documentElement.scrollHeight), []);
  return (
    <>
      <RuleChoices game={game} rules={rules} onChange={(rules) => changeSettings(game, { rules })} />
      {first}
      <Segments
        label={t("setup-rounds")}
        options={game.rounds.map((value) => ({ value, label: numeral(value) }))}
        value={rounds}
        onChange={(rounds) => changeSettings(game, { rounds })}
      />
    </>
  );
}
