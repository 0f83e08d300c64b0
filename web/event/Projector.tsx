import { Maximize } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { QrCode } from "../../common/QrCode.tsx";
import { isOver } from "../../rules/event/fixture.ts";
import { type EventSnapshot, eventPath } from "../../wire/event.ts";
import { useAwake } from "../shell/awake.ts";
import { Icon } from "../shell/Icon.tsx";
import type { Trouble } from "../shell/trouble.ts";
import { Bracket } from "./board/Bracket.tsx";
import { Champions, Heading, LiveTables } from "./board/Overview.tsx";
import { Standings } from "./board/Standings.tsx";
import { lastRound } from "./names.ts";
import { texts } from "./texts.ts";

/** More would be too small to read across a room. */
const ROUNDS_SHOWN = 3;
const LINES_AT_LARGEST = 24;
const SMALLEST_PX = 9;

/** Until a large knockout has reached the rounds that are shown, its live tables take the whole screen. */
const isEarly = (event: EventSnapshot): boolean =>
  event.tables.some((table) => !isOver(table) && table.round <= lastRound(event) - ROUNDS_SHOWN);

/** Nobody scrolls a projector, so the type shrinks until everything fits. */
function fit(screen: HTMLElement): void {
  for (let size = Math.min(innerHeight / LINES_AT_LARGEST, innerWidth / 48); ; size *= 0.95) {
    screen.style.fontSize = `${size}px`;
    if (size < SMALLEST_PX || screen.scrollHeight <= screen.clientHeight) return;
  }
}

export function Projector({ event, trouble }: { event: EventSnapshot; trouble: Trouble | null }): JSX.Element {
  const t = texts();
  const screen = useRef<HTMLElement>(null);
  useAwake();
  useLayoutEffect(() => {
    const refit = (): void => fit(screen.current as HTMLElement);
    refit();
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
  const view = { event, still: true };
  return (
    <main ref={screen} class="ev ev-projector">
      <Heading event={event} trouble={trouble}>
        <p class="ev-follow muted">
          {t.follow} <QrCode text={location.origin + eventPath(event.id)} label={`QR: ${t.publicLink}`} />
        </p>
      </Heading>
      {event.format === "round-robin" && <Standings view={view} />}
      {event.format === "knockout" && !isEarly(event) && <Bracket view={view} rounds={ROUNDS_SHOWN} />}
      <Champions event={event} />
      <LiveTables view={view} />
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="button quiet square"
          aria-label={t.fullScreen}
          onClick={() => document.documentElement.requestFullscreen()}
        >
          <Icon of={Maximize} />
        </button>
      )}
    </main>
  );
}
