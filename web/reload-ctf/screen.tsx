import type { GameScreen } from "../listing.ts";

export default { Screen: () => null, refusal: () => undefined, needsYou: () => false } satisfies GameScreen;
