import type { Result } from "../../../rules/game.ts";
import { tokensOf } from "../../../rules/reload-ctf/fame.ts";
import { CAPTURES_TO_END } from "../../../rules/reload-ctf/numbers.ts";
import type { Team } from "../../../rules/reload-ctf/teams.ts";
import { rivalOf, TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { View } from "../../../rules/reload-ctf/types.ts";
import type { texts } from "./texts.ts";

type Texts = ReturnType<typeof texts>;

/** [P] Most fame, then most Capture tokens, then most HQ Event tokens; otherwise the win is shared. */
function comparison(view: View, { winners: [winner, other] }: Result<Team>, t: Texts): string {
  if (!winner || other) return t.level;
  const loser = rivalOf(winner);
  const lead = view.fame[winner].total - view.fame[loser].total;
  if (lead > 0) return t.byFame(winner, lead);
  const [most, fewer] = [tokensOf(view, winner, "capture"), tokensOf(view, loser, "capture")];
  if (most > fewer) return t.byCaptures(winner, most, fewer);
  return t.byHq(winner, tokensOf(view, winner, "hq"), tokensOf(view, loser, "hq"));
}

/** Why the match ended and then, where that did not name the winner, what did. */
export function verdictOf(view: View, result: Result<Team>, t: Texts): string[] {
  const [winner = "red"] = result.winners;
  const compared = comparison(view, result, t);
  switch (result.reason) {
    case "annulled":
      return [t.noWinner];
    case "ruling":
      return [t.byRuling];
    case "host":
      return [t.byHost, compared];
    case "resigned":
      return [t.resigned(rivalOf(winner))];
    case "superstar":
      return TEAMS.every((team) => view.fame[team].total >= view.superstar)
        ? [t.bothSuperstars(view.superstar), compared]
        : [t.superstar(winner, view.superstar)];
    case "captures": {
      if (view.secondCapture === "wins") return [t.secondCapture(winner)];
      const [captor = winner, other] = TEAMS.filter((team) => tokensOf(view, team, "capture") >= CAPTURES_TO_END);
      return [other ? t.bothCaptured : t.lastRound(captor), compared];
    }
    default:
      return [t.supply, compared];
  }
}
