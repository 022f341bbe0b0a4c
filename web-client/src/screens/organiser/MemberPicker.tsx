import "./organiser.css";
import { t } from "../../i18n";
import type { GroupView, MemberView } from "../../wire";

/** Those for whom work is set, and who are entered in a tournament. In a class, the teachers are not among them. */
export function playersOf(group: GroupView): MemberView[] {
  return group.members.filter(({ organiser }) => !(group.class && organiser));
}

interface Props {
  label: string;
  members: MemberView[];
  chosen: number[];
  onChange(chosen: number[]): void;
  /** What is said after a name. */
  remark?(member: MemberView): string | undefined;
}

/** A checkbox for each member. */
export function MemberPicker({ label, members, chosen, onChange, remark }: Props) {
  const numbers = members.map(({ member }) => member);
  const toggle = (toggled: number) => onChange(numbers.filter((it) => chosen.includes(it) !== (it === toggled)));
  return (
    <fieldset class="member-picker">
      <legend>{label}</legend>
      <div>
        <button type="button" class="text-link" onClick={() => onChange(numbers)}>
          {t("picker-all")}
        </button>
        <button type="button" class="text-link" onClick={() => onChange([])}>
          {t("picker-none")}
        </button>
      </div>
      <ul>
        {[...members]
          .sort((one, other) => one.name.localeCompare(other.name))
          .map((it) => (
            <li key={it.member}>
              <label>
                <input type="checkbox" checked={chosen.includes(it.member)} onChange={() => toggle(it.member)} />
                <span>
                  <bdi>{it.name}</bdi> <small class="muted">{remark?.(it)}</small>
                </span>
              </label>
            </li>
          ))}
      </ul>
    </fieldset>
  );
}
