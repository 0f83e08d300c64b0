import type { JSX } from "preact";
import type { FightEvent, Harm } from "../../../../rules/reload-ctf/events.ts";
import { SEATS } from "../../../../rules/reload-ctf/seats.ts";
import type { Seat } from "../../../../rules/reload-ctf/types.ts";
import { Sprite } from "../../board/Art.tsx";
import type { Point } from "../../board/geometry.ts";
import { sheetTexts } from "../../texts/sheets.ts";
import { texts } from "../../texts/table.ts";
import { IMPACT, strikeOf } from "../strike.ts";
import { along, between, type Cue, type Places, type Pose } from "./cue.ts";
import { above, BLOOD, closeUp, dust, flash, GOLD, INK, ring, spray, tag } from "./props.tsx";

type Fate = "down" | "hit" | "grazed" | "blocked" | "missed";

/** One side of a fight. `away` points from its rival to it, in radians. */
interface Fighter {
  seat: Seat;
  at: Point;
  away: number;
  harm: Harm;
}

const FLIGHT_MS = 170;
const BETWEEN_SHOTS_MS = 80;
/** A shooter who is nearer than this steps back, so that the bullets can be seen. */
const LEAST_RANGE = 90;
const STEEL = "#8fe3ff";

function fateOf({ reload, injuries, small, skulls, armour }: Harm): Fate {
  if (injuries > 0) return reload ? "down" : "hit";
  if (small + skulls > armour) return "grazed";
  return armour > 0 ? "blocked" : "missed";
}

const moved = ([x, y]: Point, by: { x: number; y: number }): Point => [x + by.x, y + by.y];

/** Reels, hangs for a moment, and is thrown off the island. */
export function knockOut(away: number): Pose[] {
  const side = Math.cos(away) < 0 ? -1 : 1;
  const reeling = along(away, 16);
  return [
    {},
    { offset: 0.1, ...reeling, turn: 30 * side },
    { offset: 0.28, ...reeling, turn: 42 * side, scale: 1.1 },
    { offset: 0.62, x: 70 * side, y: -100, turn: 380 * side, scale: 1.4, easing: "ease-in" },
    { x: 150 * side, y: -10, turn: 760 * side, scale: 0.2, opacity: 0 },
  ];
}

export const reloadTag = (places: Places, at: Point, delay: number, ms: number): Cue =>
  tag(places, at, { text: texts().banners.reload, colour: BLOOD, size: 34 }, delay, ms);

export const injuryTag = (places: Places, at: Point, injuries: number, delay: number, ms?: number): Cue =>
  tag(places, at, { text: `+${injuries}`, colour: "#2b0a12", icon: "injury", size: 26 }, delay, ms);

/** What the blow does to one side. `label` is where that is written. */
function suffer({ seat, at, away, harm }: Fighter, fate: Fate, label: Point, places: Places, ms: number): Cue[] {
  const [delay, left] = [IMPACT, ms - IMPACT];
  const tilt = Math.cos(away) < 0 ? -1 : 1;
  if (fate === "down" || fate === "hit") {
    const blow = [
      { ...ring(at, delay, 32, BLOOD), tells: true },
      flash(at, delay, fate === "down" ? 1.1 : 0.75),
      ...spray(at, delay, <Sprite of="star" size={18} />, 3 + 2 * harm.injuries),
    ];
    const reel = [{}, { offset: 0.2, ...along(away, 15), turn: 24 * tilt }, { offset: 0.6, turn: -8 * tilt }, {}];
    return fate === "hit"
      ? [...blow, { seat, delay, ms: 600, poses: reel }, injuryTag(places, label, harm.injuries, delay, left)]
      : [
          ...blow,
          ring(at, delay + 330, 95),
          ...dust(at, delay + 330),
          { seat, delay, ms: 1150, poses: knockOut(away), holds: true },
          reloadTag(places, above(at, -48), delay + 200, left - 200),
        ];
  }
  const word = tag(places, label, { text: sheetTexts().scene[fate] }, delay, left);
  if (fate === "missed") {
    const aside = { ...along(away + Math.PI / 2, 22), turn: 20 * tilt };
    return [
      { seat, delay: delay - 260, ms: 900, poses: [{}, { offset: 0.2, ...aside }, { offset: 0.7, ...aside }, {}] },
      word,
    ];
  }
  return [
    fate === "blocked" ? ring(at, delay, 44, STEEL) : flash(at, delay, 0.45),
    ...spray(at, delay, <circle r="4" fill={fate === "blocked" ? STEEL : GOLD} stroke={INK} />, 6, 40),
    { seat, delay, ms: 350, poses: [{}, along(away, 7), {}] },
    word,
  ];
}

/** Sights close on the target, and a bullet flies for each die that was rolled. */
function shots(attacker: Fighter, target: Fighter, count: number, passes: boolean, ms: number): Cue[] {
  const aim = target.away;
  const range = Math.max(LEAST_RANGE, between(attacker.at, target.at));
  const retreat = range - between(attacker.at, target.at);
  const stand = moved(attacker.at, along(aim, -retreat));
  const firedAt = (index: number): number => IMPACT - FLIGHT_MS - BETWEEN_SHOTS_MS * (count - 1 - index);
  const stance = (time: number, kick = 0): Pose => ({ offset: time / ms, ...along(aim, -retreat - kick) });
  const recoils = Array.from({ length: count }, (_, index) => [stance(firedAt(index)), stance(firedAt(index) + 30, 9)]);
  const heading = `rotate(${(aim * 180) / Math.PI})`;
  const muzzle = moved(stand, along(aim, 26));
  const sights = "M0-30a30 30 0 1 0 .1 0M0-40v18M0 40V22M-40 0h18M40 0H22";
  const outlined = (d: string, dashes?: string): JSX.Element => (
    <g fill="none" stroke-linecap="round" stroke-dasharray={dashes}>
      <path d={d} stroke="#fff" stroke-width="8" />
      <path d={d} stroke={BLOOD} stroke-width="4.5" />
    </g>
  );
  const volley = Array.from({ length: count }, (_, index): Cue[] => {
    const delay = firedAt(index);
    const end = along(aim + (index - (count - 1) / 2) * 0.05, range + (passes ? 70 : -26));
    const bullet = (
      <path d="M4-5a5 5 0 0 1 0 10L-34 0z" transform={heading} fill={GOLD} stroke={INK} stroke-width="2" />
    );
    return [
      flash(muzzle, delay, 0.4),
      { at: muzzle, delay, ms: FLIGHT_MS * (passes ? 1.7 : 1), picture: bullet, poses: [{ easing: "linear" }, end] },
    ];
  });
  return [
    {
      seat: attacker.seat,
      ms,
      poses: [{}, stance(Math.min(250, firedAt(0))), ...recoils.flat(), stance(IMPACT), stance(ms - 300), {}],
    },
    {
      at: stand,
      ms: IMPACT,
      tells: true,
      picture: <g transform={heading}>{outlined(`M24 0H${range - 40}`, "0 12")}</g>,
      poses: [{ opacity: 0 }, {}, {}, { opacity: 0 }],
    },
    {
      at: target.at,
      ms: IMPACT,
      tells: true,
      picture: outlined(sights),
      poses: [{ scale: 2.4, turn: -90, opacity: 0 }, { offset: 0.5 }, { scale: 0.9 }],
    },
    ...volley.flat(),
  ];
}

/** The two back off and charge, twice, and the second clash decides it. */
function brawl(fighters: Fighter[], middle: Point): Cue[] {
  const charges = fighters.map(({ seat, away }): Cue => {
    const tilt = Math.cos(away) < 0 ? -1 : 1;
    const back = (by: number): Pose => ({ ...along(away, by), turn: 14 * tilt, easing: "ease-in" });
    const clash = { ...along(away, -8), turn: -16 * tilt };
    const poses = [{}, { offset: 0.35, ...back(22) }, { offset: 0.5, ...clash }, { offset: 0.84, ...back(32) }, clash];
    return { seat, ms: IMPACT, poses };
  });
  return [...charges, ...dust(middle, IMPACT / 2), flash(middle, IMPACT / 2, 0.6), ring(middle, IMPACT)];
}

/** A fight as the island sees it: the attack, and what came of it for each side. */
export function fightScene(event: FightEvent, places: Places): Cue[] {
  const [from, to] = [places.pawn(event.attacker), places.pawn(event.target)];
  if (!from || !to) return [];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const middle = moved(from, { x: dx / 2, y: dy / 2 });
  const aim = Math.atan2(dy, dx);
  const attacker = { seat: event.attacker, at: from, away: aim + Math.PI, harm: event.harm.attacker };
  const target = { seat: event.target, at: to, away: aim, harm: event.harm.target };
  const ms = strikeOf(event);
  const hurt = [attacker, target].filter(({ harm }) => fateOf(harm) !== "missed");
  const jolt = hurt.some(({ harm }) => harm.injuries > 0) ? IMPACT : undefined;
  const bystanders = SEATS.flatMap((seat): Cue[] => {
    const at = seat !== attacker.seat && seat !== target.seat && places.pawn(seat);
    const faded = [{}, { offset: 0.12, opacity: 0.25 }, { offset: 0.88, opacity: 0.25 }, {}];
    return at && between(at, middle) < LEAST_RANGE ? [{ seat, ms, poses: faded }] : [];
  });
  const setting = [closeUp(places, middle, between(from, to), ms, jolt), ...bystanders];
  if (event.kind === "ranged") {
    const fate = fateOf(target.harm);
    return [
      ...setting,
      ...shots(attacker, target, event.rolls.attacker.length, fate === "missed", ms),
      ...suffer(target, fate, above(to), places, ms),
    ];
  }
  // Two in one hex stand too close for their words to sit side by side, so the attacker's go underneath.
  const labelOf = (fighter: Fighter): Point => above(fighter.at, hurt.length > 1 && fighter === attacker ? -50 : 50);
  return [
    ...setting,
    ...brawl([attacker, target], middle),
    ...(hurt.length > 0
      ? hurt.flatMap((fighter) => suffer(fighter, fateOf(fighter.harm), labelOf(fighter), places, ms))
      : suffer(target, "blocked", above(middle), places, ms)),
  ];
}
