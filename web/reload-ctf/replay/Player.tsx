import { useSignal } from "@preact/signals";
import { Link, Pause, Play, StepBack, StepForward, Swords, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { Art } from "../board/Art.tsx";
import { practice, replay, rolling } from "../detours.ts";
import { IconButton } from "../IconButton.tsx";
import { PlayArea } from "../table/PlayArea.tsx";
import type { Reel } from "./reel.ts";
import { texts } from "./texts.ts";

/** The table keeps each move on the screen for as long as it needs, so this is only a breath between two. */
const BREATH_MS = 250;
/** Safari refuses to rewrite the address as fast as a scrubber moves. */
const ADDRESS_MS = 400;

/** A flag over the scrubber at each capture. */
function captureMarks({ moments }: Reel): JSX.Element[] {
  return moments.flatMap(({ version, events }, index) => {
    const capture = events.find((event) => event.type === "capture");
    if (!capture) return [];
    return (
      <span key={version} style={{ left: `${(100 * index) / (moments.length - 1)}%` }}>
        <Art of={`flag-${teamOf(capture.seat)}`} />
      </span>
    );
  });
}

/** The real table, over the controls of a tape player. Only a `finished` match can be practised, as that is analysis. */
export function Player({ reel, finished }: { reel: Reel; finished: boolean }): JSX.Element {
  const t = texts();
  const { id, version, view } = reel.match.snapshot.value;
  const [position, last] = [reel.position.value, reel.moments.length - 1];
  const settledAt = useSignal<number | null>(null);
  const sharing = useSignal(false);
  const playing = rolling.value;
  const settled = settledAt.value === version;
  const marks = useMemo(() => captureMarks(reel), [reel]);
  const when = view.result ? t.end : view.turn === 0 ? t.setUp : t.turn(view.turn);

  useEffect(() => {
    if (position === last) rolling.value = false;
    if (!playing || !settled) return;
    // A pause or a scrub can come before this effect is cleaned up.
    const breath = setTimeout(() => rolling.peek() && reel.step(), BREATH_MS);
    return () => clearTimeout(breath);
  }, [playing, settled, position, last, reel]);

  useEffect(() => {
    const noting = setTimeout(() => replay.note(version), ADDRESS_MS);
    return () => clearTimeout(noting);
  }, [version]);

  function playOrPause(): void {
    if (position === last) reel.jump(0);
    rolling.value = !rolling.value;
  }

  function playFromHere(): void {
    replay.note(version);
    practice.open(version);
  }

  const stopped = (then: () => void) => (): void => {
    rolling.value = false;
    then();
  };
  const share = (open: boolean) =>
    stopped(() => {
      sharing.value = open;
    });

  return (
    <div class="rl-replay">
      <PlayArea
        key={reel.cuts.value}
        match={reel.match}
        onSettled={(shown) => {
          settledAt.value = shown;
        }}
      />
      <section class="rl-replay-deck" aria-label={t.replay}>
        <p>
          <small>{t.replay}</small> {when}
        </p>
        <div class="rl-replay-tape">
          <div aria-hidden="true">{marks}</div>
          <input
            type="range"
            max={last}
            value={position}
            aria-label={t.moment}
            aria-valuetext={t.position(when, position, last)}
            onInput={({ currentTarget }) => stopped(() => reel.jump(currentTarget.valueAsNumber))()}
          />
        </div>
        <div class="rl-replay-keys">
          <IconButton of={X} label={t.leave} look="quiet" onPress={replay.leave} />
          <IconButton
            of={StepBack}
            label={t.back}
            repeats
            idle={position === 0}
            onPress={stopped(() => reel.jump(position - 1))}
          />
          <IconButton
            of={playing ? Pause : Play}
            label={playing ? t.pause : t.play}
            look="primary"
            onPress={playOrPause}
          />
          <IconButton
            of={StepForward}
            label={t.forward}
            repeats
            idle={position === last}
            onPress={stopped(settled ? reel.step : () => reel.jump(position + 1))}
          />
          {finished && <IconButton of={Swords} label={t.playFromHere} onPress={stopped(playFromHere)} />}
          <IconButton of={Link} label={t.share} look="quiet" onPress={share(true)} />
        </div>
      </section>
      {sharing.value && (
        <Dialog title={t.share} onClose={share(false)}>
          <div class="stack">
            <ShareLink path={`${matchPath(id)}?at=${version}`} label={t.share} />
            <p class="muted">{t.shareNote}</p>
          </div>
        </Dialog>
      )}
    </div>
  );
}
