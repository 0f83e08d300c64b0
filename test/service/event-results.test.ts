import { runDurableObjectAlarm } from "cloudflare:test";
import { afterEach, expect, test, vi } from "vitest";
import { Tournament } from "../../durable/event/object.ts";
import { Match } from "../../durable/match/object.ts";
import { Cup } from "./event-support.ts";
import { api, boardOf, ok, restart, skip, until } from "./support.ts";

const HOUR = 3_600_000;
const DOWN = { failure: { status: 503, error: { code: "not-saved", message: "Down." } } };
const report = Tournament.prototype.report;

afterEach(() => vi.restoreAllMocks());

const alarmOf = (match) => match.inside((storage) => storage.getAlarm());
const isDelivered = async (match) => (await alarmOf(match)) === (await match.see()).expiresAt;

/** A league's first match, which red then resigns while reports meet this fate. */
async function resigned(fate) {
  const cup = await Cup.create({ format: "round-robin", teams: ["Ana", "Bia", "Cris"] });
  const match = await cup.start(0);
  const { version } = await cup.see();
  const reports = vi.spyOn(Tournament.prototype, "report").mockImplementation(fate);
  await ok(match.command("red", { type: "resign" }));
  await until(() => reports.mock.calls.length > 0);
  return { cup, match, version, reports };
}

async function expectCountedOnce({ cup, match, version }) {
  await until(() => isDelivered(match));
  const event = await cup.see();
  expect(event.version).toBe(version + 1);
  expect(event.tables[0].result.winners).toEqual(["blue"]);
  expect(event.standings[0]).toMatchObject({ team: 2, played: 1, points: 3 });
}

test("a result that the event missed arrives by alarm after both restart", async () => {
  const scene = await resigned(async () => DOWN);
  await restart();
  scene.reports.mockRestore();
  expect((await scene.cup.see()).tables[0].status).toBe("playing");
  skip(HOUR);
  await runDurableObjectAlarm(scene.match.object);
  await scene.cup.when(({ tables }) => tables[0].result);
  await expectCountedOnce(scene);
});

test("a result whose acknowledgement was lost is sent again, and counted once", async () => {
  const scene = await resigned(async function (news) {
    await report.call(this, news);
    return DOWN;
  });
  await scene.cup.when(({ tables }) => tables[0].result);
  await restart();
  scene.reports.mockImplementation(report);
  skip(HOUR);
  await runDurableObjectAlarm(scene.match.object);
  await expectCountedOnce(scene);
  await restart();
  skip(HOUR);
  await scene.match.see();
  await expectCountedOnce(scene);
  expect(scene.reports).toHaveBeenCalledTimes(2);
});

test("an event that is slow to answer does not hold up the player", async () => {
  let answer = false;
  const scene = await resigned(async function (news) {
    while (!answer) await scheduler.wait(5);
    return report.call(this, news);
  });
  expect((await scene.cup.see()).version).toBe(scene.version);
  answer = true;
  await expectCountedOnce(scene);
});

test("the alarm gives up after its bound, and a visitor still brings the result in", async () => {
  const scene = await resigned(async () => DOWN);
  for (let hours = 0; hours < 40; hours++) {
    if ((await alarmOf(scene.match)) > Date.now() + HOUR) break;
    skip(HOUR);
    await runDurableObjectAlarm(scene.match.object);
  }
  await until(() => scene.reports.mock.calls.length === 33);
  expect(await isDelivered(scene.match)).toBe(true);
  scene.reports.mockRestore();
  skip(HOUR);
  await scene.match.see();
  await scene.cup.when(({ tables }) => tables[0].result);
  await expectCountedOnce(scene);
});

test("a match that could not be created is created by alarm after a restart", async () => {
  const cup = await Cup.create();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const creations = vi.spyOn(Match.prototype, "create").mockImplementation(async () => DOWN);
  const stuck = await ok(cup.command({ type: "start", table: 0 }));
  expect(stuck.tables[0]).toMatchObject({ status: "open", ready: ["red", "blue"], match: null });
  const [[{ id }]] = creations.mock.calls;
  await restart();
  creations.mockRestore();
  skip(HOUR);
  await runDurableObjectAlarm(cup.object);
  expect((await ok(api(`/matches/${id}`))).status).toBe("playing");
  expect((await cup.see()).tables[0]).toMatchObject({ status: "playing", match: id });
});

test("scores are told as they change, and waking up tells nothing", async () => {
  const cup = await Cup.create({ game: "territories", options: { board: boardOf(12) } });
  const match = await cup.start(0);
  await restart();
  const reports = vi.spyOn(Tournament.prototype, "report");
  await match.play("red", "travel");
  await match.play("red", "begin");
  await match.play("red", "report");
  const { tables } = await cup.when(({ tables }) => tables[0].score.red > 0);
  expect(tables[0].score).toEqual((await match.see()).score);
  expect(reports).toHaveBeenCalledTimes(1);
});
