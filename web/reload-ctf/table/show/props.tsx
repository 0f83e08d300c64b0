import type { JSX } from "preact";
import type { Team } from "../../../../rules/reload-ctf/types.ts";
import { type Picture, Sprite } from "../../board/Art.tsx";
import type { Point } from "../../board/geometry.ts";
import { along, type CameraCue, type Places, type Pose, type PropCue, scatter } from "./cue.ts";

export const INK = "#161a30";
export const GOLD = "#ffd84d";
export const BLOOD = "#d9162f";
export const TEAM_COLOURS: Record<Team, string> = { red: "#e02d40", blue: "#1f6fe5" };

const SPIKES = Array.from({ length: 18 }, (_, index) => {
  const { x, y } = along((index * Math.PI) / 9, index % 2 ? 17 : 30 + 12 * scatter(index));
  return `${x},${y}`;
}).join(" ");

/** A comic book's bang. */
export const flash = (at: Point, delay: number, size = 1, colour = GOLD): PropCue => ({
  at,
  delay,
  ms: 200 + 140 * size,
  picture: (
    <>
      <polygon points={SPIKES} fill={colour} stroke={INK} stroke-width="3" />
      <polygon points={SPIKES} fill="#fff" transform="scale(.55) rotate(20)" />
    </>
  ),
  poses: [
    { scale: 0.3 * size },
    { offset: 0.3, scale: size },
    { offset: 0.7, scale: size, turn: 8 },
    { scale: 1.2 * size, turn: 12, opacity: 0 },
  ],
});

export const ring = (at: Point, delay: number, radius = 60, colour = "#fff"): PropCue => ({
  at,
  delay,
  ms: 400 + 2 * radius,
  picture: <circle r={radius} fill="none" stroke={colour} stroke-width={4 + radius / 16} />,
  poses: [{ scale: 0.15 }, { offset: 0.6, scale: 0.85 }, { opacity: 0 }],
});

/** Copies of a picture, thrown out all round. */
export const spray = (at: Point, delay: number, picture: JSX.Element, count = 8, reach = 55): PropCue[] =>
  Array.from({ length: count }, (_, index) => {
    const { x, y } = along((2 * Math.PI * (index + scatter(index))) / count, reach * (0.7 + scatter(index + 9) / 2));
    const poses = [{ scale: 0.5 }, { offset: 0.6, x, y, easing: "ease-in" }, { x, y: y + 12, scale: 0.4, opacity: 0 }];
    return { at, delay, ms: 650, picture, poses };
  });

export const dust = (at: Point, delay: number): PropCue[] => spray(at, delay, <circle r="9" fill="#fffd" />, 8, 38);

/** Something tossed in an arc. */
export function toss(from: Point, to: Point, picture: JSX.Element, ms: number, delay = 0): PropCue {
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const poses = Array.from({ length: 13 }, (_, step): Pose => {
    const [gone, height] = [step / 12, Math.sin((step * Math.PI) / 12)];
    return { x: x * gone, y: y * gone - 45 * height, scale: 1 + height / 2, easing: "linear" };
  });
  return { at: from, delay, ms, picture, poses };
}

interface Words {
  text: string;
  colour?: string;
  icon?: Picture;
  size?: number;
}

/** A word or a number that pops up over a place, and is kept inside the sea. */
export function tag(places: Places, [x, y]: Point, words: Words, delay = 0, ms = 1200): PropCue {
  const { text, colour = INK, icon, size = 24 } = words;
  const indent = icon ? size : 0;
  const half = (size * (0.56 * text.length + 0.9) + indent) / 2;
  const within = (value: number, margin: number, room: number): number =>
    Math.max(margin, Math.min(room - margin, value));
  return {
    at: [within(x, half + 4, places.width), within(y, size + 4, places.height)],
    delay,
    ms,
    tells: true,
    picture: (
      <>
        <rect x={-half} y={-0.7 * size} width={2 * half} height={1.4 * size} rx={size / 2} fill={colour} />
        {icon && <Sprite of={icon} x={half - 0.8 * size} size={1.05 * size} />}
        <text x={-indent / 2} y={0.35 * size} font-size={size}>
          {text}
        </text>
      </>
    ),
    poses: [
      { y: 24, scale: 0.3, opacity: 0 },
      { offset: 0.12, scale: 1.25, turn: -4 },
      { offset: 0.22 },
      { offset: 0.9, y: -4 },
      { y: -10, opacity: 0 },
    ],
  };
}

export const above = ([x, y]: Point, by = 50): Point => [x, y - by];

/** Closes in on a place and pulls back. It shakes at `jolt`, in milliseconds, if one is given. */
export function closeUp(places: Places, about: Point, span: number, ms: number, jolt?: number): CameraCue {
  // An island that is already large needs only a nudge.
  const most = Math.min(1.55, Math.max(1.15, 1.6 / places.scale));
  const scale = Math.max(1, Math.min(most, Math.min(places.width, places.height) / (span + 220)));
  const pull = Math.min(0.7, 1.4 * (scale - 1));
  const near = { scale, x: (places.width / 2 - about[0]) * pull, y: (places.height / 2 - about[1]) * pull };
  const shakes = (jolt === undefined ? [] : [0, 7, -6, 4, -2, 0]).map((by, index) => ({
    ...near,
    offset: ((jolt ?? 0) + 45 * index) / ms,
    x: near.x + by,
    y: near.y - by / 2,
  }));
  const easing = "ease-in-out";
  return {
    about,
    ms,
    poses: [{ easing }, { ...near, offset: 380 / ms }, ...shakes, { ...near, offset: 1 - 340 / ms, easing }, {}],
  };
}
