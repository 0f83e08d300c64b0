import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../wire/errors.ts";
import type { EventRole } from "../../wire/event.ts";
import { call } from "../shell/api.ts";
import { explain } from "../shell/problems.ts";
import type { EventFeed } from "./feed.ts";
import { keepEvent, keptEvent } from "./kept.ts";

const ROUTES: Record<EventRole, string> = { team: "team", organiser: "keys" };
const RETRY_MS = 5000;

/** What a private link opens, or a sentence for why it does not. Neither while the server is being asked. */
export type Access<Grant> = { token: string; grant: Grant } | { why: () => string } | null;

/** Checks the token in the address, or else this browser's. It is kept only if it works, so a bad link costs nothing. */
export function useAccess<Grant>({ id, path }: EventFeed, role: EventRole): Access<Grant> {
  const [access, setAccess] = useState<Access<Grant>>(null);
  useEffect(() => {
    async function check(): Promise<void> {
      const token = /token=(\w+)/.exec(location.hash)?.[1] ?? keptEvent(id)[role];
      try {
        const grant = await call<Grant>(`${path}/${ROUTES[role]}`, { token });
        // A team passes its address around. The organiser's screen may be on a wall.
        if (keepEvent(id, { [role]: token }) && role === "organiser")
          history.replaceState(null, "", location.pathname + location.search);
        setAccess({ token: token as string, grant });
      } catch (problem) {
        setAccess({ why: () => explain(problem) });
        if (!(problem instanceof Refused && problem.failure.status < 500)) setTimeout(check, RETRY_MS);
      }
    }
    check();
    addEventListener("hashchange", check);
    return () => removeEventListener("hashchange", check);
  }, [id, path, role]);
  return access;
}
