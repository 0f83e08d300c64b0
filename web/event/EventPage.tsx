import { listingOf } from "../games.ts";
import { useLook } from "./look.ts";
import { SignUp } from "./SignUp.tsx";
import "./event.css";
import { Download, Presentation, Settings, Share2, Users } from "lucide";
import type { ComponentProps, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type EventSnapshot, eventPath, privatePath } from "../../wire/event.ts";
import { call } from "../shell/api.ts";
import DeadLink from "../shell/DeadLink.tsx";
import { Dialog } from "../shell/Dialog.tsx";
import { Icon } from "../shell/Icon.tsx";
import { forgetEvent, keepEvent, keptEvent } from "../shell/keyring.ts";
import { language } from "../shell/language.ts";
import { lazy } from "../shell/lazy.tsx";
import { OutboxList } from "../shell/OutboxList.tsx";
import { ShareLink } from "../shell/ShareLink.tsx";
import { Site } from "../shell/Site.tsx";
import { longDate } from "../shell/time.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { Admitted, Refusal } from "./Admitted.tsx";
import { Heading, Overview } from "./board/Overview.tsx";
import type { EventFeed } from "./feed.ts";
import { Projector } from "./Projector.tsx";
import { TeamPanel } from "./TeamPanel.tsx";
import { texts } from "./texts.ts";
import { useEvent } from "./useEvent.ts";

const Organiser = lazy(async () => (await import("./organiser/Organiser.tsx")).Organiser);
const Referee = lazy(async () => (await import("./Referee.tsx")).Referee);

interface Props {
  feed: EventFeed;
  event: EventSnapshot;
}

/** It asks about its token again when the team's link is replaced. */
function OwnTeam(props: ComponentProps<typeof TeamPanel>): JSX.Element {
  const { feed, event, team, token } = props;
  const replaced = event.teams[team]?.replaced;
  const [first] = useState(replaced);
  const { refused } = useLoad(async () => replaced !== first && call(`${feed.path}/team`, { token }), [replaced]);
  return (
    <>
      {refused ? <Refusal problem={refused} as="team" /> : <TeamPanel {...props} />}
      <Overview view={{ event, team }} />
    </>
  );
}

function TeamView({ feed, event }: Props): JSX.Element {
  return (
    <Admitted event={event} as="team" otherwise={<Overview view={{ event }} />}>
      {(token, grant) => <OwnTeam key={token} feed={feed} event={event} token={token} {...grant} />}
    </Admitted>
  );
}

function Tools({ id, role }: { id: string; role?: string }): JSX.Element {
  const t = texts();
  const [sharing, setSharing] = useState(false);
  const kept = keptEvent(id);
  return (
    <div class="row">
      {kept.team && !role && (
        <a class="button primary" href={privatePath(id, "team", kept.team)}>
          <Icon of={Users} /> {t.yourTeam}
        </a>
      )}
      {kept.organiser && role !== "organiser" && (
        <a class="button" href={privatePath(id, "organiser")}>
          <Icon of={Settings} /> {t.organise}
        </a>
      )}
      <button type="button" class="button" onClick={() => setSharing(true)}>
        <Icon of={Share2} /> {t.share}
      </button>
      <a class="button" href={`${eventPath(id)}?screen=big&lang=${language.value}`}>
        <Icon of={Presentation} /> {t.projector}
      </a>
      {sharing && (
        <Dialog title={t.publicLink} onClose={() => setSharing(false)}>
          <div class="stack">
            <p class="muted">{t.publicHow}</p>
            <ShareLink path={eventPath(id)} label={t.publicLink} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Files({ feed, event }: Props): JSX.Element {
  const t = texts();
  return (
    <footer class="ev-files row">
      {Object.entries(t.files).map(([route, label]) => (
        <a
          key={route}
          class="button quiet"
          href={`${feed.path}/${route}${route.endsWith(".csv") ? `?excel=${language.value}` : ""}`}
          download
        >
          <Icon of={Download} /> {label}
        </a>
      ))}
      <p class="ev-small muted">{t.keptUntil(longDate(event.expiresAt))}</p>
    </footer>
  );
}

/** /e/ID for everyone, with /team, /referee or /organiser after it for a private link. */
export default function EventPage(): JSX.Element {
  const t = texts();
  const [, , id = "", role] = location.pathname.split("/");
  const feed = useEvent(id);
  const [event, gone, trouble] = [feed.snapshot.value, feed.gone.value, feed.trouble.value];
  const { name, game, status, expiresAt } = event ?? {};
  useEffect(() => {
    if (gone) forgetEvent(id);
    else if (name && game && expiresAt)
      keepEvent(id, { summary: { name, game, finished: status === "finished", expiresAt } });
  }, [id, gone, name, game, status, expiresAt]);
  useLook(event?.look, role === "referee" ? { theme: listingOf(game ?? "")?.theme } : {});
  if (gone) return <DeadLink />;
  if (event && new URLSearchParams(location.search).get("screen") === "big")
    return <Projector event={event} trouble={trouble} />;
  return (
    <Site title={event?.name ?? t.loading} class="ev">
      {event ? (
        <>
          <Heading event={event} trouble={trouble}>
            {(!role || role === "organiser") && <Tools id={id} role={role} />}
          </Heading>
          {role === "team" && <TeamView feed={feed} event={event} />}
          {role === "organiser" && <Organiser feed={feed} event={event} />}
          {role === "referee" && <Referee event={event} />}
          {!role && <SignUp feed={feed} event={event} />}
          {!role && <Overview view={{ event }} />}
          {role && <OutboxList outbox={feed.outbox} floats />}
          <Files feed={feed} event={event} />
        </>
      ) : (
        <Loading trouble={trouble} />
      )}
    </Site>
  );
}
