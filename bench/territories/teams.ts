import { seeded } from "../../rules/seeded.ts";
import { BOARDS } from "../../rules/territories/boards/index.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import { REFEREE } from "../../rules/territories/types.ts";
import { portAt } from "../../scripts/launch.ts";
import { billFor, type Party } from "../cost/match.ts";
import { sharesOfADay } from "../cost/prices.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";
import { alsoLoads } from "./matches.ts";

const TARGET = 0.03;

/** Twelve teams would take Lisbon's 36 territories well within two hours, so each is there five times. */
const { name, territories } = BOARDS.lisbon;
const board = { name, territories: Array.from({ length: 5 }, () => territories).flat() };

const TWELVE: Party = {
  match: {
    game: "territories",
    seating: "invite",
    options: { board, teams: 12, minutes: 120, judge: "referee", moveOn: true },
  },
  seats: teamsOf({ teams: 12 }),
  phonesASeat: 6,
  alsoLoads,
  officials: [REFEREE],
  screens: 1,
};

/** Twelve teams of six phones, a referee, a big screen and the host, for two hours. */
export async function measureTeams(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const bill = await billFor(meter, TWELVE, "sockets", seeded(1));
  await meter.stop();
  const shares = table([
    ["Twelve teams, sockets", "Counted", "Share of a free day", `Under ${TARGET * 100}%`],
    ...sharesOfADay(bill).map(({ quota, used, share }) => [
      quota,
      figure(used),
      `${figure(share * 100, 2)}%`,
      verdict(share < TARGET),
    ]),
  ]);
  return `${figure(bill.actions)} actions in ${figure(bill.minutes)} minutes, and ${figure(bill.pings)} pings.\n\n${shares}`;
}
