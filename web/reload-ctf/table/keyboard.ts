import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Hex } from "../../../rules/reload-ctf/types.ts";
import { centreOf, type Point } from "../board/geometry.ts";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

/** The nearest hex that way, across water if need be. Page Up and Page Down go through them all in order. */
export function hexToward(hexes: Hex[], from: Hex, key: string, turned: boolean): Hex | undefined {
  if (key.startsWith("Page")) return hexes.at((hexes.indexOf(from) + (key === "PageUp" ? -1 : 1)) % hexes.length);
  const [dx, dy] = ARROWS[key] ?? [0, 0];
  const [x0, y0] = centreOf(from, turned);
  const ahead = hexes.flatMap((at) => {
    const [x, y] = centreOf(at, turned);
    const along = (x - x0) * dx + (y - y0) * dy;
    // Of two equally near, down undoes up and left undoes right.
    const aside = Math.abs((x - x0) * dy - (y - y0) * dx + 1);
    return along > 1 ? { at, cost: Math.hypot(along, aside) + aside / 2 } : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.at;
}

/** Buttons and panels come and go with the play. When the one with the focus goes, `rescue` gives it a new place. */
export function useFocusRescue(root: RefObject<HTMLElement | null>, rescue: () => void): void {
  useEffect(() => {
    const table = root.current;
    if (!table) return;
    let focused = table.querySelector(":focus");
    const note = (): void => {
      focused = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      const dropped = focused && !focused.isConnected && document.activeElement === document.body;
      if (dropped && document.hasFocus()) rescue();
    });
    table.addEventListener("focusin", note);
    observer.observe(table, { childList: true, subtree: true });
    return () => {
      table.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, [root, rescue]);
}
