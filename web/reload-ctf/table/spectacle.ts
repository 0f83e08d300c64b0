import { signal } from "@preact/signals";
import { loadCode } from "../../shell/lazy.tsx";

/** Scenes and banners are fetched after the first draw, and without complaint: the table can be played without them. */
export const spectacle = signal<typeof import("./show/index.ts") | null>(null);

export function fetchSpectacle(): void {
  if (spectacle.peek()) return;
  loadCode(() => import("./show/index.ts")).then((show) => {
    spectacle.value = show;
  });
}
