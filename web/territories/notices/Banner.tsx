import { ChevronDown, ChevronUp } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import { Countdown, timeLeft } from "../Countdown.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { type Cue, cue } from "./cues.ts";

export interface Notice {
  id: string;
  picture: JSX.Element;
  title: string;
  detail?: string;
  until?: number | null;
  /** Rung when the banner appears or its detail changes, and once more as its time runs out. */
  ring?: Cue;
  button?: ComponentChildren;
}

/** False or empty for one that does not apply just now. */
export type MaybeNotice = Notice | false | null | undefined;

const LAST_CALL_MS = 15_000;

function Banner({ race, picture, title, detail, until, ring, button }: Notice & { race: Race }): JSX.Element {
  const lastCall = until ? timeLeft(race, until) < LAST_CALL_MS : false;
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ring) return;
    cue(ring);
    banner.current?.scrollIntoView({ block: "nearest" });
  }, [ring, detail, lastCall]);
  return (
    <div ref={banner} class={`tr-banner ${ring ?? ""}`}>
      {picture}
      <p role={ring ? "alert" : "status"}>
        <strong>{title}</strong> {detail}
      </p>
      <div class="tr-banner-act">
        {until && <Countdown race={race} until={until} />}
        {button}
      </div>
    </div>
  );
}

/** The most urgent comes first. A player's small phone shows that one, and folds the others into a line. */
export function Banners({ race, notices }: { race: Race; notices: MaybeNotice[] }): JSX.Element {
  const t = texts().alert;
  const [unfolded, setUnfolded] = useState(false);
  const shown = notices.filter((notice): notice is Notice => Boolean(notice));
  const others = shown.slice(1).map(({ title }) => title);
  useEffect(() => {
    if (others.length === 0) setUnfolded(false);
  }, [others.length]);
  return (
    <div class={`tr-alerts ${unfolded ? "" : "folded"}`}>
      {shown.map((notice) => (
        <Banner key={notice.id} race={race} {...notice} />
      ))}
      {others.length > 0 && (
        <button type="button" class="tr-fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <span>{unfolded ? t.fold : `${t.more(others.length)}: ${others.join(" · ")}`}</span>
          <Icon of={unfolded ? ChevronUp : ChevronDown} />
        </button>
      )}
    </div>
  );
}
