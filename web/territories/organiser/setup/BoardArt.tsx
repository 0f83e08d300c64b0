import type { JSX } from "preact";
import type { Plan } from "./form.ts";

const [GOLD, RED, BLUE, SKY, GREEN] = ["#ffc93c", "#e8505b", "#3d86f0", "#cfe9fb", "#7fd1a4"];

const DRAWINGS: Record<Plan["board"], JSX.Element> = {
  lisbon: (
    <>
      <path d="M4 60 76 54M8 7l66-4M40 19l7-14" fill="none" />
      <path d="M20 19h40l5 5H15z" fill="#fff" />
      <path d="M16 24h48l2 16v11H14V40z" fill={GOLD} />
      <path d="M21 28h9v11H20zM35 28h10v11H35zM50 28h9l1 11H50z" fill={SKY} />
      <path d="M14 44h52" />
      <circle cx="27" cy="53" r="4.5" fill={RED} />
      <circle cx="53" cy="51.5" r="4.5" fill={RED} />
    </>
  ),
  party: (
    <>
      <path d="M22 41c1 8 14 10 17 20M58 41c-2 9-16 9-19 20M40 33c-2 10 2 16-1 28" fill="none" />
      <ellipse cx="21" cy="28" rx="11" ry="13" fill={RED} />
      <ellipse cx="59" cy="28" rx="11" ry="13" fill={BLUE} />
      <ellipse cx="40" cy="19" rx="12" ry="14" fill={GOLD} />
      <path d="M34 16q1-4 5-5M16 25q1-3 4-4M57 24q1-3 4-3" stroke="#fff" fill="none" />
      <path d="m9 50 4 3M69 50l3-4M8 9l3 3M70 7l-2 4" />
    </>
  ),
  sofa: (
    <>
      <rect x="15" y="25" width="50" height="24" rx="7" fill={GREEN} />
      <path d="M8 41a6 6 0 0 1 12 0v4h40v-4a6 6 0 0 1 12 0v14H8z" fill="#3fae7a" />
      <path d="M14 55v5M66 55v5M40 26v19M35 8a5 5 0 1 1 7 4q-2 1-2 3M40 19.5v.1" fill="none" />
      <path d="m24 33 11-2 2 13-12 1z" fill={GOLD} />
    </>
  ),
  own: (
    <>
      <path d="m8 22 21-6 22 6 21-6v38l-21 6-22-6-21 6z" fill={SKY} />
      <path d="m29 16 22 6v38l-22-6z" fill={GREEN} />
      <path d="M40 42C32 32 28 26 28 17a12 12 0 0 1 24 0c0 9-4 15-12 25z" fill={RED} />
      <circle cx="40" cy="17" r="4" fill="#fff" />
    </>
  ),
  current: (
    <>
      <ellipse cx="34" cy="54" rx="22" ry="6" fill={GREEN} />
      <path d="M32 54V8l30 11-30 12" fill={RED} />
    </>
  ),
  earlier: (
    <>
      <path d="M18 20A25 25 0 1 1 15 36M16 8l1 13 13-1" fill="none" />
      <path d="M34 48V19l20 7-20 8" fill={BLUE} />
    </>
  ),
};

export function BoardArt({ board }: { board: Plan["board"] }): JSX.Element {
  return (
    <svg
      class="or-art"
      viewBox="0 0 80 64"
      aria-hidden="true"
      stroke="#17223b"
      stroke-width="2.2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {DRAWINGS[board]}
    </svg>
  );
}
