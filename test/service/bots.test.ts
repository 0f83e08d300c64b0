import { expect, test } from "vitest";
import { Log } from "../../durable/match/log.ts";
import { LONGEST_BOT_RUN } from "../../rules/bots.ts";
import { bots, Cup } from "./event-support.ts";
import { ok, restart, skip, territories } from "./support.ts";

test("a crowd of bots has results and no matches, while a table with a person still has its match", async () => {
  const cup = await Cup.create({ format: "round-robin", teams: [{ name: "Ana" }, ...bots(7)] });
  const played = ({ tables }) => tables.filter(({ result }) => result);
  const event = await cup.when((event) => played(event).length >= 3);
  expect(new Set(played(event).map(({ match }) => match))).toEqual(new Set([null]));
  const match = await cup.start(event.tables.find(({ red, blue }) => red === 0 || blue === 0).table);
  expect((await match.see()).status).toBe("playing");
});

test("a table played in memory can be ruled on and replayed", async () => {
  const cup = await Cup.create({ format: "round-robin", teams: bots(7) });
  await cup.when(({ champions }) => champions.length > 0);
  expect((await ok(cup.settle(0, "blue"))).tables[0].result).toMatchObject({ winners: ["blue"], reason: "organiser" });
  await ok(cup.command({ type: "replay", table: 0, match: null }));
  const { tables } = await cup.when(({ tables }) => tables[0].result);
  expect(tables[0].result.reason).not.toBe("organiser");
});

test("bots that have played too long alone wait for a person to move", async () => {
  const table = await territories({ minutes: 10_000 }, ["red"]);
  await table.inside(({ sql }) => {
    const log = Log.open(sql);
    const situation = { ...log.head.situation, botRun: LONGEST_BOT_RUN };
    log.append({ ...log.head, version: log.head.version + 1, situation }, {});
    log.write();
  });
  await restart();
  const moves = async (since) =>
    (await table.see("host", `?since=${since}`)).events.filter(({ team }) => team === "blue");
  const { version } = await table.see();
  skip(3_600_000);
  await ok(table.post("/start", "host", {}));
  expect(await moves(version)).toEqual([]);
  await table.play("red", "travel");
  expect(await moves(version)).not.toEqual([]);
});
