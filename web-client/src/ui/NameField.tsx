import { LIMITS } from "../wire";

interface Props {
  /** It names a group or a tournament, and not a person. */
  isTitle?: boolean;
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}

export function NameField({ isTitle, label, placeholder, value, onChange }: Props) {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        dir="auto"
        autocomplete={isTitle ? "off" : "nickname"}
        maxLength={isTitle ? LIMITS.title : LIMITS.name}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
