import type { ComponentType } from "preact";
import { t } from "../i18n";
import { failureText } from "../net/failureText";
import { Dialog } from "./Dialog";
import type { Lazy } from "./useLoaded";
import { usePart } from "./useLoaded";

/** A small piece of a screen that few visits need. Nothing stands in for it while it is downloaded. */
export function Part<Props extends object>({ load, props }: { load: Lazy<ComponentType<Props>>; props: Props }) {
  const { value: Loaded } = usePart(load);
  return Loaded ? <Loaded {...props} /> : null;
}

interface Props<More> {
  title: string;
  body: Lazy<ComponentType<More & { onClose(): void }>>;
  /** For the body. */
  props?: More;
  onClose(): void;
}

/** A dialog that opens at once, while what it holds is downloaded. */
export function LazyDialog<More>({ title, body, props, onClose }: Props<More>) {
  const { value: Body, failure } = usePart(body);
  return (
    <Dialog title={title} onClose={onClose}>
      {Body && <Body {...(props as More)} onClose={onClose} />}
      {!Body && <p role="alert">{failure ? failureText(failure) : t("common-loading")}</p>}
      {failure && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("common-retry")}
        </button>
      )}
    </Dialog>
  );
}
