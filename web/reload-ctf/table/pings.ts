import { useEffect, useState } from "preact/hooks";
import { isSeat } from "../../../rules/reload-ctf/seats.ts";
import type { SentSignal } from "../../../wire/snapshot.ts";
import { playNotes } from "../../shell/sound.ts";
import { toast } from "../../shell/Toasts.tsx";
import { texts } from "../texts/table.ts";
import type { Controls } from "./controls.ts";
import { placeName } from "./things.ts";

type Ping = Extract<SentSignal, { kind: "ping" }>;

const PING_MS = 5000;

/** The hexes that the team has pointed at in the last few seconds. */
export function usePings(table: Controls): Ping[] {
  const [pings, setPings] = useState<Ping[]>([]);
  useEffect(
    () =>
      table.match.onSignal((ping) => {
        const { view, you } = table.match.snapshot.peek();
        if (
          ping.kind !== "ping" ||
          !ping.seat ||
          !isSeat(ping.seat) ||
          !view.map.hexes.some(({ at }) => at === ping.at)
        )
          return;
        setPings((shown) => [...shown, ping]);
        setTimeout(() => setPings((shown) => shown.filter((other) => other !== ping)), PING_MS);
        playNotes([[988, 0.2, "sine"]]);
        if (!you.includes(ping.seat)) toast(texts().pinged(table.playerOf(ping.seat), placeName(view, ping.at)));
      }),
    [table],
  );
  return pings;
}
