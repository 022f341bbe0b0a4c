import { t } from "../../i18n";
import { LazyDialog } from "../../ui/lazy";

const addDevice = () => import("../me/AddDevice");

/** Adds a device, which then goes on at the page `to`. */
export function Handoff({ to, onClose }: { to: string; onClose(): void }) {
  return <LazyDialog title={t("handoff-title")} body={addDevice} props={{ to }} onClose={onClose} />;
}
