import type { Typed } from "../../rules/game.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import type { View } from "../../rules/territories/view.ts";
import { portAt } from "../../scripts/launch.ts";
import { type Client, newMove } from "../client.ts";
import { Line } from "../line.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";
import { nextStep } from "./conquest.ts";
import { largestBoard } from "./largest.ts";

export const TARGET_BYTES = 2_000_000;

/** What the host's socket carries while one team conquers the whole of the largest board. */
export async function hostBytes(client: Client): Promise<Record<"conquests" | "first" | "page" | "plain", number>> {
  const options = { board: largestBoard(), judge: "honour", minutes: 24 * 60, startingCards: 0 };
  const { id, hostToken, tokens } = await client.seat({ game: "territories", options }, teamsOf({ teams: 2 }));
  const team = await Line.open(client.url, id, tokens.red);
  const page = await Line.open(client.url, id, hostToken);
  const plain = await Line.open(client.url, id, hostToken, false);
  const first = page.bytes;
  const next = (): Typed | undefined => nextStep(team.snapshot.actions.red);
  for (let action = next(); action; action = next()) {
    const { version } = team.snapshot;
    team.send(newMove("red", version, action));
    await Promise.all([team, page, plain].map(({ progress }) => progress.reach(version + 1)));
  }
  await Promise.all([team, page, plain].map((line) => line.close()));
  const conquests = (page.snapshot.view as View).territories.filter(({ owner }) => owner).length;
  return { conquests, first, page: page.bytes, plain: plain.bytes };
}

export async function measureHost(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const { conquests, first, page, plain } = await hostBytes(meter);
  await meter.stop();
  const row = (label: string, bytes: number): string[] => [
    label,
    ...[first, bytes - first, bytes].map((count) => figure(count / 1e6, 2)),
    verdict(bytes < TARGET_BYTES),
  ];
  return table([
    [`The host's socket, ${conquests} conquests`, "First snapshot, MB", "Deltas, MB", "In all, MB", "Under 2 MB"],
    row("As our page asks for it, with `copies`", page),
    row("With `deltas` alone", plain),
  ]);
}
