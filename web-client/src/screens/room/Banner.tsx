import "./banner.css";
import type { Room } from "../../connection/room";
import { t } from "../../i18n";

export function troubleWith(room: Room): string | null {
  const health = room.line.health.value;
  const opponent = room.state.value?.opponent;
  if (health === "down" && (opponent === "bot" || opponent === "local")) return t().connection.needsServer;
  if (health === "down" || health === "busy" || health === "no_upgrade") return t().connection[health];
  return room.unstorable.value ? t().failures.unavailable : null;
}

export function Banner({ room }: { room: Room }) {
  return (
    <p class="banner" role="alert">
      {troubleWith(room)}
    </p>
  );
}
