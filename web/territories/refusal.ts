import { type Code, REFUSALS } from "../../rules/territories/refusals.ts";
import { localised } from "../shell/language.ts";

export const refusal = (code: string): string | undefined =>
  Object.hasOwn(REFUSALS, code) ? localised(REFUSALS[code as Code]) : undefined;
