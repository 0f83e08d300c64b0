import "./stage.css";
import "./figures.css";
import { Clapperboard, GraduationCap, Hexagon } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { seatOf } from "../../../common/names.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import type { Action, Seat, View } from "../../../rules/reload-ctf/types.ts";
import type { MatchClient } from "../../match/client.ts";
import { PlayAgain } from "../../match/PlayAgain.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { review, watchFrom } from "../detours.ts";
import { pieceName, playerIn } from "../table/names.ts";
import { FameChart } from "./FameChart.tsx";
import { Cast, Highlights, Sources } from "./Figures.tsx";
import { nextLevel } from "./ladder.ts";
import { NextLevel } from "./NextLevel.tsx";
import { Stage, sideOf } from "./Stage.tsx";
import { fameByTurn, featsOf, highlightsOf, sourcesOf } from "./tally.ts";
import { texts } from "./texts.ts";

interface Props {
  match: MatchClient<View, Action, LogEvent>;
  /** Puts the finale aside, to show the board. */
  onClose?: () => void;
}

export function Result({ match, onClose }: Props): JSX.Element | null {
  const t = texts();
  const root = useRef<HTMLElement>(null);
  useEffect(() => root.current?.focus({ preventScroll: true }), []);
  const snapshot = match.snapshot.value;
  const { view, seats, you } = snapshot;
  if (!view.result) return null;

  const level = nextLevel(snapshot);
  const log = match.log.value;
  const highlights = highlightsOf(log);
  const playerOf = (seat: Seat): string => playerIn(seats, seat);
  // The table told of each piece by its character's name.
  const characterOf = (seat: Seat): string => {
    const [piece, { name, botName }] = [pieceName(view, seats, seat), seatOf(snapshot, seat)];
    const player = name ?? botName;
    return player && player !== piece ? `${player} (${piece})` : piece;
  };

  return (
    <section ref={root} class="rl-finale" aria-label={t.result} tabIndex={-1}>
      <Stage view={view} result={view.result} side={sideOf(you)} nameOf={playerOf} />
      <div class="rl-finale-next">
        {level && <NextLevel snapshot={snapshot} level={level} />}
        <PlayAgain match={match} secondary={level !== undefined} />
        <div class="row">
          <button type="button" class="button" onClick={() => review.open(0)}>
            <Icon of={GraduationCap} /> {t.review}
          </button>
          <button type="button" class="button quiet" onClick={() => watchFrom(0)}>
            <Icon of={Clapperboard} /> {t.watchReplay}
          </button>
          {onClose && (
            <button type="button" class="button quiet" onClick={onClose}>
              <Icon of={Hexagon} /> {t.seeBoard}
            </button>
          )}
        </div>
      </div>
      <div class="rl-finale-figures">
        <div class="panel stack">
          <h3>{t.overTime}</h3>
          <FameChart turns={fameByTurn(log)} highlights={highlights} superstar={view.superstar} />
        </div>
        <div class="panel stack">
          <h3>{t.bySource}</h3>
          <Sources sources={sourcesOf(view)} />
        </div>
        <div class="panel stack">
          <h3>{t.cast}</h3>
          <Cast feats={featsOf(log)} nameOf={characterOf} />
        </div>
        {highlights.length > 0 && (
          <div class="panel stack">
            <h3>{t.highlights}</h3>
            <Highlights highlights={highlights} nameOf={characterOf} />
          </div>
        )}
      </div>
    </section>
  );
}
