import { useLayoutEffect } from "preact/hooks";
import type { Look } from "../../common/look.ts";
import type { EventLook } from "../../wire/event.ts";
import { wear } from "../embed/frame.ts";

/** Dresses the page in the event's colours. What a webmaster chose for a frame comes first. */
export function useLook(own: EventLook | undefined, chosen: Look = {}): void {
  const [theme, accent] = [chosen.theme ?? own?.theme, chosen.accent ?? own?.accent ?? undefined];
  useLayoutEffect(() => wear({ theme, accent }), [theme, accent]);
}
