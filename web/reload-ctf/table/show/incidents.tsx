import type { LogEvent } from "../../../../rules/reload-ctf/events.ts";
import { teamOf } from "../../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../../rules/reload-ctf/teams.ts";
import type { Hex, Seat, Team, View } from "../../../../rules/reload-ctf/types.ts";
import type { Logged } from "../../../../wire/snapshot.ts";
import { Head, type Picture, Sprite } from "../../board/Art.tsx";
import type { Point } from "../../board/geometry.ts";
import { sheetTexts } from "../../texts/sheets.ts";
import { captureScene } from "./capture.tsx";
import type { Cue, Places } from "./cue.ts";
import { injuryTag, knockOut, reloadTag } from "./fight.tsx";
import { above, dust, flash, GOLD, INK, ring, spray, TEAM_COLOURS, tag, toss } from "./props.tsx";

type Event = Logged<LogEvent>;

/** When a trap shuts or a grenade lands. */
const SNAP = 450;
const HEALTH = "#0c8a4d";
const SHUDDER = [{}, { turn: -16 }, { turn: 14 }, { turn: -9 }, { turn: 5 }, {}];

const hqOf = ({ map }: View, team: Team): Hex => map.hexes.find((hex) => hex.team === team)?.at ?? "";

/** Something held up for all to see. */
const raise = (at: Point, of: Picture, size: number, ms = 900): Cue => ({
  at,
  ms,
  picture: <Sprite of={of} size={size} />,
  poses: [
    { scale: 0.4 },
    { offset: 0.3, y: -34, turn: -10 },
    { offset: 0.75, y: -38, turn: 8 },
    { y: -20, scale: 0.5, opacity: 0 },
  ],
});

function cuesOf(event: Event, events: Event[], view: View, places: Places): Cue[] {
  const words = sheetTexts().scene;
  const downed = (seat: Seat): Hex | undefined =>
    events.flatMap((one) => (one.type === "reload" && one.seat === seat ? one.at : []))[0];
  const spot = (seat: Seat): Point => places.pawn(seat) ?? places.hex(downed(seat) ?? "");
  const injured = (seat: Seat, injuries: number): Cue[] => [
    { seat, delay: SNAP, ms: 500, poses: SHUDDER },
    ...(downed(seat) ? [] : [injuryTag(places, above(spot(seat)), injuries, SNAP, 1600)]),
  ];
  switch (event.type) {
    case "capture":
      return captureScene(teamOf(event.seat), event.flag, hqOf(view, teamOf(event.seat)), view, places);
    case "flag-taken":
      return [ring(places.hex(event.at), 0, 110, GOLD), raise(places.hex(event.at), `flag-${event.flag}`, 90, 1200)];
    case "flag-passed":
      return [toss(spot(event.from), spot(event.to), <Sprite of={`flag-${event.flag}`} size={46} />, 500)];
    case "flag-returned": {
      const home = places.hex(hqOf(view, event.flag));
      const flag = <Sprite of={`flag-${event.flag}`} size={60} />;
      return [toss(places.hex(event.from), home, flag, 800), ring(home, 800, 80, TEAM_COLOURS[event.flag])];
    }
    case "respawn":
      return [
        { seat: event.seat, ms: 480, poses: [{ y: -90, easing: "ease-in" }, { offset: 0.6 }, { y: -7 }, {}] },
        ...dust(places.hex(event.at), 290),
      ];
    case "teleport":
      return [event.from, event.to].map((at, index) => ring(places.hex(at), 200 * index, 60, "#bd8bff"));
    case "crate":
    case "village":
      return spray(places.hex(event.at), 0, <Sprite of="star" size={20} />);
    case "beacon":
      return [raise(places.hex(event.at), "beacon", 50)];
    case "tower":
      return [0, 200, 400].map((delay) => ring(places.hex(event.at), delay, 110, GOLD));
    case "trap-set":
    case "hideout":
    case "walls":
    case "demolish":
      return dust(places.hex(event.at), 0);
    case "trap-sprung": {
      const { seat, outcome, injuries } = event;
      const at = places.hex(event.at);
      const end = outcome === "won" ? { x: 50, y: -40, turn: 200, scale: 0.3, opacity: 0 } : { opacity: 0, scale: 0.7 };
      const jaws = [{ scale: 0.3 }, { offset: 0.35, scale: 1.4, easing: "ease-in" }, { offset: 0.45, scale: 0.8 }, end];
      return [
        { at, ms: 1000, picture: <Sprite of="trap" size={70} />, poses: jaws },
        ...(outcome === "lost"
          ? [flash(at, SNAP), ...injured(seat, injuries)]
          : [ring(at, SNAP), tag(places, above(at), { text: words[outcome] }, SNAP, 1600)]),
      ];
    }
    case "blast": {
      const at = spot(event.target);
      return [
        toss(spot(event.seat), at, <circle r="9" fill={INK} stroke="#fff" stroke-width="3" />, SNAP),
        ...spray(at, SNAP, <circle r="16" fill="#4a4f66" />, 9, 60),
        ring(at, SNAP, 100, GOLD),
        flash(at, SNAP, 1.6, "#ff8a2b"),
        ...(event.injuries > 0
          ? injured(event.target, event.injuries)
          : [tag(places, above(at), { text: words.unhurt }, SNAP, 1600)]),
      ];
    }
    case "reload": {
      if (events.some(({ type }) => type === "fight")) return [];
      // The pawn has already left the island, so its portrait takes the fall.
      const at = places.hex(event.at);
      const head = <Head id={view.characters[event.seat].id} team={teamOf(event.seat)} seat={event.seat} />;
      const picture = <g transform="scale(.5)">{head}</g>;
      return [
        { at, ms: SNAP, picture, poses: [{}, {}] },
        { at, delay: SNAP, ms: 1150, picture, poses: knockOut(0) },
        reloadTag(places, above(at, -48), SNAP + 200, 1500),
      ];
    }
    case "stun":
      return [tag(places, above(spot(event.seat), 84), { text: words.stunned }, SNAP)];
    case "heal": {
      if (event.healed === 0) return [];
      const at = spot(event.target);
      const cross = <path d="M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z" fill="#4ff09a" stroke={INK} stroke-width="1.5" />;
      const healed = { text: `−${event.healed}`, colour: HEALTH, icon: "injury" } as const;
      return [...spray(at, 0, cross, 6, 40), tag(places, above(at), healed)];
    }
    default:
      return [];
  }
}

/** What each team scored, beside whoever acted for it, or else at its HQ. A capture's fame is on its banner. */
function fameOf(events: Event[], view: View, places: Places): Cue[] {
  const fought = events.some(({ type }) => type === "fight");
  return TEAMS.flatMap((team, index) => {
    const won = events.flatMap((one) =>
      one.type === "fame" && one.team === team && one.kind !== "capture" ? one : [],
    );
    if (won.length === 0) return [];
    const actor = events
      .flatMap((one) => (one.type === "fight" ? [one.attacker, one.target] : "seat" in one ? [one.seat as Seat] : []))
      .find((seat) => teamOf(seat) === team);
    const at = (won.some(({ kind }) => kind !== "hq") && actor && places.pawn(actor)) || places.hex(hqOf(view, team));
    const text = `+${won.reduce((sum, { value }) => sum + value, 0)}`;
    // After a fight the dice cover what is below, and both teams may have scored in one hex.
    return tag(
      places,
      above(at, fought ? 42 + 34 * index : -38),
      { text, colour: TEAM_COLOURS[team], icon: "star" },
      0,
      1500,
    );
  });
}

/** All that one version shows on the island, other than a fight. */
export const incidentsOf = (events: Event[], view: View, places: Places): Cue[] => [
  ...events.flatMap((event) => cuesOf(event, events, view, places)),
  ...fameOf(events, view, places),
];
