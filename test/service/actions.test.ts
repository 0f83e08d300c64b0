import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { Log } from "../../durable/match/log.ts";
import { patch } from "../../wire/delta.ts";
import { ok, refusal, reload, restart, skip, territories, until } from "./support.ts";

const RUN = { type: "run", to: "1,0" };

describe("an action", () => {
  test("is answered with the events after the version that it saw", async () => {
    const table = await reload();
    const { version } = await table.setUp();
    const after = await ok(table.act("red1", RUN));
    expect(after.version).toBe(version + 1);
    expect(after.view.characters.red1.at).toBe("1,0");
    expect(after.events).toMatchObject([{ type: "run", version: version + 1 }]);
  });

  test("that is refused changes nothing", async () => {
    const table = await reload();
    const { version } = await table.setUp();
    const before = await table.see("red1");
    const refusals = [
      [table.post("/actions", "red1", { seat: "red1" }), "400 bad-request"],
      [table.act("red1", { type: "fly" }), "400 bad-request"],
      [table.act("red1", RUN, { who: null }), "401 token-needed"],
      [table.act("red1", RUN, { who: "wrong" }), "401 bad-token"],
      [table.act("red1", RUN, { who: "blue1" }), "403 not-your-seat"],
      [table.act("red1", RUN, { who: "host" }), "403 not-your-seat"],
      [table.act("red1", RUN, { seen: version + 1 }), "400 bad-version"],
      [table.act("red1", RUN, { seen: -1 }), "400 bad-request"],
      [table.act("red1", RUN, { seen: version - 1 }), "409 stale"],
      [table.act("blue1", { type: "end-turn" }), "422 not-your-turn"],
    ];
    for (const [answer, expected] of refusals) expect(await refusal(answer)).toBe(expected);
    expect(await table.see("red1")).toEqual(before);
  });

  test("two seats act from one version and both succeed, even with the same id", async () => {
    const table = await reload();
    const sights = await Promise.all(["red1", "blue1"].map((seat) => table.see(seat)));
    await Promise.all(
      sights.map(({ you: [seat], actions, version }) =>
        ok(table.act(seat, actions[seat][0], { id: "1", seen: version })),
      ),
    );
    expect((await table.see()).version).toBe(sights[0].version + 2);
  });

  test("two phones on one seat cannot act twice", async () => {
    const table = await territories();
    const { version, actions } = await table.see("red");
    const travels = actions.red.filter(({ type }) => type === "travel").slice(0, 2);
    const answers = await Promise.all(travels.map((action) => table.act("red", action, { seen: version })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("a repeat is applied once and answered 200, after many versions and a restart too", async () => {
    const table = await territories();
    const { version: seen, actions } = await table.see("red");
    const travel = actions.red.find(({ type }) => type === "travel");
    await ok(table.act("red", travel, { id: "once", seen }));
    await restart();
    expect((await ok(table.act("red", travel, { id: "once" }))).version).toBe(seen + 1);
    for (let count = 0; count < 70; count++) await ok(table.command("host", { type: "message", text: "Hello" }));
    await restart();
    expect((await ok(table.act("red", travel, { id: "once", seen }))).version).toBe(seen + 71);
  });
});

describe("reading", () => {
  test("the ETag covers the version and the viewer, and a 304 still carries the time and the interval", async () => {
    const table = await reload();
    const { headers } = await table.get("", "red1");
    const etag = headers.get("ETag");
    expect(headers.get("Cache-Control")).toBe("private, no-cache");
    expect(headers.get("Vary")).toContain("Authorization");
    const again = await table.get("", "red1", { "If-None-Match": `W/${etag}` });
    expect(again.status).toBe(304);
    expect(JSON.parse(again.headers.get("Bandeira-Live"))).toMatchObject({
      now: expect.any(Number),
      poll: expect.any(Number),
    });
    expect((await table.get("", "blue1", { "If-None-Match": etag })).status).toBe(200);
    await table.play("blue1", "keep");
    expect((await table.get("", "red1", { "If-None-Match": etag })).status).toBe(200);
  });

  test("the polling interval grows with idleness and with the audience", async () => {
    const table = await reload();
    const interval = async (who) => JSON.parse((await table.get("", who)).headers.get("Bandeira-Live")).poll;
    skip(0);
    const [player, watcher] = [await interval("red1"), await interval()];
    for (let count = 0; count < 40; count++) await interval();
    expect(await interval()).toBeGreaterThan(watcher * 3);
    expect(await interval("red1")).toBeLessThan(player * 2);
    skip(120_000);
    expect(await interval("red1")).toBeGreaterThan(player * 2);
  });

  test("`at` and `steps` give each version as it was seen, with no actions, across a restart", async () => {
    const table = await territories();
    const seen = [await table.see("red")];
    for (let count = 0; count < 20; count++)
      seen.push(await table.play("red", "travel"), await table.play("red", "cancel"));
    await restart();
    const { steps } = await table.see("red", `?since=${seen[0].version}&steps`);
    let view = null;
    for (const [index, snapshot] of seen.entries()) {
      expect(await table.see("red", `?at=${snapshot.version}`)).toEqual({
        ...snapshot,
        events: [],
        actions: {},
        commands: [],
      });
      view = patch(view, steps[index]);
      expect(view).toEqual(snapshot.view);
    }
  });

  test.each(["?at=999", "?at=-1", "?at=1.5", "?at=", "?since=999", "?since=x"])(
    "%s is not a version",
    async (query) => {
      expect(await refusal((await reload()).get(query))).toBe("400 bad-version");
    },
  );
});

describe("clocks and bots", () => {
  test("a deadline that passed is a version of its own, settled by a read, and makes its seat stale", async () => {
    const table = await territories();
    await table.play("red", "travel");
    const { version } = await table.play("red", "begin");
    skip(15 * 60_000 + 1);
    const settled = await table.see("red");
    expect([settled.version, settled.view.teams.red.doing]).toEqual([version + 1, null]);
    expect(await refusal(table.act("red", { type: "report", success: true }, { seen: version }))).toBe("409 stale");
  });

  test("every clock of Territories fires by alarm with nobody connected", async () => {
    const brief = {
      challengeMinutes: 0.01,
      secondChanceMinutes: 0.01,
      verdictMinutes: 0.01,
      shuffleMinutes: 0.01,
      barMinutes: 0.02,
    };
    const [challenge, verdict, shuffle, time, closing] = await Promise.all([
      territories(brief),
      territories({ verdictMinutes: 0.01, judge: "rival" }),
      territories({ ...brief, deck: { shuffle: 4 } }),
      territories({ minutes: 0.01 }),
      territories({ closingMinutes: 0.01 }),
    ]);
    for (const table of [challenge, verdict]) for (const type of ["travel", "begin"]) await table.play("red", type);
    await ok(verdict.act("red", { type: "report", success: true }));
    await shuffle.play("red", "play");
    for (let count = 0; count < 12; count++) {
      for (const type of ["travel", "begin"]) await closing.play("red", type);
      await ok(closing.act("red", { type: "report", success: true }));
    }
    // Reading storage is not a request, so only an alarm can have written these versions.
    const unasked = (table) =>
      table.inside(
        ({ sql }) =>
          Log.open(sql)
            .causesAfter(3)
            .filter(({ request }) => !request).length,
      );
    for (const [table, clocks] of [
      [challenge, 3],
      [verdict, 1],
      [shuffle, 1],
      [time, 1],
      [closing, 1],
    ]) {
      await until(async () => (await unasked(table)) === clocks);
    }
    expect((await verdict.see()).score.red).toBe(1);
    expect((await time.see()).result.reason).toBe("time");
    expect((await closing.see()).result).toMatchObject({ winners: ["red"], reason: "settled" });
  });

  test("when a turn's clock runs out a bot plays that turn, and no other", async () => {
    const table = await reload({ clock: "live" });
    const { view, version } = await table.setUp();
    skip(view.deadline - Date.now() + 1);
    await restart();
    await runDurableObjectAlarm(table.object);
    const after = await table.see("blue1", `?since=${version}`);
    expect(after.events[0]).toMatchObject({ type: "timeout", seats: ["red1"] });
    expect(after.view.active).toBe("blue1");
    expect(after.actions.blue1.length).toBeGreaterThan(0);
  });

  test("four bots play a match to its end by alarm", async () => {
    const table = await reload({}, []);
    await until(async () => (await table.inside((storage) => storage.getAlarm())) > Date.now() + 86_400_000);
    expect((await table.see()).status).toBe("finished");
  });
});
