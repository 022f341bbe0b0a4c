/** Longer than a double tap, and than a finger needs to stop once it is on its way. */
export const SETTLE_MS = 500;

/** A smaller shift leaves a control under the finger that aimed at it. */
const SHIFT_PX = 12;

/** Two taps as close as this are one double tap. */
const DOUBLE_TAP = { ms: 350, px: 24 };

interface Sighting {
  meaning: string;
  x: number;
  y: number;
}

const waits = new WeakMap<Element, Animation>();

/** Lets no pointer reach `element` for a moment. */
export function settle(element: Element): void {
  waits.get(element)?.cancel();
  // An animation's time starts when the change is painted, however busy the device is.
  const wait = element.animate(null, SETTLE_MS);
  wait.onfinish = () => element.removeAttribute("data-settling");
  waits.set(element, wait);
  element.setAttribute("data-settling", "");
}

/** Offsets, unlike a bounding box, ignore scrolling and animations. */
function sight(control: HTMLElement): Sighting {
  let [x, y] = [control.offsetWidth / 2, control.offsetHeight / 2];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return { meaning: `${control.dataset.steady} ${control.textContent}`, x, y };
}

function unchanged(before: Sighting | undefined, now: Sighting): boolean {
  return before?.meaning === now.meaning && Math.hypot(now.x - before.x, now.y - before.y) <= SHIFT_PX;
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail > 0 && second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * No tap acts on a control that was not there when the finger started towards it. A control marked `data-steady`
 * settles whenever it appears, moves, changes its words or that attribute's value, or is pressed. The second half
 * of a double tap or Enter on one does nothing to whatever has taken its place, not even to a board.
 */
export function steadyControls(): void {
  let seen = new Map<HTMLElement, Sighting>();
  let firstScreen = true;
  let pressed: Element | null = null;
  let pressedBy: MouseEvent | null = null;
  /** How often the focus has moved since that press. If the control has gone, the first move was the page's own. */
  let focusMoves = 0;
  /** Where the last pointer came down, if the last input was not a key. */
  let touched: EventTarget | null = null;
  let lastEnter = Number.NEGATIVE_INFINITY;
  let enterTwice = false;

  function look(): void {
    const controls = [...document.querySelectorAll<HTMLElement>("[data-steady]")];
    const now = new Map(controls.map((control) => [control, sight(control)]));
    for (const [control, sighting] of now) if (!firstScreen && !unchanged(seen.get(control), sighting)) settle(control);
    firstScreen &&= controls.length === 0;
    seen = now;
  }

  /** The keyboard can be surprised only by a control that takes the focus unasked, or that already had it. */
  function isMistaken(control: Element, { detail }: MouseEvent): boolean {
    if (detail > 0) return touched instanceof Node && !control.contains(touched);
    const unasked = control === pressed || control.hasAttribute("data-refuge");
    return enterTwice && unasked && control.hasAttribute("data-settling");
  }

  function onClick(event: MouseEvent): void {
    firstScreen = false;
    const control = event.target instanceof Element ? event.target.closest("[data-steady]") : null;
    if ((pressedBy && isDoubleTap(pressedBy, event)) || (control && isMistaken(control, event))) ignore(event);
    else if (control) [pressed, pressedBy, focusMoves] = [control, event, 0];
    if (control) settle(control);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, timeStamp } = event;
    const enter = key === "Enter" || key === " ";
    enterTwice = enter && (repeat || timeStamp - lastEnter < SETTLE_MS);
    lastEnter = enter ? timeStamp : Number.NEGATIVE_INFINITY;
    touched = null;
    const stillThatPress = repeat || (pressedBy !== null && timeStamp - pressedBy.timeStamp < SETTLE_MS);
    if (enterTwice && stillThatPress && pressed?.isConnected === false && focusMoves === 1) ignore(event);
  }

  function onPointerDown({ target }: PointerEvent): void {
    // A finger that lands beside a control is moved onto it by the browser, which is no mistake.
    touched = document.querySelector("[data-settling]") ? target : null;
    enterTwice = false;
  }

  const changes = { childList: true, subtree: true, characterData: true, attributeFilter: ["data-steady"] };
  new MutationObserver(look).observe(document.body, changes);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("focusin", () => focusMoves++, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
}
