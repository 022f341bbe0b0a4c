import { t } from "../../i18n";
import { Part } from "../../ui/lazy";
import type { Permission, State } from "../../wire";
import type { Sitting } from "./sitting";

const consentSwitch = () => import("../strangers/ConsentSwitch");

export function Consent(props: Sitting & { permission: Permission }) {
  return props.state.strangers ? <Part load={consentSwitch} props={props} /> : null;
}

export function allows({ strangers }: State, permission: Permission): boolean {
  return strangers?.[permission].every(Boolean) ?? true;
}

/** Strangers send a ready-made phrase in the server's words, and each reads it in their own language. */
export function inOwnWords({ strangers }: State, text: string): string {
  return t.lines("chat-phrases")[strangers?.phrases.indexOf(text) ?? -1] ?? text;
}
