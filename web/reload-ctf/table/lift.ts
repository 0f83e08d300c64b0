import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Hex } from "../../../rules/reload-ctf/types.ts";

/** Slides the island up while a tall panel would cover the hex that it is about. */
export function useLift(panel: RefObject<HTMLElement | null>, at: Hex | null): void {
  useLayoutEffect(() => {
    const cover = panel.current;
    const sea = cover?.parentElement?.querySelector<HTMLElement>(".rl-sea");
    const hex = sea?.querySelector(`[data-hex="${at}"]`);
    if (!cover || !sea?.parentElement || !hex) return;
    const stage = sea.parentElement;
    const observer = new ResizeObserver(() => {
      const [over, under] = [cover.getBoundingClientRect(), hex.getBoundingClientRect()];
      // The island may still be sliding from the last panel, and this one may still be rising.
      const bottom = under.bottom - sea.getBoundingClientRect().top + stage.offsetTop;
      const beside = under.right < over.left || under.left > over.right || over.height === 0;
      sea.style.translate = `0 ${beside ? 0 : Math.min(0, cover.offsetTop - bottom)}px`;
    });
    observer.observe(cover);
    return () => {
      observer.disconnect();
      sea.style.translate = "";
    };
  }, [panel, at]);
}
