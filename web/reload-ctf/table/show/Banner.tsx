import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LogEvent } from "../../../../rules/reload-ctf/events.ts";
import { dwellOf } from "../../../../rules/reload-ctf/pace.ts";
import { teamOf } from "../../../../rules/reload-ctf/seats.ts";
import type { Seat } from "../../../../rules/reload-ctf/types.ts";
import type { Logged } from "../../../../wire/snapshot.ts";
import { Art, Portrait } from "../../board/Art.tsx";
import { Dice, Die } from "../../board/Die.tsx";
import { boundsOf, centreOf } from "../../board/geometry.ts";
import { texts } from "../../texts/table.ts";
import type { Controls, Part } from "../controls.ts";
import { sentenceOf } from "../Log.tsx";

/** What is announced across the stage, the most important first. A knock-out is written on the island itself. */
const HEADLINES = [
  "capture",
  "trap-sprung",
  "blast",
  "flag-returned",
  "flag-taken",
  "heal",
  "timeout",
  "turn",
] as const;
type Headline = Extract<Logged<LogEvent>, { seat: string } | { seats: string[] }> & {
  type: (typeof HEADLINES)[number];
};

const SHOWN_MS = { brief: 1300, long: 2600 };

function pictureOf(event: Headline): JSX.Element | false {
  if ("flag" in event) return <Art of={`flag-${event.flag}`} />;
  if (event.type === "trap-sprung")
    return (
      <>
        <Art of={event.picked} />×<Art of={event.sign} />
      </>
    );
  if (event.type === "blast")
    return (
      <>
        <Dice faces={event.before} />→<Dice faces={event.rolls} />
      </>
    );
  return event.type === "heal" && event.face !== undefined && <Die face={event.face} />;
}

/** Whether a character stands in the upper half of the island, where a banner at the top would hide it. */
function isHigh({ view, turned }: Controls, seat: Seat): boolean {
  const { characters, map } = view.value;
  const { at } = characters[seat];
  const { y, height } = boundsOf(
    map.hexes.map((hex) => hex.at),
    turned.value,
  );
  return at !== null && centreOf(at, turned.value)[1] < y + height / 2;
}

/** The log says the same in words, so this is for the eye alone. */
export function Banner({ table }: Part): JSX.Element | null {
  const { events, version, view } = table.playback.shown.value;
  const over = useSignal(-1);
  const { you } = table.match.snapshot.value;
  const worthIt = (one: Logged<LogEvent>): boolean =>
    one.type === "turn" ? you.includes(one.seat) && !table.playback.missed.value : one.type !== "heal" || "face" in one;
  const [event] = HEADLINES.flatMap((type) =>
    events.filter((one): one is Headline => one.type === type && worthIt(one)),
  );
  const shownMs = event?.type === "turn" ? SHOWN_MS.brief : Math.max(SHOWN_MS.long, dwellOf(events));
  useEffect(() => {
    const timer = setTimeout(() => {
      over.value = version;
    }, shownMs);
    return () => clearTimeout(timer);
  }, [version, over, shownMs]);
  if (!event || over.value === version) return null;
  const { type } = event;
  const [seat = "red1"] = "seats" in event ? event.seats : [event.seat];
  const low = isHigh(table, event.type === "blast" ? event.target : seat);
  const [fame] = events.flatMap((one) => (one.type === "fame" && one.kind === "capture" ? one.value : []));
  return (
    <div key={version} class={`rl-banner ${teamOf(seat)} rl-banner-${type} ${low ? "low" : ""}`} aria-hidden="true">
      <div>
        <Portrait id={view.characters[seat].id} team={teamOf(seat)} seat={seat} />
        <b>{texts().banners[type]}</b>
        {fame ? (
          <b class="rl-prize">
            +{fame}
            <Art of="star" />
          </b>
        ) : (
          pictureOf(event)
        )}
      </div>
      {type !== "turn" && <p>{sentenceOf(table, event)}</p>}
    </div>
  );
}
