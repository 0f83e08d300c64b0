import "./print.css";
import { Printer } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keysIn, matchPath } from "../../../../common/links.ts";
import { sideName } from "../../../../common/names.ts";
import { teamsOf } from "../../../../rules/territories/teams.ts";
import type { Setup } from "../../../../rules/territories/types.ts";
import { privatePath } from "../../../../wire/event.ts";
import type { Snapshot } from "../../../../wire/snapshot.ts";
import { call } from "../../../shell/api.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { keptEvent } from "../../../shell/keyring.ts";
import { language } from "../../../shell/language.ts";
import { hostTokenOf, invitations } from "../../../shell/matches.ts";
import { explain } from "../../../shell/problems.ts";
import { Site } from "../../../shell/Site.tsx";
import { Loading, useLoad } from "../../../shell/useLoad.tsx";
import { setupOf } from "../hosted.ts";
import { Places, Posters, Rules, type Ticket, Tickets } from "./Sheets.tsx";
import { texts } from "./texts.ts";

interface Contents {
  id: string;
  setup: Setup;
  back: string;
  /** An event's teams get their links from its own cards. */
  seating?: Seating;
}

interface Seating {
  snapshot: Snapshot;
  tokens: Record<string, string>;
}

async function gatherMatch(id: string): Promise<Contents | null> {
  const hostToken = hostTokenOf(id);
  if (!hostToken) return null;
  const [snapshot, setup, tokens] = await Promise.all([
    call<Snapshot>(`/api/matches/${encodeURIComponent(id)}`, { token: hostToken }),
    setupOf(id),
    invitations(encodeURIComponent(id), hostToken),
  ]);
  if (snapshot.game !== "territories") return null;
  return { id, setup, back: matchPath(id) + location.hash, seating: { snapshot, tokens } };
}

async function gatherEvent(id: string): Promise<Contents | null> {
  const token = keysIn(location.hash).host || keptEvent(id).organiser;
  if (!token) return null;
  const setup = await call<Setup>(`/api/events/${encodeURIComponent(id)}/options`, { token });
  return setup.board ? { id, setup, back: privatePath(id, "organiser", token) } : null;
}

/** Null unless this browser runs the Territories match or event named by `?match=ID` or `?event=ID`. */
function gather(): Promise<Contents | null> {
  const query = new URLSearchParams(location.search);
  const event = query.get("event");
  return event ? gatherEvent(event) : gatherMatch(query.get("match") ?? "");
}

function ticketsOf({ snapshot: { id, seats, seating }, tokens }: Seating, setup: Setup): Ticket[] {
  return teamsOf(setup).map((team) => {
    const taken = seats.find(({ seat }) => seat === team)?.name;
    // With open seating, the public link is how a team takes its free seat.
    const path = tokens[team] || (seating === "open" && !taken) ? matchPath(id, { token: tokens[team] }) : null;
    return { team, name: taken ?? sideName(team, language.value), url: path && new URL(path, location.href).href };
  });
}

function Pack({ contents }: { contents: Contents }): JSX.Element {
  const t = texts();
  const { id, setup, back, seating } = contents;
  const [lists, setLists] = useState({ withChallenges: true, withAnswers: false });
  const offered = setup.board.territories.some(({ answers, hint }) => answers?.length || hint)
    ? (["withChallenges", "withAnswers"] as const)
    : (["withChallenges"] as const);
  return (
    <>
      <div class="stack or-unprinted">
        <p class="muted">{seating ? t.about : t.aboutEvent}</p>
        {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <p class="panel">{t.local}</p>}
        <div class="row">
          <button type="button" class="button primary big" onClick={() => print()}>
            <Icon of={Printer} />
            {t.print}
          </button>
          {offered.map((list) => (
            <label key={list} class="button quiet">
              <input
                type="checkbox"
                checked={lists[list]}
                onChange={() => setLists({ ...lists, [list]: !lists[list] })}
              />
              {t[list]}
            </label>
          ))}
          <a class="button" href={back}>
            {seating ? t.back : t.backToEvent}
          </a>
        </div>
      </div>
      {seating && <Tickets tickets={ticketsOf(seating, setup)} board={setup.board} plans={seating.snapshot} />}
      <Rules setup={setup} />
      <Places board={setup.board} {...lists} />
      <Posters board={setup.board} match={id} />
    </>
  );
}

export default function PrintPage(): JSX.Element {
  const t = texts();
  const { value: contents, trouble, refused } = useLoad(gather, []);
  return (
    <Site title={t.title} class="or-pack">
      <h1 class="or-unprinted">{t.title}</h1>
      {contents && <Pack contents={contents} />}
      {trouble && <Loading trouble={trouble} />}
      {(contents === null || refused !== undefined) && (
        <div class="panel stack">
          <p role="alert">{refused ? explain(refused) : t.hostOnly}</p>
          <a class="button primary" href="/territories/new">
            {t.organise}
          </a>
        </div>
      )}
    </Site>
  );
}
