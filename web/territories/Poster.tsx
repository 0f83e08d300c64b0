import "./styles/poster.css";
import type { JSX } from "preact";
import { DRAWINGS } from "../../rules/territories/pictures.ts";
import { Landmark } from "./art/Landmark.tsx";
import { TrumpArt } from "./art/TrumpArt.tsx";

const PLACES = [
  { x: 14, y: 118, order: 0, owner: "red" },
  { x: 74, y: 12, order: 1, owner: "red" },
  { x: 158, y: 112, order: 2, owner: "neutral" },
  { x: 240, y: 8, order: 3, owner: "blue" },
  { x: 470, y: 2, order: 4, owner: "blue" },
];

const HAND = [
  { card: "shield", colour: "#b9f0d6" },
  { card: "steal", colour: "#decdfd" },
  { card: "second-chance", colour: "#ffd9b8" },
  { card: "shuffle", colour: "#c3edf7" },
] as const;

/** A town half conquered, and the four trumps. */
export function Poster(): JSX.Element {
  return (
    <>
      <rect width="600" height="250" fill="#fbf1d3" />
      <path d="M400-20c-20 70 30 90-10 150s-90 70-80 140" fill="none" stroke="#a9dcf0" stroke-width="38" />
      <path
        d="M66 205C130 200 90 110 126 96s50 110 84 104 30-100 82-108 150 30 230-6"
        fill="none"
        stroke="#17223b"
        stroke-width="4"
        stroke-dasharray="1 11"
        stroke-linecap="round"
      />
      {PLACES.map(({ x, y, order, owner }) => (
        <svg key={order} class={`tr-poster-place ${owner}`} x={x} y={y} width="104" height="98" aria-hidden="true">
          <Landmark drawing={DRAWINGS[order % DRAWINGS.length]} />
        </svg>
      ))}
      {HAND.map(({ card, colour }, index) => (
        <g key={card} transform={`rotate(${(index - 1.5) * 13} 445 440) translate(404 114)`}>
          <rect width="82" height="116" rx="11" fill={colour} stroke="#17223b" stroke-width="3" />
          <svg x="6" y="14" width="68" height="68" aria-hidden="true">
            <TrumpArt card={card} />
          </svg>
        </g>
      ))}
    </>
  );
}
