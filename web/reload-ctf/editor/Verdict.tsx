import { CircleAlert, CircleCheck } from "lucide";
import type { JSX } from "preact";
import type { MapProblem } from "../../../rules/reload-ctf/map-check.ts";
import { editedQuery } from "../../editing/edited.ts";
import { Icon } from "../../shell/Icon.tsx";
import { withoutWall } from "./brushes.ts";
import { draft, edit, keepDraft, OWN_DRAFT } from "./draft.ts";
import { mapFragment } from "./map-file.ts";
import { texts } from "./texts.ts";

/** What the rules' own check says of the draft, and the way to a match once it passes. */
export function Verdict({ problems }: { problems: MapProblem[] }): JSX.Element {
  const t = texts();
  const map = draft.value;
  const playable = problems.length === 0;
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return (
    <section class={`panel stack rl-editor-verdict ${playable ? "good" : "bad"}`}>
      <div role="status" class="stack">
        <p class="row">
          <strong>
            <Icon of={playable ? CircleCheck : CircleAlert} /> {playable ? t.playable : t.unplayable}
          </strong>
          <span class="muted">{t.hexCount(map.hexes.length)}</span>
        </p>
        {[...distinct].map(([key, problem]) => (
          <p key={key}>
            {t.problems[problem.code]("at" in problem ? problem.at : "")}{" "}
            {problem.code === "stray-wall" && (
              <button type="button" class="button" onClick={() => edit(withoutWall(map, problem.at, problem.to))}>
                {t.removeWall}
              </button>
            )}
          </p>
        ))}
      </div>
      <button
        type="button"
        class="button primary big"
        disabled={!playable}
        onClick={() => location.assign(`/reload-ctf/new${editedQuery}${keepDraft() ? OWN_DRAFT : mapFragment(map)}`)}
      >
        {editedQuery ? t.use : t.start}
      </button>
    </section>
  );
}
