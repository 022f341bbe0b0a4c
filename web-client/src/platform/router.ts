import { signal } from "@preact/signals";

const base = new URL(document.baseURI).pathname;

function read() {
  // A server with a base path also answers outside it.
  const path = `${location.pathname}/`.startsWith(base) ? location.pathname.slice(base.length) : location.pathname;
  return { segments: path.toLowerCase().split("/").filter(Boolean), query: new URLSearchParams(location.search) };
}

export const route = signal(read());

/** Whether this page is a board for another site to frame. It then has no player, and leaves the browser's storage alone. */
export const isEmbed = route.value.segments[0] === "embed";

/** How to close each open dialog, with the topmost last. */
const dialogs: (() => void)[] = [];

/**
 * A history entry that is added so that Back can close a dialog: the address under it, and its own. It stays when the
 * dialog closes in another way, because `history.back` is asynchronous and would race whatever the dialog went on to do.
 */
let extra: { under: string; address: string } | null = null;

function addExtraEntry(): void {
  if (extra) return;
  extra = { under: location.href, address: location.href };
  history.pushState(history.state, "");
}

/** Until the returned function is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addExtraEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** `to` is relative to the site's base, like every address in the client. With `replace`, Back skips this page. */
export function navigate(to: string, replace = false): void {
  history[replace || extra?.under === location.href ? "replaceState" : "pushState"](history.state, "", to);
  extra = null;
  route.value = read();
  scrollTo(0, 0);
}

/** Changes the address bar alone. */
export function rewriteAddress(to: string): void {
  history.replaceState(history.state, "", to);
  if (extra) extra.address = location.href;
}

function followHistory(): void {
  const left = extra;
  extra = null;
  if (left?.under !== location.href) {
    route.value = read();
    return;
  }
  rewriteAddress(left.address);
  const close = dialogs[dialogs.length - 1];
  if (dialogs.length > 1) addExtraEntry();
  if (close) close();
  else history.back();
}

export function followLinks(): void {
  addEventListener("popstate", followHistory);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.href.startsWith(document.baseURI) || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(link.href);
  });
}
