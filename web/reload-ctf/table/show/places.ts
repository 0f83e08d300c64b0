import type { Seat } from "../../../../rules/reload-ctf/types.ts";
import type { Point } from "../../board/geometry.ts";
import type { Places } from "./cue.ts";

export const bodyOf = (sea: Element, seat: Seat): SVGGElement | null =>
  sea.querySelector(`.rl-pawn[data-seat="${seat}"] .rl-body`);

/** Read from the page, so that a scene follows however the pawns are drawn and huddled. */
export function placesIn(sea: Element, overlay: Element, scale: number, turned: boolean): Places {
  const { left, top, width, height } = overlay.getBoundingClientRect();
  function centre(element: Element): Point {
    const box = element.getBoundingClientRect();
    return [(box.left + box.width / 2 - left) / scale, (box.top + box.height / 2 - top) / scale];
  }
  return {
    width: width / scale,
    height: height / scale,
    turned,
    scale,
    hex: (at) => centre(sea.querySelector(`[data-hex="${at}"]`) ?? overlay),
    pawn(seat) {
      const body = bodyOf(sea, seat);
      if (!body) return undefined;
      // A pawn that is still on its way is put where it is going.
      for (const slide of body.closest(".rl-pawn")?.getAnimations() ?? []) {
        if (slide instanceof CSSTransition) slide.finish();
      }
      return centre(body);
    },
  };
}
