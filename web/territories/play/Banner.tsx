import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Countdown, timeLeft } from "../Countdown.tsx";
import type { Table } from "../table.ts";
import { type Cue, cue } from "./cues.ts";

interface Props {
  table: Table;
  picture: JSX.Element;
  title: string;
  detail?: string;
  until?: number | null;
  /** Rung when the banner appears or its detail changes, and once more as its time runs out. */
  ring?: Cue;
  children?: ComponentChildren;
}

const LAST_CALL_MS = 15_000;

export function Banner({ table, picture, title, detail, until, ring, children }: Props): JSX.Element {
  const lastCall = until ? timeLeft(table, until) < LAST_CALL_MS : false;
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ring) return;
    cue(ring);
    banner.current?.scrollIntoView({ block: "nearest" });
  }, [ring, detail, lastCall]);
  return (
    <div ref={banner} class={`tr-banner ${ring ?? ""}`}>
      {picture}
      <p role={ring ? "alert" : "status"}>
        <strong>{title}</strong> {detail}
      </p>
      <div class="tr-banner-act">
        {until && <Countdown table={table} until={until} />}
        {children}
      </div>
    </div>
  );
}
