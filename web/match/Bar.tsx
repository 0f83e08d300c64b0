import { useSignal } from "@preact/signals";
import { Menu as MenuIcon, MessageCircle, Volume2, VolumeX } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listingOf } from "../games.ts";
import { Icon } from "../shell/Icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { LanguageSwitch, Logo } from "../shell/Site.tsx";
import { muted, toggleMute } from "../shell/sound.ts";
import { recall, thisTab } from "../shell/storage.ts";
import { TroubleSign } from "../shell/TroubleSign.tsx";
import type { Connection } from "./connection/connection.ts";
import { type MatchTab, mayAskBack } from "./tab.ts";
import { texts } from "./texts.ts";

const Menu = lazy(async () => (await import("./menu/Menu.tsx")).Menu);

const Chat = lazy(async () => (await import("./chat/Chat.tsx")).Chat);
const AskBackDialog = lazy(async () => (await import("./returns/AskBack.tsx")).AskBackDialog);

/** It shows once there is somebody to talk to, and the chat's code comes once there is something for it to do. */
function ChatButton({ match }: { match: Connection }): JSX.Element | null {
  const t = texts();
  const [open, unread] = [useSignal<boolean | null>(null), useSignal(0)];
  const { seats, you, game } = match.snapshot.value;
  const hasOfficials = listingOf(game)?.officials;
  const hasCompany = seats.some(({ seat, name }) => name !== null && !you.includes(seat));
  if (!hasCompany && !match.feed.chat.value && (match.hosting || !hasOfficials)) return null;
  const isBusy = recall(`outbox:chat:${match.id}`) || thisTab.recall(`sharing:${match.id}`);
  const playsAndHosts = hasOfficials && match.hosting && you.length > 0;
  return (
    <>
      <button
        type="button"
        class="button quiet square chat-button"
        aria-label={unread.value > 0 ? t.unread(unread.value) : t.chat}
        onClick={() => {
          open.value = true;
        }}
      >
        <Icon of={MessageCircle} />
        {unread.value > 0 && <b>{Math.min(unread.value, 99)}</b>}
      </button>
      {Boolean(open.value !== null || match.feed.chat.value || isBusy || playsAndHosts) && (
        <Chat match={match} open={open} unread={unread} />
      )}
    </>
  );
}

function LostSeat({ tab, match }: { tab: MatchTab; match: Connection }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet lost-seat" onClick={() => setOpen(true)}>
        {texts().lostSeat}
      </button>
      {open && <AskBackDialog tab={tab} match={match} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The right-hand side of a match's bar. */
export function MatchTools({ tab }: { tab: MatchTab }): JSX.Element {
  const t = texts();
  const open = useSignal(false);
  const connection = tab.connection.value;
  // A host can still delete a match that will not open.
  const loaded = connection?.hosting || connection?.feed.mirror.snapshot.value ? connection : null;
  const snapshot = connection?.feed.mirror.snapshot.value;
  const page = snapshot && connection.hasChat ? connection : null;
  // A newcomer to an open lobby is here to sit down, so there the way back waits in the menu.
  const isJoinable = snapshot?.status === "lobby" && snapshot.seating === "open";
  const show = (shown: boolean) => (): void => {
    open.value = shown;
  };
  return (
    <div class="match-tools">
      <TroubleSign trouble={connection?.trouble.value} />
      {page?.token && <ChatButton key={page} match={page} />}
      {page && mayAskBack(tab) && !isJoinable && <LostSeat tab={tab} match={page} />}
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
