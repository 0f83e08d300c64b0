import type { JSX } from "preact";
import { LinkBox } from "../../common/LinkBox.tsx";
import { matchPath } from "../../common/links.ts";
import { NameField } from "../../common/NameField.tsx";
import { gameName, isOpenSeat, LEVEL_NAMES } from "../../common/names.ts";
import { BOT_LEVELS } from "../../rules/game.ts";
import { inLanguage } from "../../rules/text.ts";
import { DuelJoin, DuelTeams } from "./Duel.tsx";
import { InvitedSeats } from "./InvitedSeats.tsx";
import { OpenSeats } from "./OpenSeats.tsx";
import { isCrowded, type LobbyView, posts } from "./view.ts";

/** The button beside the name is the form's first, so Enter presses it: it seats a newcomer and only renames a player. */
function Seating(view: LobbyView): JSX.Element {
  const { snapshot, t } = view;
  const name = snapshot.seats.find(({ seat }) => snapshot.you.includes(seat))?.name;
  const full = !snapshot.seats.some((seat) => isOpenSeat(snapshot, seat));
  if (snapshot.duel && !name && !full) return <DuelJoin {...view} />;
  return (
    <form id="seats" class="stack" noValidate {...posts(view, "seats")}>
      <div class="lobby-name">
        <NameField id="name" label={t.yourName} value={name ?? undefined} />
        <button id="named" type="submit" class="button" disabled={!name && full} {...(name && posts(view, "name"))}>
          {name ? t.rename : t.join}
        </button>
      </div>
      {!(snapshot.duel && name) && <p class="muted">{name ? t.seated : full ? t.full : t.pickSeat}</p>}
      {snapshot.duel ? <DuelTeams {...view} /> : <OpenSeats {...view} />}
    </form>
  );
}

function Start(view: LobbyView): JSX.Element | null {
  const { snapshot, invitations, language, t } = view;
  const awaitsFriend = snapshot.duel && snapshot.seats.some((seat) => isOpenSeat(snapshot, seat));
  if (!invitations && awaitsFriend && !snapshot.startsAt) return null;
  if (!invitations) return <p class="lobby-start lobby-waiting">{snapshot.startsAt ? t.startsItself : t.waiting}</p>;
  const players = snapshot.seats.filter(({ side }) => side);
  const nobody = players.every(({ name }) => name === null);
  return (
    <form id="start" class="lobby-start stack" {...posts(view, "start")}>
      {/* Hidden rather than left out, so that the level chosen outlasts a moment with every seat taken. */}
      <fieldset id="levels" class="segments" hidden={players.every(({ name }) => name !== null)}>
        <legend>{t.botLevel}</legend>
        {BOT_LEVELS.map((level) => (
          <label key={level}>
            <input type="radio" name="bots" value={level} checked={level === "normal"} />
            {inLanguage(LEVEL_NAMES[level], language)}
          </label>
        ))}
      </fieldset>
      {snapshot.startsAt ? (
        <button type="button" class="button big" data-sheet="start">
          {t.startNow}
        </button>
      ) : (
        <button type="submit" class={nobody || awaitsFriend ? "button big" : "button primary big"}>
          {nobody ? t.startWatching : awaitsFriend ? t.duel.botsInstead : t.start}
        </button>
      )}
    </form>
  );
}

export function Lobby(view: LobbyView): JSX.Element {
  const { snapshot, invitations, language, t, origin } = view;
  const open = snapshot.seating === "open";
  const order = open && invitations ? "share-first" : !open && !invitations ? "waiting-first" : "";
  const [invite, inviteHow] = snapshot.duel ? [t.duel.invite, t.duel.inviteHow] : [t.invite, t.inviteHow];
  // The friend has come by that link, and has nobody to pass it on to.
  const shares = !snapshot.duel || invitations !== null;
  return (
    <div
      id="lobby"
      class={`lobby ${order} ${snapshot.duel ? "duel" : ""} ${isCrowded(snapshot) ? "crowded" : ""} ${shares ? "" : "narrow"}`}
    >
      <header class="lobby-title">
        <h1>{gameName(snapshot.game, language)}</h1>
        <p class="muted">{inLanguage(snapshot.title, language)}</p>
        {/* The page fills this in. */}
        <div id="heading" class="stack" hx-morph-skip />
      </header>
      <section class="lobby-seats stack">
        {open && <Seating {...view} />}
        <InvitedSeats {...view} />
      </section>
      <Start {...view} />
      {shares && (
        <section class="lobby-share panel stack">
          <h2>{open ? invite : t.watchLink}</h2>
          <p class="muted">{open ? inviteHow : t.watchHow}</p>
          <LinkBox url={origin + matchPath(snapshot.id)} label={t.matchLink} copy={t.copy} />
        </section>
      )}
    </div>
  );
}
