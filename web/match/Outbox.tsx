import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { OutboxList } from "../shell/OutboxList.tsx";
import type { MatchClient } from "./client.ts";

const placed = signal(0);

/** The outbox, where a game's screen has room for it. */
export function Outbox({ match }: { match: Pick<MatchClient, "requests"> }): JSX.Element | null {
  useLayoutEffect(() => {
    placed.value++;
    return () => placed.value--;
  }, []);
  return match.requests ? <OutboxList outbox={match.requests} /> : null;
}

/** The outbox over any screen that has given it no place. */
export function FloatingOutbox({ match }: { match: Pick<MatchClient, "requests"> }): JSX.Element | null {
  return match.requests && placed.value === 0 ? <OutboxList outbox={match.requests} floats /> : null;
}
