import type { ComponentChildren, ComponentType } from "preact";
import { t } from "../i18n";
import type { Failure } from "../net/api";
import { failureText } from "../net/failureText";
import { Page } from "./Page";
import { Tree } from "./Tree";
import type { Lazy } from "./useLoaded";
import { usePart } from "./useLoaded";

interface MissingProps {
  title: string;
  text: string;
  /** Where to go instead, if not to a new game. */
  way?: { href: string; label: string };
  children?: ComponentChildren;
}

export function Missing({ title, text, way, children }: MissingProps) {
  return (
    <Page title={title} class="notice-page">
      <Tree />
      <h1>{title}</h1>
      <p>{text}</p>
      <a class="button primary" href={way?.href ?? "./"}>
        {way?.label ?? t("common-newGame")}
      </a>
      {children}
    </Page>
  );
}

/** Stands in for a screen that is on its way, or that failed to come. */
export function Waiting({ failure, trouble }: { failure?: Failure; trouble?: string | null }) {
  return (
    <Page class="notice-page patient">
      <Tree />
      <h1>{failure || trouble ? t("common-failed") : t("common-loading")}</h1>
      <p role="alert">{failure ? failureText(failure) : trouble}</p>
      {failure && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("common-retry")}
        </button>
      )}
    </Page>
  );
}

/** A screen that is downloaded only when it is opened. */
export function LazyScreen<Props extends object>({
  screen,
  props,
}: {
  screen: Lazy<ComponentType<Props>>;
  props: Props;
}) {
  const { value: Screen, failure } = usePart(screen);
  return Screen ? <Screen {...props} /> : <Waiting failure={failure} />;
}
