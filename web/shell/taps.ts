/**
 * A second tap comes before anyone can have read what the first one did, so it would press whatever has just appeared
 * under the finger, or the same thing again. It is swallowed here, before any handler sees it. A control where
 * repeating is the point carries `data-repeats`, and one that can cost a turn or a table `data-final`.
 */

const SECOND_TAP_MS = 400;
const SLOW_SECOND_TAP_MS = 800;
/** However steadily someone taps, a tap counts again this long after the last that did. */
const BURST_MS = 1000;
const FINGER_PX = 40;
const MOUSE_PX = 6;

const CONTROL = "a[href], button, input, select, textarea, label, summary, [tabindex], [data-repeats]";
const REPEATS = "[data-repeats], .leaflet-control-zoom a";
const TEXT_FIELD =
  "textarea, input:not([type=button], [type=submit], [type=checkbox], [type=radio], [type=file], [type=color])";
const WHOLE_PRESS = "pointerdown pointerup touchstart touchend mousedown mouseup click dblclick".split(" ");
const STORED = "bandeira:tap";

/** A press that counted, and the swallowed ones after it. Times are events' own, so a slow page judges as a fast one. */
interface Burst {
  began: number;
  latest: number;
  target?: Element;
}

interface Tap extends Burst {
  x: number;
  y: number;
  /** How each control within a finger's reach looked before the tap did anything. */
  around?: Map<Element | null, string>;
}

function isInBurst({ began, latest }: Burst, time: number, within = SECOND_TAP_MS): boolean {
  return time >= latest && time - latest < within && time - began < BURST_MS;
}

function controlOf(target: Element | null | undefined): Element | null {
  const control = target?.closest(CONTROL) ?? null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

const controlAt = (x: number, y: number): Element | null => controlOf(document.elementFromPoint(x, y));

function lookOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  const disabled = control.matches(":disabled, [aria-disabled=true]");
  return [Math.round(x), Math.round(y), disabled, control.getAttribute("aria-label"), control.textContent].join();
}

function controlsAround(x: number, y: number): Map<Element, string> {
  const steps = [-1, -0.5, 0, 0.5, 1].map((step) => step * FINGER_PX);
  const controls = new Set(steps.flatMap((dx) => steps.map((dy) => controlAt(x + dx, y + dy))));
  return new Map([...controls].filter((control) => control !== null).map((control) => [control, lookOf(control)]));
}

/** Whether a quick press near the first tap was aimed at something that its maker could already see. */
function isMeant(first: Tap, target: Element): boolean {
  const control = controlOf(target);
  if (!control) return false;
  if (control === controlOf(first.target)) return control.matches(`${REPEATS}, ${TEXT_FIELD}`);
  return first.around?.get(control) === lookOf(control) && controlAt(first.x, first.y) !== control;
}

/** A map may still be dragged, pinched and zoomed by a second press, and a word selected. */
function eventsToSwallow(first: Tap, target: Element): string[] {
  const onMap = target.closest(".leaflet-container");
  if (target === first.target && (onMap || !controlOf(target))) return ["click"];
  return onMap ? ["click", "dblclick"] : WHOLE_PRESS;
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  // Cancelling the start of a touch would stop scrolling, and a cancelled pointerdown hides the mousedown that moves focus.
  if (event.cancelable && event.type !== "touchstart" && event.type !== "pointerdown") event.preventDefault();
}

let lastTap: Tap | undefined;

function guardPointer(): void {
  let press: Tap | undefined;
  let swallowed: string[] = [];
  let released = 0;

  function begin({ clientX: x, clientY: y, timeStamp, pointerType, target }: PointerEvent): void {
    if (!(target instanceof Element)) return;
    const first = lastTap;
    const reach = pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
    const within = target.closest("[data-final]") ? SLOW_SECOND_TAP_MS : SECOND_TAP_MS;
    const isSecond = first && isInBurst(first, timeStamp, within) && Math.hypot(x - first.x, y - first.y) <= reach;
    if (isSecond && !isMeant(first, target)) {
      swallowed = eventsToSwallow(first, target);
      press = { ...first, x, y };
    } else press = { x, y, target, began: Number.POSITIVE_INFINITY, latest: timeStamp, around: controlsAround(x, y) };
  }

  function end({ type, clientX, clientY, timeStamp }: PointerEvent): void {
    const tapped = type === "pointerup" && press && Math.hypot(clientX - press.x, clientY - press.y) <= FINGER_PX;
    lastTap = tapped && press ? { ...press, began: Math.min(press.began, timeStamp), latest: timeStamp } : undefined;
    press = undefined;
    released = timeStamp;
  }

  function judge(event: Event): void {
    if (!event.isTrusted) return;
    if (event.type === "pointerdown") {
      const down = event as PointerEvent;
      press = undefined;
      swallowed = [];
      if (down.isPrimary && down.button === 0) begin(down);
    } else if (event.type === "pointerup" || event.type === "pointercancel") end(event as PointerEvent);
    // A key and a screen reader click without a press, and those clicks are not the swallowed tap's.
    else if (event.type === "keydown" || (!press && event.timeStamp - released > SECOND_TAP_MS)) swallowed = [];
    if (swallowed.includes(event.type)) swallow(event);
  }

  for (const type of [...WHOLE_PRESS, "pointercancel", "keydown"]) {
    addEventListener(type, judge, { capture: true, passive: type === "touchstart" });
  }
}

/** Enter and Space count once when held or struck twice. Any other key between two presses shows that both are meant. */
function guardKeys(): void {
  let burst: Burst | undefined;
  let swallowedKey: string | undefined;

  function presses(key: string, target: Element): boolean {
    if (key === "Enter") return !target.matches("textarea");
    return key === " " && target.matches(CONTROL) && !target.matches(TEXT_FIELD);
  }

  function down(event: KeyboardEvent): void {
    const { key, repeat, timeStamp, target } = event;
    if (!repeat) swallowedKey = undefined;
    if (!(target instanceof Element) || !presses(key, target)) {
      burst = undefined;
      return;
    }
    const isSecond = repeat || (burst && isInBurst(burst, timeStamp));
    if (!isSecond || (target === burst?.target && target.matches(REPEATS))) {
      burst = { began: timeStamp, latest: timeStamp, target };
      return;
    }
    if (burst) burst.latest = timeStamp;
    // Space presses a button when it is let go, so a held one keeps its keyup.
    if (!repeat) swallowedKey = key;
    swallow(event);
  }

  addEventListener("keydown", down, true);
  addEventListener("keyup", (event) => event.key === swallowedKey && swallow(event), true);
  addEventListener("pointerdown", () => (burst = undefined), true);
}

/** The first tap may have opened another page. Each page times events from its own start, so the wall clock joins them. */
function carryAcrossPages(): void {
  const shifted = ({ x, y, began, latest }: Tap, by: number): Tap => ({ x, y, began: began + by, latest: latest + by });
  const pageStart = (): number => Date.now() - performance.now();
  function carry(event?: Event): void {
    try {
      if (event?.type === "pagehide") {
        if (lastTap) sessionStorage.setItem(STORED, JSON.stringify(shifted(lastTap, pageStart())));
        return;
      }
      const stored = sessionStorage.getItem(STORED);
      if (stored) lastTap = shifted(JSON.parse(stored), -pageStart());
      sessionStorage.removeItem(STORED);
    } catch {
      // A sandboxed frame has no storage, and each of its pages is guarded alone.
    }
  }
  carry();
  addEventListener("pageshow", carry);
  addEventListener("pagehide", carry);
}

export function guardTaps(): void {
  guardPointer();
  guardKeys();
  carryAcrossPages();
}
