import { LIMITS } from "../wire";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}

export function NameField({ label, placeholder, value, onChange }: Props) {
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        dir="auto"
        autocomplete="nickname"
        maxLength={LIMITS.name}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
