import type { JSX } from "preact";
import { LinkBox } from "../../common/LinkBox.tsx";
import { matchPath } from "../../common/links.ts";
import { gameName, LEVEL_NAMES, teamOfSeat } from "../../common/names.ts";
import { BOT_LEVELS } from "../../rules/game.ts";
import { inLanguage } from "../../rules/text.ts";
import { InvitedSeats } from "./InvitedSeats.tsx";
import { OpenSeats } from "./OpenSeats.tsx";
import { posts, type Scene } from "./scene.ts";

function Start(scene: Scene): JSX.Element {
  const { snapshot, invitations, language, t } = scene;
  if (!invitations) return <p class="lobby-start lobby-waiting">{t.waiting}</p>;
  const players = snapshot.seats.filter(({ seat }) => teamOfSeat(seat));
  const nobody = players.every(({ name }) => name === null);
  return (
    <form id="start" class="lobby-start stack" {...posts(scene, "start")}>
      {players.some(({ name }) => name === null) && (
        <fieldset id={`levels-${language}`} class="segments" hx-morph-skip>
          <legend>{t.botLevel}</legend>
          {BOT_LEVELS.map((level) => (
            <label key={level}>
              <input type="radio" name="bots" value={level} checked={level === "normal"} />
              {inLanguage(LEVEL_NAMES[level], language)}
            </label>
          ))}
        </fieldset>
      )}
      <button type="submit" class={nobody ? "button big" : "button primary big"}>
        {nobody ? t.startWatching : t.start}
      </button>
    </form>
  );
}

export function Lobby(scene: Scene): JSX.Element {
  const { snapshot, invitations, language, t, origin } = scene;
  const open = snapshot.seating === "open";
  return (
    <div class={`lobby ${open && invitations ? "share-first" : ""}`}>
      <header class="lobby-title">
        <h1>{gameName(snapshot.game, language)}</h1>
        <p class="muted">{inLanguage(snapshot.title, language)}</p>
      </header>
      <section class="lobby-seats stack">
        {open && <OpenSeats {...scene} />}
        <InvitedSeats {...scene} />
      </section>
      <Start {...scene} />
      <section class="lobby-share panel stack">
        <h2>{open ? t.invite : t.watchLink}</h2>
        <p class="muted">{open ? t.inviteHow : t.watchHow}</p>
        <LinkBox url={origin + matchPath(snapshot.id)} label={t.matchLink} copy={t.copy} />
      </section>
    </div>
  );
}
