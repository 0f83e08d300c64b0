const SHEETS = ["island", "characters", "cards"] as const;
type Sheet = (typeof SHEETS)[number];

const addressOf = (sheet: Sheet): string => `/reload-ctf/art/${sheet}.svg`;

/** A sandboxed frame has no origin, and `<use>` reads only from its own, so there the sheets are copied into the page. */
const sandboxed = globalThis.origin === "null";

async function copyIn(sheet: Sheet): Promise<void> {
  const response = await fetch(addressOf(sheet));
  document.body.insertAdjacentHTML("beforeend", `<div hidden>${await response.text()}</div>`);
}

if (sandboxed) SHEETS.forEach(copyIn);

export const spriteOf = (sheet: Sheet, id: string): string => `${sandboxed ? "" : addressOf(sheet)}#${id}`;
