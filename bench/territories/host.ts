import type { Typed } from "../../rules/game.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import type { View } from "../../rules/territories/view.ts";
import { portAt } from "../../scripts/launch.ts";
import { newMove } from "../client.ts";
import { Line } from "../line.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";
import { largestBoard } from "./largest.ts";

const TARGET_BYTES = 2_000_000;

/** The action that brings a conquest nearest. A success is listed before a failure. */
const nextStep = ({ snapshot }: Line): Typed | undefined =>
  ["report", "begin", "travel"].flatMap((step) => snapshot.actions.red?.find(({ type }) => type === step) ?? [])[0];

/** What the host's socket carries while one team conquers the whole of the largest board. */
export async function hostBytes(meter: Meter): Promise<{ conquests: number; first: number; total: number }> {
  const options = { board: largestBoard(), judge: "honour", minutes: 24 * 60, startingCards: 0 };
  const { id, hostToken, tokens } = await meter.seat({ game: "territories", options }, teamsOf({ teams: 2 }));
  const [host, team] = [await Line.open(meter.url, id, hostToken), await Line.open(meter.url, id, tokens.red)];
  const first = host.bytes;
  for (let action = nextStep(team); action; action = nextStep(team)) {
    const { version } = team.snapshot;
    team.send(newMove("red", version, action));
    await Promise.all([host, team].map(({ progress }) => progress.reach(version + 1)));
  }
  await Promise.all([host.close(), team.close()]);
  const conquests = (host.snapshot.view as View).territories.filter(({ owner }) => owner).length;
  return { conquests, first, total: host.bytes };
}

export async function measureHost(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const { conquests, first, total } = await hostBytes(meter);
  await meter.stop();
  return table([
    ["The host's socket", "First snapshot, MB", "With every delta, MB", "Under 2 MB"],
    [`${conquests} conquests`, figure(first / 1e6, 2), figure(total / 1e6, 2), verdict(total < TARGET_BYTES)],
  ]);
}
