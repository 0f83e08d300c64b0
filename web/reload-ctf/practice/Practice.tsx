import "./practice.css";
import { useSignal } from "@preact/signals";
import { RotateCcw, X } from "lucide";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { LEVEL_NAMES, sideName } from "../../../common/names.ts";
import { BOT_LEVELS, type BotLevel } from "../../../rules/game.ts";
import { isSeat, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Team, View } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language, localised } from "../../shell/language.ts";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import { practice } from "../detours.ts";
import { IconButton } from "../IconButton.tsx";
import { pastOf } from "../replay/reel.ts";
import { PlayArea } from "../table/PlayArea.tsx";
import type { Match } from "../table/types.ts";
import { spar } from "./sparring.ts";
import { texts } from "./texts.ts";

/** A player keeps their team. Anyone else, or someone who had both, takes the one that is to play. */
function teamFor(you: string[], { active }: View): Team {
  const [own, other] = new Set(you.filter(isSeat).map(teamOf));
  return own && !other ? own : teamOf(active ?? "red1");
}

function Sparring({ match, from }: { match: Match; from: View }): JSX.Element {
  const t = texts();
  const { you, seats } = match.snapshot.value;
  const team = teamFor(you, from);
  const level = useSignal<BotLevel>(seats.find(({ side, bot }) => side !== team && bot)?.bot ?? "normal");
  const tries = useSignal(0);
  const shown = useSignal(-1);
  const picker = useId();
  const key = `${level.value} ${tries.value}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each try is a new match.
  const local = useMemo(() => spar(from, team, level.peek()), [key]);
  const { version, view } = local.snapshot.value;
  const again = (): void => {
    tries.value++;
    shown.value = -1;
  };
  const winners = shown.value === version && view.result?.winners;
  const ending = winners && (
    <>
      <p class="rl-practice-result" role="status">
        {winners.length > 1 ? t.shared : winners.includes(team) ? t.won : t.lost}
      </p>
      <button type="button" class="button primary" onClick={again}>
        <Icon of={RotateCcw} /> {t.again}
      </button>
    </>
  );
  return (
    <div class="rl-practice">
      <section class="rl-practice-bar" aria-label={t.practice}>
        <IconButton of={X} label={t.leave} look="quiet" onPress={practice.leave} />
        <p>
          <small>{t.practice}</small> {t.from(from.turn, sideName(team, language.value))}
        </p>
        <label class="visually-hidden" for={picker}>
          {t.level}
        </label>
        <select
          id={picker}
          value={level.value}
          onChange={({ currentTarget }) => {
            level.value = currentTarget.value as BotLevel;
            again();
          }}
        >
          {BOT_LEVELS.map((id) => (
            <option key={id} value={id}>
              {localised(LEVEL_NAMES[id])}
            </option>
          ))}
        </select>
        <IconButton of={RotateCcw} label={t.restart} look="quiet" onPress={again} />
      </section>
      <PlayArea
        key={key}
        match={local}
        controls={ending || undefined}
        onSettled={(settled) => {
          shown.value = settled;
        }}
      />
    </div>
  );
}

/** Plays on from the version in the address. A moment of the set-up stands for the first turn, and the end for the last move. */
export function Practice({ match }: { match: Match }): JSX.Element {
  const past = useLoad(() => pastOf(match), [match]);
  const playable = past.value?.filter(({ view }) => view.turn > 0 && !view.result);
  const from = playable?.findLast(({ version }) => version <= (practice.at.peek() ?? 0)) ?? playable?.[0];
  if (from) return <Sparring match={match} from={from.view} />;
  return (
    <div class="stack rl-practice-wait">
      {playable ? <p>{texts().neverBegan}</p> : <Loading {...past} />}
      <button type="button" class="button" onClick={practice.leave}>
        {texts().leave}
      </button>
    </div>
  );
}
