import { describe, expect, test } from "vitest";
import { ok, refusal, reload, restart, skip, Table, territories } from "./support.ts";

const UNDO = { type: "undo" };

describe("undo", () => {
  test("takes back one's own actions one by one, each as a new version", async () => {
    const table = await reload();
    const first = await table.setUp();
    const second = await ok(table.act("red1", { type: "run", to: "1,0" }));
    await ok(table.act("red1", { type: "run", to: "2,0" }));
    await restart();
    expect((await ok(table.command("red1", UNDO))).view).toEqual(second.view);
    expect(await ok(table.command("red1", UNDO))).toMatchObject({ view: first.view, version: first.version + 4 });
  });

  test("sent twice with one id takes back one action", async () => {
    const table = await reload();
    const { view } = await table.setUp();
    await ok(table.act("red1", { type: "run", to: "1,0" }));
    await ok(table.command("red1", { ...UNDO, id: "once" }));
    await restart();
    expect((await ok(table.command("red1", { ...UNDO, id: "once" }))).view).toEqual(view);
  });

  test("is not offered across a draw, or to anyone else", async () => {
    const table = await reload();
    await table.setUp();
    expect((await ok(table.act("red1", { type: "run", to: "1,0" }))).commands).toContain("undo");
    expect(await refusal(table.command("red2", UNDO))).toBe("422 nothing-to-undo");
    expect((await table.play("red1", "loot")).commands).not.toContain("undo");
    expect(await refusal(table.command("red1", UNDO))).toBe("422 nothing-to-undo");
  });

  test("is not offered across another seat's action", async () => {
    const table = await reload();
    await table.setUp();
    await table.play("red1", "end-turn");
    await table.play("blue1", "respawn");
    expect(await refusal(table.command("red1", UNDO))).toBe("422 nothing-to-undo");
  });

  test("makes stale an action that saw a version it took back", async () => {
    const table = await reload();
    await table.setUp();
    const { version: seen } = await table.play("red1", "end-turn");
    await ok(table.command("red1", UNDO));
    await table.play("red1", "end-turn");
    expect(await refusal(table.act("blue1", { type: "respawn", at: "2,0" }, { seen }))).toBe("409 stale");
  });
});

describe("resigning", () => {
  const RESIGN = { type: "resign" };

  test("needs the whole team, and a teammate can turn it down", async () => {
    const table = await reload();
    expect(await ok(table.command("red1", RESIGN))).toMatchObject({ status: "playing", resigning: ["red1"] });
    expect((await ok(table.command("red2", { type: "play-on" }))).resigning).toEqual([]);
    expect((await ok(table.command("red2", RESIGN))).status).toBe("playing");
    expect((await ok(table.command("red1", RESIGN))).result).toMatchObject({ winners: ["blue"], reason: "resigned" });
    expect(await refusal(table.command("blue1", RESIGN))).toBe("409 match-over");
  });

  test("does not wait for a bot", async () => {
    const table = await reload({}, ["blue2"]);
    expect((await ok(table.command("blue2", RESIGN))).result).toMatchObject({ winners: ["red"], reason: "resigned" });
  });

  test("is not for a host, and someone on both teams must say which", async () => {
    const table = await Table.create("reload-ctf");
    await table.sit("red1", "blue1", "red2", "blue2");
    await ok(table.post("/start", "host", {}));
    expect(await refusal(table.command("host", RESIGN))).toBe("403 not-allowed");
    expect(await refusal(table.command("red1", RESIGN))).toBe("400 bad-request");
    expect((await ok(table.command("red1", { ...RESIGN, seat: "blue1" }))).result.winners).toEqual(["red"]);
  });
});

test("a rematch swaps sides, keeps every token and the options, and is made once", async () => {
  const table = await reload({ superstar: 50 }, ["red1", "blue2"]);
  const REMATCH = { type: "rematch" };
  expect(await refusal(table.command("red1", REMATCH))).toBe("409 not-finished");
  await ok(table.command("red1", { type: "resign" }));
  const asked = await Promise.all([ok(table.command("red1", REMATCH)), ok(table.command("blue2", REMATCH))]);
  expect(asked[0].rematch).toBe(asked[1].rematch);
  const next = new Table(asked[0].rematch, table.tokens);
  expect(await next.see("red1")).toMatchObject({ status: "playing", you: ["blue1"], title: "Bridge" });
  expect((await next.see("blue2")).you).toEqual(["red2"]);
  expect((await next.see()).seats.map(({ bot }) => bot)).toEqual(["easy", null, null, "easy"]);
  expect(await ok(next.get("/options", "host"))).toEqual(await ok(table.get("/options", "host")));
});

describe("lending a seat to a bot", () => {
  const LEND = { type: "lend-seat", seat: "red1" };

  test("needs two minutes of absence, counted across a restart, and the player can take it back", async () => {
    const table = await reload();
    await table.setUp();
    skip(60_000);
    await table.see("red1");
    await restart();
    skip(100_000);
    expect(await refusal(table.command("blue1", LEND))).toBe("422 player-present");
    skip(21_000);
    expect(await refusal(table.command(undefined, LEND))).toBe("401 token-needed");
    const lent = await ok(table.command("blue1", LEND));
    expect(lent.seats[0]).toMatchObject({ seat: "red1", name: "Player red1", bot: "normal" });
    expect(lent.events.length).toBeGreaterThan(1);
    expect(await refusal(table.command("blue1", { type: "reclaim-seat" }))).toBe("422 seat-not-lent");
    expect((await ok(table.command("red1", { type: "reclaim-seat" }))).seats[0].bot).toBeNull();
  });

  test("is refused while the player's socket is open, however long they think", async () => {
    const table = await reload();
    await table.connect("red1");
    skip(600_000);
    expect(await refusal(table.command("blue1", LEND))).toBe("422 player-present");
  });

  test("is not part of Territories, where a phone in a pocket is normal", async () => {
    const table = await territories();
    skip(600_000);
    expect(await refusal(table.command("blue", { type: "lend-seat", seat: "red" }))).toBe("403 not-allowed");
  });
});

test("a game's own commands are for the host and the referee", async () => {
  const table = await territories({ judge: "referee" });
  expect(await refusal(table.command("red", { type: "pause" }))).toBe("403 not-allowed");
  expect(await refusal(table.command("host", { type: "explode" }))).toBe("400 bad-request");
  await ok(table.command("referee", { type: "pause" }));
  expect(await refusal(table.command("host", { type: "pause" }))).toBe("422 already-paused");
  expect((await ok(table.command("host", { type: "end" }))).result.reason).toBe("host");
});
