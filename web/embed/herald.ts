import type { News } from "../../common/Scoreboard.tsx";
import type { Message } from "./messages.ts";

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** What to announce of a match that has gone from one state to another. A frame that has just loaded has no `before`. */
export function announcements(before: News | undefined, detail: News): Message[] {
  const happened = {
    start: detail.status !== "lobby" && (before ? before.status === "lobby" : detail.status === "playing"),
    score: detail.score !== null && differ(detail.score, before?.score),
    result: detail.result !== null && differ(detail.result, before?.result),
  };
  return (["start", "score", "result"] as const)
    .filter((kind) => happened[kind])
    .map((bandeira) => ({ bandeira, detail }));
}
