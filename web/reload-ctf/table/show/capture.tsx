import type { Hex, Team, View } from "../../../../rules/reload-ctf/types.ts";
import { Sprite } from "../../board/Art.tsx";
import { outline, RADIUS } from "../../board/geometry.ts";
import { along, between, type Cue, type Places, scatter } from "./cue.ts";
import { above, closeUp, flash, GOLD, ring, spray, TEAM_COLOURS } from "./props.tsx";

/** When the raised flag is slammed down. The banner's own delay in `banner.css` matches it. */
const SLAM = 700;
const MS = 2500;
const CONFETTI = 44;

const RAYS = Array.from({ length: 12 }, (_, index) => {
  const [one, other] = [0, 0.5].map((edge) => along(((index + edge) * Math.PI) / 6, 1500));
  return `M0 0L${one?.x} ${one?.y}L${other?.x} ${other?.y}z`;
}).join("");

/** The flag is raised over the HQ and planted, and the team's colour goes out across the island. */
export function captureScene(team: Team, flag: Team, hq: Hex, view: View, places: Places): Cue[] {
  const home = places.hex(hq);
  const colour = TEAM_COLOURS[team];
  const { width, height } = places;
  const wave = view.map.hexes.map(({ at }): Cue => {
    const [x, y] = places.hex(at);
    return {
      at: [x, y],
      delay: SLAM + 1.3 * between(home, [x, y]),
      ms: 650,
      picture: (
        <polygon
          points={outline(RADIUS - 4, places.turned)}
          fill={colour}
          fill-opacity=".75"
          stroke="#fff"
          stroke-width="4"
        />
      ),
      poses: [{ scale: 0.2, opacity: 0 }, { offset: 0.3 }, { opacity: 0 }],
    };
  });
  const confetti = Array.from({ length: CONFETTI }, (_, index): Cue => {
    const fall = { x: 120 * scatter(index + 50) - 60, y: height * (0.6 + scatter(index + 99) / 2) };
    const turn = 900 * scatter(index + 7) - 450;
    return {
      at: [(width * (index + 0.5)) / CONFETTI, -12],
      delay: SLAM + 450 * scatter(index),
      ms: 1350,
      picture: <rect x="-9" y="-5" width="18" height="10" rx="2" fill={[colour, GOLD, "#fff"][index % 3]} />,
      poses: [
        { easing: "linear" },
        { offset: 0.8, x: fall.x * 0.8, y: fall.y * 0.8, turn },
        { ...fall, turn, opacity: 0 },
      ],
    };
  });
  const raised = Math.min(45, home[1] - 60);
  return [
    closeUp(places, home, 0, SLAM + 650, SLAM),
    {
      at: home,
      ms: MS,
      picture: <path d={RAYS} fill={GOLD} fill-opacity=".24" />,
      poses: [
        { opacity: 0, scale: 0 },
        { offset: 0.3, turn: 12, easing: "linear" },
        { offset: 0.85, turn: 34 },
        { turn: 40, opacity: 0 },
      ],
    },
    ...wave,
    ring(home, SLAM, 200, GOLD),
    ring(home, SLAM + 150, 320),
    flash(home, SLAM, 1.8),
    ...spray(home, SLAM, <Sprite of="star" size={34} />, 12, 140),
    {
      at: above(home, 22),
      ms: MS,
      tells: true,
      picture: <Sprite of={`flag-${flag}`} size={96} />,
      poses: [
        { scale: 0.4 },
        { offset: 0.16, y: -raised, scale: 1.3, turn: -12 },
        { offset: SLAM / MS - 0.04, y: -raised - 8, scale: 1.4, turn: 10, easing: "ease-in" },
        { offset: SLAM / MS },
        { offset: 0.9 },
        { scale: 0.6, opacity: 0 },
      ],
    },
    ...confetti,
  ];
}
