import cards from "../../public/reload-ctf/art/cards.svg?raw";
import characters from "../../public/reload-ctf/art/characters.svg?raw";
import island from "../../public/reload-ctf/art/island.svg?raw";

const SHEETS = { island, characters, cards };

/**
 * The sheets come with the script and are copied into the page. As files they would be asked for only after the first
 * draw, and never in a sandboxed frame, where `<use>` can read no address. Only what the build draws uses the files.
 */
const inBrowser = typeof document !== "undefined";

if (inBrowser) document.body.insertAdjacentHTML("beforeend", `<div hidden>${Object.values(SHEETS).join("")}</div>`);

export const spriteOf = (sheet: keyof typeof SHEETS, id: string): string =>
  `${inBrowser ? "" : `/reload-ctf/art/${sheet}.svg`}#${id}`;
