/** What the admin page asks of the server. A cookie says which browser it is. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { type Failure, failureOf, request } from "../../net/api";
import { failureText } from "../../net/failureText";
import type { AdminAction, AdminOverview, AdminReports, RecentSubject, Subject, UsageCounts } from "../../wire";

export const admin = {
  signIn: (key: string, label: string) => request<void>("admin/sign-in", { key, label }),
  signOut: (browser: string) => request<void>("admin/sign-out", { browser }),
  push: (subscription: PushSubscriptionJSON | null, language: string) =>
    request<void>("admin/push", { subscription, language }),
  overview: () => request<AdminOverview>("admin/overview", {}),
  reports: () => request<AdminReports>("admin/reports"),
  usage: () => request<UsageCounts>("admin/usage"),
  recent: () => request<RecentSubject[]>("admin/recent"),
  subject: (id: string) => request<Subject>(`admin/subject?${new URLSearchParams({ id })}`),
  act: (action: AdminAction) => request<void>("admin/act", action),
  solve: () => request<void>("admin/solve", {}),
};

export function explain(error: unknown): string {
  const failure = failureOf(error);
  if (failure.rule === "shared_address") return t("admin-ban-shared");
  if (failure.rule === "own_address") return t("admin-ban-own");
  if (failure.code === "bad_token") return t("admin-signedOut");
  return failure.code === "not_found" ? t("admin-gone") : failureText(failure);
}

export interface Polled<T> {
  /** The last answer, which stays while a later request fails. */
  value?: T;
  failure?: Failure;
  refresh(): Promise<void>;
}

/** Asks again whenever the page comes back into sight, and with `intervalMs` every so often while it is. */
export function usePolled<T>(ask: () => Promise<T>, intervalMs?: (last?: T) => number): Polled<T> {
  const [state, setState] = useState<Omit<Polled<T>, "refresh">>({});
  const [refresh] = useState(() => {
    let latest = 0;
    return async () => {
      const own = ++latest;
      const outcome = await ask().then(
        (value) => ({ value, failure: undefined }),
        (error) => ({ failure: failureOf(error) }),
      );
      if (own === latest) setState((before) => ({ ...before, ...outcome }));
    };
  });
  useEffect(() => void refresh(), []);
  useEffect(() => {
    const again = () => void (document.hidden || refresh());
    const timer = intervalMs && setTimeout(again, intervalMs(state.value));
    document.addEventListener("visibilitychange", again);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", again);
    };
  }, [state]);
  return { ...state, refresh };
}
