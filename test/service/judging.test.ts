import { expect, it } from "vitest";
import { JUDGING_LIFE_MS } from "../../wire/snapshot.ts";
import { ok, refusal, skip, territories } from "./support.ts";

const judging = (device, claim) => ({ kind: "judging", device, claim });

async function polled(table, who) {
  const { signals } = JSON.parse((await table.get("", who)).headers.get("Bandeira-Live"));
  return signals.map(({ seat, device, claim }) => [seat, device, claim]);
}

it("tells the host and each device of the referee which claims are open, and nobody else", async () => {
  const table = await territories({ judge: "referee" });
  const [first, second, team] = await Promise.all(["referee", "referee", "red"].map((who) => table.connect(who)));
  const { version } = await table.see();
  first.send({ type: "signal", seat: "referee", signal: judging("a", "c1") });
  await second.next(({ signals }) => signals?.[0]?.claim === "c1");
  await ok(table.post("/signals", "referee", { seat: "referee", signal: judging("b", "c2") }));
  await ok(table.post("/signals", "host", { signal: judging("c", "c3") }));
  await first.next(({ signals }) => signals?.length === 3);
  expect(await polled(table, "host")).toEqual([
    ["referee", "a", "c1"],
    ["referee", "b", "c2"],
    [null, "c", "c3"],
  ]);
  expect([await polled(table, "red"), await polled(table)]).toEqual([[], []]);
  expect(team.frames.flatMap(({ signals }) => signals ?? [])).toEqual([]);
  expect((await table.see()).version).toBe(version);
});

it("keeps only a device's last word, until it falls silent", async () => {
  const table = await territories({ judge: "referee" });
  for (const claim of ["c1", "c2", null]) await ok(table.post("/signals", "host", { signal: judging("a", claim) }));
  expect(await polled(table, "referee")).toEqual([[null, "a", null]]);
  skip(JUDGING_LIFE_MS);
  expect(await polled(table, "referee")).toEqual([]);
});

it.each([
  ["a team that says it is judging", "red", { seat: "red", signal: judging("a", "c1") }, "403 host-only"],
  ["a team that leaves out its seat", "red", { signal: judging("a", "c1") }, "403 host-only"],
  ["a phrase from no seat", "host", { signal: { kind: "phrase", phrase: "hello" } }, "400 bad-request"],
])("refuses %s", async (_, who, body, answer) => {
  const table = await territories({ judge: "referee" });
  expect(await refusal(table.post("/signals", who, body))).toBe(answer);
});

it.each(["host", "referee"])("names the %s as the judge of a verdict sent as a command", async (who) => {
  const table = await territories({ judge: "referee" });
  const [{ territory }] = (await table.see("red")).actions.red;
  await ok(table.act("red", { type: "travel", territory }));
  await ok(table.act("red", { type: "begin" }));
  const claimed = await ok(table.act("red", { type: "report", success: true }));
  const { claim } = claimed.events.find(({ type }) => type === "claimed");
  const { events } = await ok(table.command(who, { type: "verdict", claim, success: true }));
  expect(events.find(({ type }) => type === "judged").by).toBe(who);
});
