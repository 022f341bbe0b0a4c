import "./reach-note.css";
import { useState } from "preact/hooks";
import { reachOf } from "../../connection/reach";
import { preferLan, site } from "../../connection/site";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";

/** Says so when a link can't be opened from everywhere. */
export function ReachNote({ url }: { url: string }) {
  const [explaining, setExplaining] = useState(false);
  const words = t().link;
  const reach = reachOf(url);
  if (!site.value || site.value.public_url || reach === "world") return null;
  const lan = site.value.lan_url;
  const useLan = () => {
    preferLan.value = true;
  };
  return (
    <div class="reach-note">
      <span aria-live="polite">{reach === "computer" ? words.computerOnly : words.networkOnly} </span>
      {reach === "computer" && lan && (
        <button type="button" class="text-link" onClick={useLan}>
          {words.useLan(new URL(lan).host)}
        </button>
      )}
      <button type="button" class="text-link" onClick={() => setExplaining(true)}>
        {words.further}
      </button>
      {explaining && (
        <Dialog title={words.further} onClose={() => setExplaining(false)}>
          <p>{words.guide}</p>
        </Dialog>
      )}
    </div>
  );
}
