import type { JSX } from "preact";
import type { Card } from "../../../rules/territories/types.ts";

const INK = "#17223b";
const GOLD = "#ffc933";

const DRAWINGS: Record<Card, () => JSX.Element> = {
  shield: () => (
    <>
      <path d="M32 5c7 5 15 7 23 7v18c0 14-9 24-23 30C18 54 9 44 9 30V12c8 0 16-2 23-7z" fill="#fff" />
      <path
        d="M32 12c5 3 11 5 17 6v12c0 11-7 18-17 23-10-5-17-12-17-23V18c6-1 12-3 17-6z"
        fill="#17a67b"
        stroke="none"
      />
      <path d="M32 12c5 3 11 5 17 6v12c0 11-7 18-17 23z" fill="#0c7d5b" stroke="none" />
      <path d="M27 29v-4a5 5 0 0 1 10 0v4" fill="none" />
      <rect x="23" y="29" width="18" height="13" rx="3" fill={GOLD} />
      <path d="M32 34v3" />
    </>
  ),
  steal: () => (
    <>
      <path d="M13 34c0 15 8 25 19 25s19-10 19-25V22H13z" fill="#ffd9b0" />
      <path d="M12 22C12 11 21 5 32 5s20 6 20 17z" fill="#7a3fd1" />
      <rect x="10" y="18" width="44" height="7" rx="3.5" fill="#a777ee" />
      <path d="M12 29h40l8-3-3 7 4 6-9-2c-3 7-13 8-20 2-7 6-18 5-20-3z" fill={INK} />
      <path d="M18 34c3-3 7-2 10 1-3 3-8 3-10-1zM46 34c-3-3-7-2-10 1 3 3 8 3 10-1z" fill="#fff" stroke="none" />
      <path d="M25 35h.1M43 34.5h.1M26 50c5 3 11 1 14-3" fill="none" />
    </>
  ),
  "second-chance": () => (
    <>
      <path d="M12 17A25 25 0 1 1 7 35l8-1a17 17 0 1 0 4-12l5 4-20 3L6 11z" fill={GOLD} />
      <path
        d="M32 44c-8-5-11-9-11-13a6 6 0 0 1 11-3 6 6 0 0 1 11 3c0 4-3 8-11 13z"
        fill="#f2643c"
        transform="translate(4 3) scale(.88)"
      />
    </>
  ),
  shuffle: () => (
    <>
      <rect x="7" y="18" width="26" height="36" rx="4" fill="#f58bb6" transform="rotate(-20 20 36)" />
      <rect x="31" y="18" width="26" height="36" rx="4" fill="#58cfe0" transform="rotate(20 44 36)" />
      <rect x="18" y="9" width="28" height="42" rx="4" fill="#fff" />
      <path d="M23 23c9 0 7 14 17 14M23 37c9 0 7-14 17-14M37 19l4 4-4 4M37 33l4 4-4 4" fill="none" />
    </>
  ),
};

export function TrumpArt({ card }: { card: Card }): JSX.Element {
  return (
    <svg
      class="tr-art"
      viewBox="0 0 64 64"
      aria-hidden="true"
      stroke={INK}
      stroke-width="2.5"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {DRAWINGS[card]()}
    </svg>
  );
}
