import type { Reason } from "../../../rules/reload-ctf/coach/hint.ts";
import type { Seat } from "../../../rules/reload-ctf/types.ts";
import { language } from "../../shell/language.ts";
import { coachTexts } from "../texts/coach.ts";

/** In whole points, and never certain unless it is. */
export function roughly(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(language.value, { style: "percent" });
}

export function because(reason: Reason, nameOf: (seat: Seat) => string): string {
  const t = coachTexts();
  if ("target" in reason)
    return t[reason.kind](nameOf(reason.target), roughly(reason.hurt), roughly(reason.reload), reason.attacks);
  return "dice" in reason ? t[reason.kind](reason.dice) : t.plain[reason.kind];
}
