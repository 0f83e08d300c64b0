import { REFUSALS } from "../../rules/territories/refusals.ts";
import { translated } from "../shell/language.ts";

export const refusals = translated(REFUSALS);
