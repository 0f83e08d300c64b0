import type { JSX } from "preact";
import type { Drawing } from "../../../rules/territories/pictures.ts";

/** The roofs take the owner's colour. */
type Scene = [walls: string, roofs: string, details: string];

const SCENES: Record<Drawing, Scene> = {
  house: ["M16 48V26h20v22zM36 48V34h14v14z", "M13 26l13-15 13 15zM36 34v-7h9l8 7z", "M23 48v-8h6v8M26 31v2M43 39v3"],
  castle: [
    "M14 48V22h10v10h16V22h10v26z",
    "M12 22l7-13 7 13zM38 22l7-13 7 13z",
    "M28 48v-5a4 4 0 0 1 8 0v5M19 28v3M45 28v3",
  ],
  lighthouse: [
    "M24 48l3-26h10l3 26zM28 22v-7h8v7z",
    "M25 15l7-8 7 8zM26 30h12l1 8H25z",
    "M21 17l-7-2M43 17l7-2M23 22h18",
  ],
  dome: ["M15 48V30h34v18z", "M19 30a13 15 0 0 1 26 0z", "M32 15V9M23 36v12M32 36v12M41 36v12M12 30h40"],
  windmill: [
    "M22 48l4-22h12l4 22z",
    "M32 24L18 12l5-4zM32 24l12-14 4 5zM32 24l14 12-5 4zM32 24L20 38l-4-5z",
    "M30 48v-5h4v5",
  ],
  tent: ["M14 48V32h36v16z", "M10 32c10-4 17-10 22-18 5 8 12 14 22 18z", "M32 14V6l7 2-7 3M26 48l6-12 6 12"],
  bridge: [
    "M8 48V32h48v16h-8a7 9 0 0 0-14 0h-4a7 9 0 0 0-14 0z",
    "M7 32v-6h50v6z",
    "M16 26v-9M48 26v-9M16 17h.1M48 17h.1",
  ],
  park: [
    "M22 48V36h5v12zM42 48V38h4v10z",
    "M24 10a11 11 0 0 1 10 12 8 8 0 0 1-4 15H19a8 8 0 0 1-5-15 11 11 0 0 1 10-12zM44 18l9 22H35z",
    "",
  ],
};

/** A flag on a stone, which suits any place. */
const FLAG: Scene = ["M19 49l3-8h12l3 8z", "M28 10c8-4 13 4 22 0v16c-9 4-14-4-22 0z", "M28 41V7"];

/** A little scene that gives a territory a face. */
export function Landmark({ drawing }: { drawing?: Drawing }): JSX.Element {
  const [walls, roofs, details] = drawing ? SCENES[drawing] : FLAG;
  return (
    <svg
      class="tr-landmark"
      viewBox="0 0 64 60"
      aria-hidden="true"
      stroke="#17223b"
      stroke-width="2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <ellipse cx="32" cy="49" rx="29" ry="8" fill="var(--ground)" />
      <path d={walls} fill="#fff" />
      <path d={roofs} fill="var(--roof)" />
      <path d={details} fill="none" />
    </svg>
  );
}
