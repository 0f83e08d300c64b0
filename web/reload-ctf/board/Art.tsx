import type { JSX } from "preact";
import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import type {
  CardId,
  CharacterId,
  FameKind,
  Piece,
  Seat,
  Sign,
  Team,
  Terrain,
} from "../../../rules/reload-ctf/types.ts";
import { spriteOf } from "./sprites.ts";
import "./art.css";

export type Picture =
  | Terrain
  | Piece
  | Sign
  | `flag-${Team}`
  | `fame-${FameKind}`
  | "flowers"
  | "stone"
  | "bush"
  | "portal"
  | "crate"
  | "star"
  | "beacon"
  | "skull"
  | "injury"
  | "backpack";

export const BOX = "-50 -50 100 100";

interface SpriteProps {
  of: Picture;
  x?: number;
  y?: number;
  size?: number;
  /** Of the leaves, the roof or the slope. It is spread, because Preact's types lack SVG's `color` attribute. */
  color?: string;
}

/** A picture inside an SVG. */
export const Sprite = ({ of, x = 0, y = 0, size = 100, color }: SpriteProps): JSX.Element => (
  <use href={spriteOf("island", of)} {...{ color }} transform={`translate(${x} ${y}) scale(${size / 100})`} />
);

/** A picture among text. A crate takes its colour from its `stars`. */
export const Art = ({ of, stars }: { of: Picture; stars?: number }): JSX.Element => (
  <svg class={`rl-art rl-art-${of} ${stars ? `rl-crate-${stars}` : ""}`} viewBox={BOX} aria-hidden="true">
    <Sprite of={of} />
  </svg>
);

export const TeamShape = ({ team }: { team: Team }): JSX.Element =>
  team === "red" ? (
    <rect class="rl-shape red" x="-39" y="-39" width="78" height="78" rx="11" transform="rotate(45)" />
  ) : (
    <circle class="rl-shape blue" r="46" />
  );

export interface FaceProps {
  id: CharacterId | null;
  team?: Team;
  /** Tells apart teammates who play without characters. */
  seat?: Seat;
}

export const faceOf = (id: CharacterId | null, seat?: Seat): string =>
  spriteOf("characters", id ?? `rookie-${seat?.at(-1) ?? 1}`);

/** A character on its team's shape, inside an SVG. */
export const Head = ({ id, team, seat }: FaceProps): JSX.Element => (
  <>
    {team && <TeamShape team={team} />}
    <use class="rl-inked" href={faceOf(id, seat)} transform={team && "scale(.86)"} />
  </>
);

export const Portrait = (props: FaceProps): JSX.Element => (
  <svg class="rl-art rl-portrait" viewBox={BOX} aria-hidden="true">
    <Head {...props} />
  </svg>
);

/** Cards that share a picture. Any other has one under its own name. */
const LIKENESSES: Record<string, CardId[]> = {
  pistol: ["hand-cannon"],
  smg: ["submachine-gun"],
  rifle: ["assault-rifle", "machine-gun"],
  shotgun: ["combat-shotgun", "pump-shotgun"],
  sniper: ["precision-rifle", "sniper-rifle", "ex-sniper"],
  launcher: ["rocket-launcher", "quad-launcher", "v-cannon"],
  raygun: ["neutralizer", "translocator", "plasma-gun"],
  baton: ["force-rod"],
  axe: ["hand-axe", "tomahawk"],
  blade: ["machete", "survival-knife", "sonic-cleaver"],
  helmet: ["light-helmet", "military-helmet", "tactical-helmet"],
  vest: ["riot-vest", "military-vest", "healing-armour", "active-camouflage", "exosuit"],
  tool: ["tool-kit"],
  pack: ["arachnid-pack"],
  drink: ["energy-drink"],
  pill: ["painkiller"],
  ammo: ["ap-ammo"],
  mine: ["explosive-trap"],
  dynamite: ["tactical-explosive"],
  grenade: ["stun-grenade"],
  teleporter: ["personal-portal"],
};

export function CardArt({ card }: { card: CardId }): JSX.Element {
  const picture = Object.keys(LIKENESSES).find((name) => LIKENESSES[name]?.includes(card)) ?? card;
  return (
    <svg class={`rl-art rl-card-art rl-stars-${CARDS[card].stars}`} viewBox={BOX} aria-hidden="true">
      <use href={spriteOf("cards", picture)} />
    </svg>
  );
}
