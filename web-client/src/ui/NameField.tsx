const LONGEST_NAME = 40;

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
        maxLength={LONGEST_NAME}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
