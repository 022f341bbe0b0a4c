import type { ComponentType } from "preact";
import type { Lazy } from "../games/game";
import { t } from "../i18n";
import { failureText } from "../screens/failureText";
import { Dialog } from "./Dialog";
import { usePart } from "./useLoaded";

interface Props {
  title: string;
  body: Lazy<ComponentType<{ onClose(): void }>>;
  onClose(): void;
}

/** A dialog that opens at once, while what it holds is downloaded. */
export function LazyDialog({ title, body, onClose }: Props) {
  const { value: Body, failure } = usePart(body);
  return (
    <Dialog title={title} onClose={onClose}>
      {Body && <Body onClose={onClose} />}
      {!Body && <p role="alert">{failure ? failureText(failure) : t().common.loading}</p>}
      {failure && (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t().common.retry}
        </button>
      )}
    </Dialog>
  );
}
