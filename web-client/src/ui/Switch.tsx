import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ icon, label, on, onChange }: Props) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}
