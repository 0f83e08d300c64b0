import "./print.css";
import { Printer } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { matchPath } from "../../../../common/links.ts";
import { sideName } from "../../../../common/names.ts";
import { teamsOf } from "../../../../rules/territories/teams.ts";
import type { Setup } from "../../../../rules/territories/types.ts";
import type { Snapshot } from "../../../../wire/snapshot.ts";
import { call } from "../../../shell/api.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { language } from "../../../shell/language.ts";
import { hostTokenOf, invitations } from "../../../shell/matches.ts";
import { explain } from "../../../shell/problems.ts";
import { Site } from "../../../shell/Site.tsx";
import { Loading, useLoad } from "../../../shell/useLoad.tsx";
import { setupOf } from "../hosted.ts";
import { Places, Posters, Rules, type Ticket, Tickets } from "./Sheets.tsx";
import { texts } from "./texts.ts";

interface Contents {
  snapshot: Snapshot;
  setup: Setup;
  tokens: Record<string, string>;
}

/** Null unless this browser hosts the Territories match named by `?match=ID`. */
async function gather(): Promise<Contents | null> {
  const id = new URLSearchParams(location.search).get("match") ?? "";
  const hostToken = hostTokenOf(id);
  if (!hostToken) return null;
  const [snapshot, setup, tokens] = await Promise.all([
    call<Snapshot>(`/api/matches/${encodeURIComponent(id)}`, { token: hostToken }),
    setupOf(id),
    invitations(encodeURIComponent(id), hostToken),
  ]);
  return snapshot.game === "territories" ? { snapshot, setup, tokens } : null;
}

function ticketsOf({ snapshot: { id, seats, seating }, setup, tokens }: Contents): Ticket[] {
  return teamsOf(setup).map((team) => {
    const taken = seats.find(({ seat }) => seat === team)?.name;
    // With open seating, the public link is how a team takes its free seat.
    const path = tokens[team] || (seating === "open" && !taken) ? matchPath(id, { token: tokens[team] }) : null;
    return { team, name: taken ?? sideName(team, language.value), url: path && new URL(path, location.href).href };
  });
}

function Pack({ contents }: { contents: Contents }): JSX.Element {
  const t = texts();
  const { setup, snapshot } = contents;
  const [lists, setLists] = useState({ withChallenges: true, withAnswers: false });
  const offered = setup.board.territories.some(({ answers, hint }) => answers?.length || hint)
    ? (["withChallenges", "withAnswers"] as const)
    : (["withChallenges"] as const);
  return (
    <>
      <div class="stack or-unprinted">
        <p class="muted">{t.about}</p>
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
          <a class="button" href={matchPath(snapshot.id) + location.hash}>
            {t.back}
          </a>
        </div>
      </div>
      <Tickets tickets={ticketsOf(contents)} board={setup.board} plans={snapshot} />
      <Rules setup={setup} />
      <Places board={setup.board} {...lists} />
      <Posters board={setup.board} match={snapshot.id} />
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
