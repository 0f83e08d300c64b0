import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Hex } from "../../../rules/reload-ctf/types.ts";

/** Slides the island up while a tall panel would cover the lowest of the hexes that it is about. */
export function useLift(panel: RefObject<HTMLElement | null>, ...about: (Hex | null)[]): void {
  const selector = about.map((at) => `[data-hex="${at}"]`).join();
  useLayoutEffect(() => {
    const cover = panel.current;
    const sea = cover?.parentElement?.querySelector<HTMLElement>(".rl-sea");
    const foot = (element: Element): number => element.getBoundingClientRect().bottom;
    const [hex] = [...(sea?.querySelectorAll(selector) ?? [])].sort((a, b) => foot(b) - foot(a));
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
  }, [panel, selector]);
}
