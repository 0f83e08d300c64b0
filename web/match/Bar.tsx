import { useSignal } from "@preact/signals";
import { Menu as MenuIcon, Volume2, VolumeX } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../shell/Icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { LanguageSwitch, Logo } from "../shell/Site.tsx";
import { muted, toggleMute } from "../shell/sound.ts";
import { TroubleSign } from "../shell/TroubleSign.tsx";
import type { MatchTab } from "./tab.ts";
import { texts } from "./texts.ts";

const Menu = lazy(async () => (await import("./menu/Menu.tsx")).Menu);

/** The right-hand side of a match's bar. */
export function MatchTools({ tab }: { tab: MatchTab }): JSX.Element {
  const t = texts();
  const open = useSignal(false);
  const connection = tab.connection.value;
  // A host can still delete a match that will not open.
  const loaded = connection?.hosting || connection?.feed.mirror.snapshot.value ? connection : null;
  const show = (shown: boolean) => (): void => {
    open.value = shown;
  };
  return (
    <div class="match-tools">
      <TroubleSign trouble={connection?.trouble.value} />
      <LanguageSwitch />
      <button
        type="button"
        class="button quiet square"
        aria-label={t.mute}
        aria-pressed={muted.value}
        onClick={toggleMute}
      >
        <Icon of={muted.value ? VolumeX : Volume2} />
      </button>
      <button type="button" class="button quiet square" aria-label={t.menu} disabled={!loaded} onClick={show(true)}>
        <Icon of={MenuIcon} />
      </button>
      {open.value && loaded && <Menu tab={tab} match={loaded} onClose={show(false)} />}
    </div>
  );
}

export function Bar({ tab }: { tab: MatchTab }): JSX.Element {
  return (
    <header class="bar match-bar">
      <Logo />
      <MatchTools tab={tab} />
    </header>
  );
}
