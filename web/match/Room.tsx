import "./match.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listingOf } from "../games.ts";
import type { Listing } from "../listing.ts";
import { MATCH_PAGE } from "../offline/build.ts";
import { withTexts } from "../shell/lazy.tsx";
import { useNotices } from "../shell/notices/useNotices.ts";
import { keepForOffline } from "../shell/offline.ts";
import { fetchView } from "../shell/scripts.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { recipientOf, useAttention } from "./attention.ts";
import type { Connection } from "./connection/connection.ts";
import type { Game } from "./connection/requests.ts";
import { Notices } from "./Notices.tsx";
import { FloatingOutbox } from "./Outbox.tsx";
import { useRematch } from "./rematch.ts";
import type { MatchTab } from "./tab.ts";

/** It is the whole page, so on a slow network something has to stand in for it. */
function Lobby(props: { tab: MatchTab; match: Connection; onDrawn(): void }): JSX.Element {
  const loading = useLoad(() => withTexts(import("./lobby/Lobby.tsx")), []);
  return loading.value ? <loading.value.Lobby {...props} /> : <Loading {...loading} />;
}

interface Props {
  tab: MatchTab;
  /** The page takes on the game's own theme. An embed may have been given another. */
  themed: boolean;
}

function Playing({ match, game, from }: { match: Connection; game: Game; from?: number }): JSX.Element {
  const snapshot = match.snapshot.value;
  const needed = snapshot.awaited.length > 0;
  useAttention(snapshot.game, needed);
  // A long lobby may have been scrolled to its Start button.
  useLayoutEffect(() => {
    if (from !== undefined) scrollTo(0, 0);
  }, [from]);
  return (
    <>
      <Notices match={match} needed={needed} />
      <game.Screen match={match} from={from} />
    </>
  );
}

const screenOf = ({ id, screen }: Listing): ReturnType<Listing["screen"]> => withTexts(fetchView(id).then(screen));

/** The lobby or the game's screen. The game loads while people take seats, and the offline copy after the game. */
function Stage({ tab, themed, match }: Props & { match: Connection }): JSX.Element {
  const { game: id, status, version } = match.snapshot.value;
  const listing = listingOf(id);
  const inLobby = useRef<number | undefined>(undefined);
  if (status === "lobby") inLobby.current = version;
  useRematch(match);
  useNotices(recipientOf(match));
  useLayoutEffect(() => {
    if (themed && listing) document.documentElement.dataset.theme = listing.theme;
  }, [themed, listing]);
  const [lobbyDrawn, setLobbyDrawn] = useState(false);
  const wanted = status !== "lobby" || lobbyDrawn ? listing : undefined;
  const loading = useLoad(async () => wanted && screenOf(wanted), [wanted]);
  const game = loading.value?.default as Game | undefined;
  useEffect(() => {
    if (listing && game) keepForOffline(MATCH_PAGE, listing.id, listing.rules, "/");
  }, [listing, game]);
  useLayoutEffect(() => {
    match.game.value = game ?? null;
  }, [match, game]);
  if (status === "lobby") return <Lobby tab={tab} match={match} onDrawn={() => setLobbyDrawn(true)} />;
  return game ? <Playing key={match} match={match} game={game} from={inLobby.current} /> : <Loading {...loading} />;
}

export function Room(props: Props): JSX.Element {
  const match = props.tab.connection.value;
  const { inPage } = props.tab;
  // The game's script can run while a link's key is being checked. `Stage` asks again, and deals with a failure.
  useLayoutEffect(() => {
    const listing = inPage && inPage.status !== "lobby" && listingOf(inPage.game);
    if (listing) screenOf(listing).catch(() => {});
  }, [inPage]);
  // A change of keys makes a new connection, and the old one's screen stays up until that has its first snapshot.
  const shown = useMemo((): { match: Connection | null } => ({ match: null }), []);
  if (match?.feed.mirror.snapshot.value) shown.match = match;
  return (
    <main class="match">
      {shown.match ? <Stage {...props} match={shown.match} /> : <Loading trouble={match?.trouble.value} />}
      {shown.match && <FloatingOutbox match={shown.match} />}
    </main>
  );
}
