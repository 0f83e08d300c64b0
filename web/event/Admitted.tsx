import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { refuse } from "../../wire/errors.ts";
import type { EventKeys, EventRole, EventSnapshot } from "../../wire/event.ts";
import { call } from "../shell/api.ts";
import type { Who } from "../shell/keyring.ts";
import { Access } from "../shell/keys/access.ts";
import { LinkQuestion, SwitchPerson } from "../shell/keys/People.tsx";
import { explain } from "../shell/problems.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { texts } from "./texts.ts";

/** What each role's token opens. */
interface Grants {
  team: { team: number; name?: string };
  referee: { referee: true };
  organiser: EventKeys;
}

const ROUTES: Record<EventRole, string> = { team: "team", organiser: "keys", referee: "referee" };

interface Props<Role extends EventRole> {
  event: EventSnapshot;
  as: Role;
  /** For a visitor who has no key that works, under the reason. */
  otherwise: ComponentChildren;
  children: (token: string, grant: Grants[Role]) => ComponentChildren;
}

export function Refusal({ problem, as }: { problem: unknown; as: EventRole }): JSX.Element {
  return (
    <p class="panel" role="alert">
      {explain(problem)} {as !== "organiser" && texts().askForLink}
    </p>
  );
}

function accessTo<Role extends EventRole>(
  { id, teams }: EventSnapshot,
  role: Role,
): { access: Access; ask: (token: string) => Promise<Grants[Role]> } {
  const grants = new Map<string, Grants[Role]>();
  async function ask(token: string): Promise<Grants[Role]> {
    const grant = grants.get(token) ?? (await call<Grants[Role]>(`/api/events/${id}/${ROUTES[role]}`, { token }));
    grants.set(token, grant);
    return grant;
  }
  async function identify(token: string): Promise<Who> {
    const grant = await ask(token);
    return { name: "team" in grant ? (grant.name ?? teams[grant.team]?.name ?? null) : null, seats: [] };
  }
  // A team or a referee passes its address around. The organiser's screen may be on a wall.
  return { access: new Access(`${role}:${id}`, identify, role !== "organiser"), ask };
}

/** The part of an event's page that needs a private link. It asks before a rival's link, and offers the way back. */
export function Admitted<Role extends EventRole>({ event, as, otherwise, children }: Props<Role>): JSX.Element {
  const [{ access, ask }] = useState(() => accessTo(event, as));
  useEffect(() => access.begin(), [access]);
  const person = access.person.value;
  const token = person?.token;
  const held = useLoad(async () => token && { token, grant: await ask(token) }, [token]);
  const wrong = access.wrongLink.value ? refuse("bad-event-link") : person === null && refuse("event-link-needed");
  const problem = wrong || held.refused;
  if (access.question.value) return <LinkQuestion access={access} />;
  return (
    <>
      {problem && <Refusal problem={problem} as={as} />}
      {access.others.length > 0 && (
        <div class="row">
          <SwitchPerson access={access} />
        </div>
      )}
      {held.value && held.value.token === token ? (
        children(token, held.value.grant)
      ) : person === null || held.refused ? (
        otherwise
      ) : (
        <Loading {...held} />
      )}
    </>
  );
}
