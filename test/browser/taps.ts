import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Locator, Page } from "@playwright/test";

/** A pointer turned by this angle marks a press that keeps the time it was given. */
const TIMED = 77;

/** A script presses faster than any person, so pages are told that each press came a second after the last. */
export async function pressCarefully(context: BrowserContext) {
  await context.addInitScript((timed) => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
    // Far from the times of any other page, since the last tap is carried across a navigation.
    let ahead = (1 + Math.random()) * 1e11;
    let careful = true;
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(
        type,
        (event) => {
          careful = (event as PointerEvent).twist !== timed;
          ahead += 1000;
        },
        true,
      );
    }
    // On UIEvent, because `page.clock` replaces the getter on Event.
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
      configurable: true,
      get() {
        return real?.call(this) + (careful ? ahead : 0);
      },
    });
  }, TIMED);
}

interface Spot {
  page: Page;
  x: number;
  y: number;
}

interface Taps {
  /** Milliseconds between taps, as the page sees them however slow the machine is. */
  gap?: number;
  /** Click instead of touching. */
  mouse?: boolean;
  taps?: number;
  /** How far from the first tap the others land. */
  drift?: { x: number; y: number };
  /** Waits for what the first tap brings, when that takes an answer from the server or a new page. */
  between?: () => Promise<unknown>;
}

async function spotOf(target: Locator | Spot): Promise<Spot> {
  if ("x" in target) return target;
  await target.click({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { page: target.page(), x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const lastTapped = new WeakMap<Page, number>();

/** Two real touches at one place on the screen, whatever is there by the time of the second. */
export async function doubleTap(target: Locator | Spot, { gap = 200, mouse, taps = 2, drift, between }: Taps = {}) {
  const { page, ...first } = await spotOf(target);
  const input = await page.context().newCDPSession(page);
  // The first of these taps must not be taken for one more of the previous call's.
  await sleep(Math.max(0, (lastTapped.get(page) ?? 0) + 450 - Date.now()));
  const began = Date.now();
  for (let tap = 0; tap < taps; tap++) {
    const point = { ...(tap && drift ? { x: first.x + drift.x, y: first.y + drift.y } : first), twist: TIMED };
    const timestamp = (began + tap * gap) / 1000;
    if (mouse) {
      await page.mouse.move(point.x, point.y);
      const click = { ...point, timestamp, button: "left", clickCount: tap + 1 } as const;
      await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
      await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
    } else {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    }
    lastTapped.set(page, began + tap * gap);
    await Promise.all([sleep(gap), tap === 0 && between?.()]);
  }
  await input.detach();
}
