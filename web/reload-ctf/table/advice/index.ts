export { preview } from "../../../../rules/reload-ctf/advice.ts";
export { rivalTrapAt } from "../../../../rules/reload-ctf/movement.ts";
export { predict } from "../../../../rules/reload-ctf/predict.ts";
export { adviceTexts } from "../../texts/advice.ts";
export { aimsOf, chances, choicesFor, isSheltered, oversights, routesOf, toggleEdge, upgrades } from "./choices.ts";
export { describe, overtaken } from "./describe.ts";
export { HintMarks, HintReason, showHint } from "./Hint.tsx";
export { Nudge } from "./Nudge.tsx";
export { Panel } from "./Panel.tsx";
