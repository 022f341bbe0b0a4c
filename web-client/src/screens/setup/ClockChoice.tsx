import { clockText, PER_MOVE, spanText, WHOLE_ROUND } from "../../games/setup/clocks";
import type { Settings } from "../../games/setup/settings";
import { t } from "../../i18n";
import { Segments } from "../../ui/Segments";

interface Props {
  settings: Settings;
  onChange(changed: Partial<Settings>): void;
}

const FIRST_OTHER: Settings["clock"] = "1d";

export function ClockChoice({ settings: { clock, custom }, onChange }: Props) {
  const choose = (value: string) => onChange({ clock: value as Settings["clock"] });
  const isOther = clock !== "off" && !(clock in WHOLE_ROUND);
  return (
    <>
      <Segments
        label={t("setup-clock")}
        options={[
          { value: "off", label: t("setup-noClock") },
          ...Object.entries(WHOLE_ROUND).map(([value, control]) => ({ value, label: value, hint: clockText(control) })),
          { value: FIRST_OTHER, label: t("setup-otherClock") },
        ]}
        value={isOther ? FIRST_OTHER : clock}
        onChange={choose}
      />
      {isOther && (
        <Segments
          label={clock === "custom" ? t("setup-otherClock") : t("setup-perMove")}
          options={[
            ...Object.entries(PER_MOVE).map(([value, { seconds }]) => ({ value, label: spanText(seconds) })),
            { value: "custom", label: t("setup-custom") },
          ]}
          value={clock}
          onChange={choose}
        />
      )}
      {clock === "custom" && (
        <div class="setup-pair">
          <Amount
            label={t("setup-minutesEach")}
            range={{ min: 0.5, max: 1440, step: 0.5 }}
            initial={custom.seconds / 60}
            onChange={(minutes) => onChange({ custom: { ...custom, seconds: minutes * 60 } })}
          />
          <Amount
            label={t("setup-increment")}
            range={{ min: 0, max: 3600, step: 1 }}
            initial={custom.increment}
            onChange={(increment) => onChange({ custom: { ...custom, increment } })}
          />
        </div>
      )}
    </>
  );
}

interface AmountProps {
  label: string;
  range: { min: number; max: number; step: number };
  initial: number;
  onChange(amount: number): void;
}

/** Only a valid number is remembered. With any other, the browser stops the form and says what is allowed. */
function Amount({ label, range, initial, onChange }: AmountProps) {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        type="number"
        required
        {...range}
        defaultValue={initial}
        onInput={({ currentTarget: field }) => field.validity.valid && onChange(field.valueAsNumber)}
      />
    </label>
  );
}
