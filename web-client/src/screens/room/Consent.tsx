import { Part } from "../../ui/lazy";
import type { Permission, State } from "../../wire";
import type { Sitting } from "./sitting";

const consentSwitch = () => import("../strangers/ConsentSwitch");

/** Between strangers, the switch by which a player allows free chat or takebacks. */
export function Consent(props: Sitting & { permission: Permission }) {
  return props.state.strangers ? <Part load={consentSwitch} props={props} /> : null;
}

export function allows({ strangers }: State, permission: Permission): boolean {
  return strangers?.[permission].every(Boolean) ?? true;
}
