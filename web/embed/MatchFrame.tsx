import "./frame.css";
import "./scoreboard.css";
import { ExternalLink } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { NoMatch } from "../../common/Scoreboard.tsx";
import { listingOf } from "../games.ts";
import { MatchTools } from "../match/Bar.tsx";
import { KeyDialogs } from "../match/KeyDialogs.tsx";
import { Room } from "../match/Room.tsx";
import { MatchTab } from "../match/tab.ts";
import { siteName } from "../shell/brand.tsx";
import { Icon } from "../shell/Icon.tsx";
import { language } from "../shell/language.ts";
import { Logo } from "../shell/Site.tsx";
import { remember } from "../shell/storage.ts";
import { dressFrame, look, reportHeight, sandboxed, tellParent } from "./frame.ts";
import { texts } from "./texts.ts";
import { WaitingRoom } from "./WaitingRoom.tsx";
import { attend, holdsKeys } from "./watching.ts";

const query = new URLSearchParams(location.search);
const [, , id = ""] = location.pathname.split("/");
const watchOnly = query.has("watch") || query.get("screen") === "big";
const tab = new MatchTab(id, watchOnly);
/** The game whose Play button led here. It stays in the address of a rematch, which so becomes the match to go back to. */
const played = query.get("play");

if (played) remember(`embedded:${played}`, id);
dressFrame();
attend(tab);

/** A new tab does not share the frame's storage, so the keys travel in the link's fragment. */
function OwnTab(): JSX.Element {
  const address = new URL(matchPath(id, tab.connection.value?.keys), location.href);
  address.searchParams.set("lang", language.value);
  return (
    <a class="button quiet own-tab" href={address.href} target="_blank" rel="noopener" title={texts().ownTab}>
      <Icon of={ExternalLink} /> <span>{texts().ownTab}</span>
    </a>
  );
}

/** A sandbox opens no tabs, so the address is there to be copied. */
function Address(): JSX.Element {
  return (
    <p class="embed-address embed-foot">
      {texts().playAt} <b>{(location.origin + matchPath(id)).replace("https://", "")}</b>
    </p>
  );
}

function backToPlay(): void {
  query.delete("play");
  location.replace(`/embed/play/${encodeURIComponent(played ?? "")}?${query}`);
}

/** For a visitor who began at a Play button, "New match" leads back to it instead of out of the frame. */
function catchNewMatch(event: Event): void {
  if (!played || !(event.target as Element).closest('.play-again a[href="/"]')) return;
  event.preventDefault();
  backToPlay();
}

export default function MatchFrame(): JSX.Element {
  const match = tab.connection.value;
  const snapshot = match?.feed.mirror.snapshot.value;
  const gone = tab.gone.value;
  const flows = gone || snapshot?.status === "lobby";
  const theme = look.theme ?? listingOf(snapshot?.game ?? "")?.theme;
  const known = gone || Boolean(snapshot);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => {
    if (flows) return reportHeight();
    if (known) tellParent({ bandeira: "height", height: null });
  }, [flows, known]);
  if (gone) {
    return (
      <main>
        <NoMatch site={siteName} language={language.value} />
        {played && (
          <p class="embed-again">
            <button type="button" class="button primary big" onClick={backToPlay}>
              {texts().playAnother}
            </button>
          </p>
        )}
      </main>
    );
  }
  return (
    <div class={`embed ${flows ? "flows" : "fills"} ${sandboxed ? "sandboxed" : ""}`} onClickCapture={catchNewMatch}>
      <header class="bar match-bar">
        <Logo />
        {!sandboxed && <OwnTab />}
        <MatchTools tab={tab} />
      </header>
      {match && flows && !holdsKeys(tab) ? (
        <WaitingRoom tab={tab} match={match} mayJoin={!watchOnly && !sandboxed} />
      ) : (
        <Room tab={tab} themed={false} />
      )}
      {sandboxed && <Address />}
      <KeyDialogs tab={tab} />
    </div>
  );
}
