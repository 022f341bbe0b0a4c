import "./banner.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { heldBack } from "../../net/api";
import type { Session } from "../../session/session";

/** A socket that opens within this time is not worth a word. */
const QUICK_OPENING_MS = 500;

export function troubleWith(session: Session): string | null {
  const health = session.health.value;
  if (!session.portable) return health === "down" ? t("connection-localStuck") : null;
  const lasting = health === "banned" ? t("failures-banned") : health === "no_upgrade" && t("connection-no_upgrade");
  const lastKnown = session.state.value && session.heardAt === 0 && t("connection-lastKnown");
  if (lastKnown || lasting) return [lastKnown, lasting].filter(Boolean).join(" ");
  const opponent = session.state.value?.opponent;
  if (health === "down" && (opponent === "bot" || opponent === "local")) return t("connection-needsServer");
  if (health === "down" || health === "busy") return t(`connection-${health}`);
  return session.unstorable.value || session.state.value?.paused ? t("failures-unavailable") : null;
}

export function Banner({ session }: { session: Session }) {
  const [isLate, setLate] = useState(false);
  useEffect(() => void setTimeout(setLate, QUICK_OPENING_MS, true), []);
  return (
    <p class="banner" role="alert">
      {(isLate || session.health.value !== "opening") && troubleWith(session)}
    </p>
  );
}

/** Stands over any screen while one of its requests waits out a rate limit. */
export function BusyBanner() {
  if (heldBack.value === 0) return null;
  return (
    <p class="banner" role="alert">
      {t("causes-heldBack")}
    </p>
  );
}
