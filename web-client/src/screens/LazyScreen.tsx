import type { ComponentType } from "preact";
import type { Lazy } from "../ui/useLoaded";
import { usePart } from "../ui/useLoaded";
import { Waiting } from "../ui/Waiting";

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
