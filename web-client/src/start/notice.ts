import "./start.css";

/** The part of `index.html` that says why the client did not start. `first.js` has already set its class. */
const notice = document.getElementById("start") as HTMLElement;

export const isTooOld = notice.className === "too-old";

// Tells `first.js` that this script came.
notice.className ||= "starting";

export function hideNotice(): void {
  notice.remove();
}

export function showFailure(): void {
  notice.className = "failed";
  document.body.prepend(notice);
}
