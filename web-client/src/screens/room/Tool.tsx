import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

/** A button of the row under the board. */
export function Tool({ icon, label, children, ...button }: Props) {
  return (
    <button type="button" class="button quiet" {...button}>
      <Icon name={icon} />
      {label}
      {children}
    </button>
  );
}
