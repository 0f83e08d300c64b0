import { useSignal } from "@preact/signals";
import { ChevronsUp } from "lucide";
import type { JSX } from "preact";
import { LEVEL_NAMES } from "../../../common/names.ts";
import type { BotLevel } from "../../../rules/game.ts";
import type { View } from "../../../rules/reload-ctf/types.ts";
import type { Snapshot } from "../../../wire/snapshot.ts";
import { goToMatch } from "../../match/rematch.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { createAgainstBots } from "../../shell/matches.ts";
import { showProblem } from "../../shell/problems.ts";
import { remember } from "../../shell/storage.ts";
import { texts } from "./texts.ts";

interface Props {
  snapshot: Pick<Snapshot, "id" | "game" | "options" | "you"> & { view: View };
  level: BotLevel;
}

/** Starts the same map and options against stronger bots, which the home page offers from then on. */
export function NextLevel({ snapshot: { id, game, options, you, view }, level }: Props): JSX.Element {
  const busy = useSignal(false);
  async function play(): Promise<void> {
    busy.value = true;
    try {
      const made = await createAgainstBots({ game, options: { ...options, map: view.map } }, you, level);
      remember("level", level);
      goToMatch(id, made);
    } catch (problem) {
      showProblem(problem);
    }
    busy.value = false;
  }
  return (
    <div class="row">
      <button type="button" class="button primary big" disabled={busy.value} onClick={play}>
        <Icon of={ChevronsUp} /> {texts().nextLevel(localised(LEVEL_NAMES[level]))}
      </button>
    </div>
  );
}
