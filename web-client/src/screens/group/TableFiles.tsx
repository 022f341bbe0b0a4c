import "./events.css";
import { t } from "../../i18n";
import { Refused } from "../../net/api";
import { saveFile } from "../../platform/files";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import type { Visit } from "./feed";
import { explain } from "./text";

/** Buttons and no links, since a link can't send a token. */
export function TableFiles({ feed }: Pick<Visit, "feed">) {
  const { attempt, busy, problem } = useAttempt(explain);

  async function download(type: string) {
    const headers = { Authorization: `Bearer ${feed.entry.token}` };
    const response = await fetch(`api/groups/${feed.id}/table.${type}`, { headers });
    if (!response.ok) throw new Refused(await response.json());
    saveFile(await response.blob(), `chautari-table.${type}`);
  }

  return (
    <div class="table-files">
      {(["xlsx", "csv"] as const).map((type) => (
        <button
          key={type}
          type="button"
          class="text-link group-more"
          aria-disabled={busy}
          onClick={() => attempt(() => download(type))}
        >
          <Icon name="download" />
          {t(`class-table-${type}`)}
        </button>
      ))}
      {problem && <p class="problem">{problem}</p>}
    </div>
  );
}
