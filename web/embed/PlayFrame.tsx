import "./frame.css";
import "./play.css";
import { useSignal } from "@preact/signals";
import { Play } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { gameName } from "../../common/names.ts";
import { listingOf } from "../games.ts";
import type { Listing } from "../listing.ts";
import { PosterBox } from "../PosterBox.tsx";
import { Icon } from "../shell/Icon.tsx";
import { keepKeys, matchSummary } from "../shell/keyring.ts";
import { language, localised } from "../shell/language.ts";
import { createAgainstBots, createMatch, type Made, refreshSummary } from "../shell/matches.ts";
import { preloaded } from "../shell/preload.ts";
import { showProblem } from "../shell/problems.ts";
import { recall } from "../shell/storage.ts";
import { useLoad } from "../shell/useLoad.tsx";
import { useIntro } from "../useIntro.tsx";
import { dressFrame, look, reportHeight, sandboxed } from "./frame.ts";
import { texts } from "./texts.ts";

const listing = listingOf(location.pathname.split("/")[3] ?? "");
const poster = listing && preloaded(listing.poster);

dressFrame();
if (listing && !look.theme) document.documentElement.dataset.theme = listing.theme;

/** Turns the frame into the match. Where the browser stores nothing, the keys travel in the frame's address. */
function enter(game: string, { id, keys }: Made): void {
  const address = new URL(matchPath(id, keepKeys(id, keys) ? {} : keys), location.href);
  address.pathname = `/embed/${id}`;
  address.search = location.search;
  address.searchParams.set("play", game);
  // Replacing leaves the Back button to the page around the frame.
  location.replace(address);
}

/** A game whose friends would begin on an organiser's page is played here on the board that needs no organising. */
function Choices({ id: game, alone, friends }: Listing): JSX.Element {
  const t = texts();
  const busy = useSignal(false);
  /** The new match that was asked for, while the visitor is asked whether to give up the old one. */
  const wanted = useSignal<(() => Promise<Made>) | null>(null);
  const [introduce, card] = useIntro(alone);
  const last = recall<string>(`embedded:${game}`) ?? "";
  const isUnfinished = (): boolean => ![undefined, "finished"].includes(matchSummary(last)?.status);
  useLoad(async () => isUnfinished() && refreshSummary(last), [last]);
  const unfinished = isUnfinished();
  async function start(make: () => Promise<Made>): Promise<void> {
    busy.value = true;
    try {
      enter(game, await make());
    } catch (problem) {
      showProblem(problem);
      busy.value = false;
    }
  }
  const offer = (make: () => Promise<Made>) => (): void => {
    if (unfinished) wanted.value = make;
    else start(make);
  };
  const button = (key: string, label: JSX.Element | string, press: () => void, primary = false): JSX.Element => (
    <button
      key={key}
      type="button"
      class={primary ? "button big primary" : "button big"}
      disabled={busy.value}
      onClick={press}
    >
      {label}
    </button>
  );
  const resume = unfinished && button("resume", t.resume, () => enter(game, { id: last, keys: {} }), true);
  const asked = wanted.value;
  if (asked && unfinished) {
    return (
      <>
        <p role="alert">{t.replaceSure}</p>
        <div class="play-choices">
          {resume}
          {button("replace", t.startAnother, () => start(asked))}
        </div>
      </>
    );
  }
  return (
    <div class="play-choices">
      {card}
      {resume}
      {button(
        "play",
        <>
          <Icon of={Play} /> {t.play}
        </>,
        () =>
          introduce(
            alone.options,
            offer(() =>
              createAgainstBots({ game, options: alone.options }, alone.seats, alone.levels ? "easy" : "normal"),
            ),
          ),
        !unfinished,
      )}
      {!sandboxed &&
        button(
          "friends",
          t.withFriends,
          offer(() => createMatch({ game, options: friends.path ? alone.options : friends.options })),
        )}
    </div>
  );
}

/** A game's poster, where each visitor starts a match of their own. */
export default function PlayFrame(): JSX.Element | null {
  const t = texts();
  useLayoutEffect(reportHeight, []);
  if (!listing) return null;
  return (
    <main class="play-frame">
      <PosterBox of={poster?.().Poster} crop />
      <div class="stack">
        <h1>{gameName(listing.id, language.value)}</h1>
        <p>{localised(listing.pitch)}</p>
        <Choices {...listing} />
        <p class="muted">
          {t.noAccount} {sandboxed ? <b>{location.host}</b> : <a href={listing.rules}>{t.rules}</a>}
        </p>
      </div>
    </main>
  );
}
