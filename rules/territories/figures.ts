import type { LogEvent } from "./events.ts";
import type { Team } from "./teams.ts";

export interface Figures {
  conquests: number;
  steals: number;
  played: number;
  failures: number;
}

interface Win {
  team: Team;
  steal: boolean;
}

/** A territory's conquest, and the steal that followed it, once an official has said whose it is. */
function corrected(wins: Win[], owner: Team | null): Win[] {
  if (!owner || wins.length === 0) return [];
  const last = wins.findLastIndex(({ team }) => team === owner);
  return last === -1 ? [{ team: owner, steal: false }] : wins.slice(0, last + 1);
}

/** What a team did in the match, leaving out whatever was overturned, corrected or withdrawn. */
export function figures(events: readonly LogEvent[], team: Team): Figures {
  const wins = new Map<string | undefined, Win[]>();
  let played = 0;
  let failures = 0;
  for (const event of events) {
    const territory = "territory" in event ? event.territory : undefined;
    const before = wins.get(territory) ?? [];
    const own = "team" in event && event.team === team;
    if (event.type === "conquered") wins.set(territory, [...before, event]);
    else if (event.type === "corrected") wins.set(territory, corrected(before, event.owner));
    else if (event.type === "withdrawn") wins.delete(territory);
    else if (event.type === "played" && own) played++;
    else if (event.type === "failed" && own) failures++;
    else if (event.type === "overturned") {
      if (!event.success) wins.set(territory, before.slice(0, -1));
      if (own) failures += event.success ? -1 : 1;
    }
  }
  const kept = [...wins.values()].flat().filter((win) => win.team === team);
  const steals = kept.filter(({ steal }) => steal).length;
  return { conquests: kept.length - steals, steals, played, failures };
}
