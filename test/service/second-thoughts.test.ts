import { describe, expect, test } from "vitest";
import { LEND_AFTER_MS, LIVE_HEADER } from "../../wire/snapshot.ts";
import { api, boardOf, ok, picture, refusal, reload, restart, skip, Table, territories } from "./support.ts";

const liveOf = async (table, who) => JSON.parse((await table.get("", who)).headers.get(LIVE_HEADER));
const claim = (table, who, seat, token?) => table.post("/seats", who, { seats: [seat], name: "New", token });

describe("a seat freed in play", () => {
  test("is refused to a token of another side, and given to a teammate's", async () => {
    const table = await reload();
    await ok(table.command("host", { type: "free-seat", seat: "red2" }));
    const { token: follower } = await ok(table.get("/follower", "blue1"));
    for (const asking of [claim(table, "blue1", "red2"), claim(table, follower, "red2")])
      expect(await refusal(asking)).toBe("403 other-side");
    expect(await refusal(claim(table, undefined, "red2", table.tokens.blue1))).toBe("403 other-side");
    await ok(claim(table, "red1", "red2", table.tokens.red1));
    expect((await table.see("red1")).you).toEqual(["red1", "red2"]);
  });

  test("and reserved is only the host's to hand out", async () => {
    const table = await reload();
    const { seats } = await ok(table.command("host", { type: "free-seat", seat: "red2", reserve: true }));
    expect(seats.find(({ seat }) => seat === "red2")).toMatchObject({
      seat: "red2",
      name: null,
      bot: null,
      reserved: true,
    });
    expect(await refusal(claim(table, undefined, "red2"))).toBe("403 invitation-needed");
    const { token } = await ok(claim(table, "host", "red2"));
    expect(await ok(table.get("/invitations", "host"))).toEqual({ red2: token });
  });
});

test("someone who gets up is logged as having left, and someone removed is not", async () => {
  const table = await Table.create("reload-ctf");
  for (const seat of ["red1", "blue1"]) await table.sit(seat);
  const freed = async (who, seat) => (await ok(table.command(who, { type: "free-seat", seat }))).events[0];
  expect(await freed("red1", "red1")).toMatchObject({ type: "seat-freed", left: true });
  expect(await freed("host", "blue1")).not.toHaveProperty("left");
});

test("a name can be corrected in the lobby, which takes no other seat", async () => {
  const table = await Table.create("reload-ctf");
  await table.sit("red1");
  const { seats, you } = await ok(table.command("red1", { type: "rename", name: " Ana " }));
  expect([seats[0].name, you]).toEqual(["Ana", ["red1"]]);
  expect(await refusal(table.command("red1", { type: "rename", seat: "blue1", name: "Bia" }))).toBe(
    "403 not-your-seat",
  );
});

test("an id used again for something else is refused, and for the same thing is a repeat", async () => {
  const table = await territories();
  const [first, second] = (await table.see("red")).actions.red;
  const { version } = await ok(table.act("red", first, { id: "move" }));
  await ok(table.command("host", { id: "word", type: "pause" }));
  await restart();
  expect(await refusal(table.act("red", second, { id: "move" }))).toBe("409 id-reused");
  expect(await refusal(table.command("host", { id: "word", type: "end" }))).toBe("409 id-reused");
  await ok(table.act("red", Object.fromEntries(Object.entries(first).reverse()), { id: "move" }));
  expect((await ok(table.command("host", { type: "pause", id: "word" }))).version).toBe(version + 1);
});

test("undo goes back over a whole run to a version that the snapshot lists, and to no other", async () => {
  const hexes = ["0,0", "1,0", "2,0", "3,0", "4,0"].map((at) => ({ at, terrain: "plains" }));
  Object.assign(hexes[0], { terrain: "hq", team: "red" });
  Object.assign(hexes[4], { terrain: "hq", team: "blue" });
  const table = await reload({ map: { name: "Lane", hexes } });
  const before = await table.setUp();
  await ok(table.act("red1", { type: "run", to: "1,0" }));
  const { undoable } = await ok(table.act("red1", { type: "run", to: "2,0" }));
  expect(undoable.slice(-2)).toEqual([before.version, before.version + 1]);
  expect((await table.see("blue1")).undoable).toEqual([]);
  expect(await refusal(table.command("red1", { type: "undo", to: 1 }))).toBe("422 nothing-to-undo");
  expect((await ok(table.command("red1", { type: "undo", to: before.version }))).view).toEqual(before.view);
});

test("a rematch is the host's say where the match was created so", async () => {
  const { id, hostToken } = await ok(api("/matches", { body: { game: "territories", rematch: "host" } }));
  const table = new Table(id, { host: hostToken });
  await table.sit("red");
  await ok(table.post("/start", "host", {}));
  expect((await ok(table.command("red", { type: "resign" }))).commands).not.toContain("rematch");
  expect(await refusal(table.command("red", { type: "rematch" }))).toBe("403 host-only");
  const { rematch } = await ok(table.command("host", { type: "rematch" }));
  expect((await ok(api(`/matches/${rematch}`))).rematchBy).toBe("host");
});

test("an offer to resign is carried out when the absent teammate is lent, and the rematch does not wait for them", async () => {
  const table = await reload();
  await ok(table.command("red1", { type: "resign" }));
  skip(LEND_AFTER_MS + 1000);
  const { result } = await ok(table.command("red1", { type: "lend-seat", seat: "red2" }));
  expect(result.winners).toEqual(["blue"]);
  const { rematch } = await ok(table.command("red1", { type: "rematch" }));
  const { seats } = await ok(api(`/matches/${rematch}`));
  expect(seats.filter(({ bot }) => bot)).toMatchObject([{ seat: "blue2", name: "Player red2", bot: "normal" }]);
});

test("someone whom a restart cut off has been away only since then", async () => {
  const table = await reload();
  await table.connect("blue1");
  skip(10 * 60_000);
  await restart();
  const { presence, now } = await liveOf(table, "red1");
  expect(presence.blue1).toBe(now);
  expect(now - presence.blue2).toBeGreaterThanOrEqual(10 * 60_000);
  expect(await refusal(table.command("red1", { type: "lend-seat", seat: "blue1" }))).toBe("422 player-present");
});

test("one side's pings do not push out another's", async () => {
  const table = await reload();
  const ping = (seat) => ok(table.post("/signals", seat, { seat, signal: { kind: "ping", at: "1,0" } }));
  await ping("blue1");
  for (let count = 0; count < 20; count++) await ping("red1");
  expect((await liveOf(table, "blue2")).signals).toMatchObject([{ seat: "blue1" }]);
});

test("a team cannot quote its rival's photo as its own proof", async () => {
  const table = await territories({ board: boardOf(12), photos: true, judge: "rival" });
  for (const team of ["red", "blue"]) for (const type of ["travel", "begin"]) await table.play(team, type);
  const { photo } = await ok(table.post("/photos?seat=blue", "blue", picture("jpeg")));
  const report = { type: "report", success: true, photo };
  expect(await refusal(table.act("red", report))).toBe("404 no-photo");
  await ok(table.act("blue", report));
});
