import type { Signal } from "@preact/signals";
import { FastForward, Users } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { texts } from "../texts/table.ts";
import type { Part } from "./controls.ts";
import { Status } from "./Status.tsx";

interface Props extends Part {
  /** Whether the characters, and on a wide table the log, are shown. */
  cast: Signal<boolean>;
  /** Stands in for Skip. */
  children?: ComponentChildren;
}

/** What a watcher has in place of a player's dice and buttons. */
export function Commentary({ table, cast, children }: Props): JSX.Element {
  const t = texts();
  const { playing, skip } = table.playback;
  return (
    <>
      <Status table={table}>
        <button
          type="button"
          class="button quiet square"
          aria-label={t.cast}
          title={t.cast}
          aria-pressed={cast.value}
          onClick={() => {
            cast.value = !cast.value;
          }}
        >
          <Icon of={Users} />
        </button>
      </Status>
      <div class="rl-remote">
        {children ||
          (playing.value && (
            <button type="button" class="button" data-spot="skip" onClick={skip}>
              <Icon of={FastForward} /> <span>{t.skip}</span>
            </button>
          ))}
      </div>
    </>
  );
}
