import { signal } from "@preact/signals";

const base = new URL(document.baseURI).pathname;

function read() {
  // A server with a base path also answers outside it.
  const path = `${location.pathname}/`.startsWith(base) ? location.pathname.slice(base.length) : location.pathname;
  return { segments: path.toLowerCase().split("/").filter(Boolean), query: new URLSearchParams(location.search) };
}

export const route = signal(read());

/** `to` is relative to the site's base, like every address in the client. With `replace`, Back skips this page. */
export function navigate(to: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](history.state, "", to);
  route.value = read();
  scrollTo(0, 0);
}

/** Changes the address bar alone. */
export function rewriteAddress(to: string): void {
  history.replaceState(history.state, "", to);
}

export function followLinks(): void {
  addEventListener("popstate", () => {
    route.value = read();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.href.startsWith(document.baseURI) || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(link.href);
  });
}
