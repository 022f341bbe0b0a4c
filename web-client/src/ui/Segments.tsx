import "./segments.css";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Props<Value> {
  label: string;
  options: { value: Value; label: string; hint?: string; icon?: IconName }[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of options of which one is chosen. */
export function Segments<Value>({ label, options, value, onChange }: Props<Value>) {
  const id = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset class="segments" aria-describedby={hint && id}>
      <legend>{label}</legend>
      <div class="segments-row">
        {options.map((option) => (
          <label
            key={option.value}
            class={`${option.icon ? "pictured" : ""} ${option.value === value ? "chosen" : ""}`}
          >
            <input type="radio" name={id} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p id={id}>{hint}</p>}
    </fieldset>
  );
}
