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
export async function measureHost(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const options = { board: largestBoard(), judge: "honour", minutes: 24 * 60, startingCards: 0 };
  const { id, hostToken, tokens } = await meter.seat({ game: "territories", options }, teamsOf({ teams: 2 }));
  const team = await Line.open(meter.url, id, tokens.red);
  const page = await Line.open(meter.url, id, hostToken);
  const plain = await Line.open(meter.url, id, hostToken, false);
  const first = page.bytes;
  for (let action = nextStep(team); action; action = nextStep(team)) {
    const { version } = team.snapshot;
    team.send(newMove("red", version, action));
    await Promise.all([team, page, plain].map(({ progress }) => progress.reach(version + 1)));
  }
  await Promise.all([team, page, plain].map((line) => line.close()));
  await meter.stop();
  const conquests = (page.snapshot.view as View).territories.filter(({ owner }) => owner).length;
  const row = (label: string, { bytes }: Line): string[] => [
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
