import "./match.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { listingOf } from "../games.ts";
import type { GameScreen } from "../listing.ts";
import { keepForOffline } from "../offline/register.ts";
import { lazy, withTexts } from "../shell/lazy.tsx";
import { texts as shellTexts } from "../shell/texts/index.ts";
import { useAttention } from "./attention.ts";
import type { Connection } from "./connection/connection.ts";
import { Notices } from "./Notices.tsx";
import { useRematch } from "./rematch.ts";
import type { Sitting } from "./sitting.ts";
import { texts } from "./texts/index.ts";

const Lobby = lazy(async () => (await import("./lobby/Lobby.tsx")).Lobby);

interface Props {
  sitting: Sitting;
  /** The page takes on the game's own theme. An embed may have been given another. */
  themed: boolean;
}

function Waiting({ text }: { text: string }): JSX.Element {
  return <p class="match-waiting">{text}</p>;
}

function Playing({ match, game, from }: { match: Connection; game: GameScreen; from?: number }): JSX.Element {
  const snapshot = match.snapshot.value;
  const needed = snapshot.status === "playing" && game.needsYou(snapshot);
  useAttention(snapshot.game, needed);
  return (
    <>
      <Notices match={match} needed={needed} />
      <game.Screen match={match} from={from} />
    </>
  );
}

/** The lobby or the game's screen. The game loads while people are still taking seats. */
function Stage({ sitting, themed, match }: Props & { match: Connection }): JSX.Element {
  const { game: id, status, version } = match.snapshot.value;
  const listing = listingOf(id);
  const game = useSignal<GameScreen | "missing" | null>(null);
  const inLobby = useRef<number | undefined>(undefined);
  if (status === "lobby") inLobby.current = version;
  useRematch(match);
  useLayoutEffect(() => {
    if (themed && listing) document.documentElement.dataset.theme = listing.theme;
  }, [themed, listing]);
  useEffect(() => {
    if (!listing) return;
    if (listing.offline) keepForOffline();
    withTexts(listing.screen()).then(
      (module) => {
        game.value = module.default as GameScreen;
        match.refusal = game.value.refusal;
      },
      () => {
        game.value = "missing";
      },
    );
  }, [listing, match, game]);
  if (status === "lobby") return <Lobby sitting={sitting} match={match} />;
  if (game.value === "missing") return <Waiting text={shellTexts().partMissing} />;
  return game.value ? (
    <Playing key={match} match={match} game={game.value} from={inLobby.current} />
  ) : (
    <Waiting text={texts().loading} />
  );
}

export function Room(props: Props): JSX.Element {
  const match = props.sitting.connection.value;
  // A change of keys makes a new connection, and the old one's screen stays up until that has its first snapshot.
  const shown = useMemo((): { match: Connection | null } => ({ match: null }), []);
  if (match?.feed.mirror.snapshot.value) shown.match = match;
  return (
    <main class="match">
      {shown.match ? (
        <Stage {...props} match={shown.match} />
      ) : (
        <Waiting text={match?.link.value === "offline" ? texts().stillTrying : texts().loading} />
      )}
    </main>
  );
}
