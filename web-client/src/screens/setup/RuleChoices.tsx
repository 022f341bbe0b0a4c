import { useState } from "preact/hooks";
import type { Game, RuleSet } from "../../games/game";
import { LazyDialog } from "../../ui/lazy";
import { Segments } from "../../ui/Segments";
import { HouseTerms, parted, presetOf } from "./RuleTerms";

interface Props {
  game: Game;
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

/** A game's own settings, for any form that starts it. */
export function RuleChoices(props: Props) {
  const { game, rules, onChange } = props;
  return (
    <>
      {game.house && <HouseChoice {...props} house={game.house} />}
      {Object.entries(game.settings(rules)).map(
        ([key, choice]) =>
          choice && (
            <Segments
              key={key}
              {...choice}
              value={rules[key]}
              onChange={(value) => onChange({ ...rules, [key]: value })}
            />
          ),
      )}
    </>
  );
}

function HouseChoice({ game, house, rules, onChange }: Props & { house: NonNullable<Game["house"]> }) {
  const [editor, setEditor] = useState<Parameters<typeof LazyDialog>[0]["body"] | null>(null);
  const { label, options } = house.presets();
  const preset = presetOf(game, rules);

  async function loadEditor() {
    const { Editor } = (await house.part()).default;
    const onDone = (edited: RuleSet) => {
      setEditor(null);
      onChange(edited);
    };
    return { default: () => <Editor rules={rules} onDone={onDone} /> };
  }

  return (
    <div class="house-rules">
      <Segments
        label={label}
        options={options.map((option) => ({ ...option, value: option.label }))}
        value={preset?.label}
        onChange={(name) => onChange({ ...parted(game, rules)[0], ...options.find((it) => it.label === name)?.value })}
      />
      <button type="button" class="text-link" aria-haspopup="dialog" onClick={() => setEditor(() => loadEditor)}>
        {house.name()}
      </button>
      {!preset && (
        <dl class="terms">
          <HouseTerms part={house.part} rules={rules} />
        </dl>
      )}
      {editor && <LazyDialog title={house.name()} body={editor} onClose={() => setEditor(null)} />}
    </div>
  );
}
