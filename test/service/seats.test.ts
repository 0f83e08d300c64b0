import { describe, expect, test } from "vitest";
import { api, BRIDGE, boardOf, ORIGIN, ok, refusal, reload, restart, Table, territories } from "./support.ts";

const OWN_TOKEN = "a-token-of-my-own-making-0123";

describe("creating a match", () => {
  test("gives its link and the host's token, and opening it claims nothing", async () => {
    const { status, json } = await api("/matches", { body: { game: "reload-ctf" } });
    expect(status).toBe(201);
    expect(json).toEqual({
      id: json.id,
      url: `${ORIGIN}/m/${json.id}`,
      hostToken: expect.stringMatching(/^[0-9a-f]{32}$/),
    });
    expect(await ok(api(`/matches/${json.id}`))).toMatchObject({
      game: "reload-ctf",
      version: 0,
      status: "lobby",
      seats: ["red1", "blue1", "red2", "blue2"].map((seat) => ({ seat, name: null, bot: null })),
      you: [],
      actions: {},
      result: null,
    });
  });

  test.each([
    ["broken JSON", "{", "400 bad-json"],
    ["no game", {}, "400 bad-request"],
    ["an unknown game", { game: "constructor" }, "400 unknown-game"],
    ["an unknown seating", { game: "reload-ctf", seating: "vip" }, "400 bad-request"],
    ["options that are a list", { game: "reload-ctf", options: [] }, "400 bad-options"],
    ["an option out of range", { game: "reload-ctf", options: { superstar: 9 } }, "400 bad-options"],
    [
      "a map with one HQ",
      { game: "reload-ctf", options: { map: { hexes: BRIDGE.hexes.slice(1) } } },
      "400 bad-options",
    ],
    ["a board of two", { game: "territories", options: { board: boardOf(2) } }, "400 bad-options"],
  ])("refuses %s", async (_name, body, expected) => {
    expect(await refusal(api("/matches", { body }))).toBe(expected);
  });

  test("an impossible map's refusal names the cause", async () => {
    const map = { hexes: [BRIDGE.hexes[0], BRIDGE.hexes[2]] };
    const { json } = await api("/matches", { body: { game: "reload-ctf", options: { map } } });
    expect(json.error.message).toContain("no way between the two HQs");
  });
});

describe("seats", () => {
  test("a claim that includes a taken seat takes none", async () => {
    const table = await Table.create("reload-ctf");
    await table.sit("red1");
    const before = await table.see();
    expect(await refusal(table.post("/seats", undefined, { seats: ["red2", "red1"], name: "Rui" }))).toBe(
      "409 seat-taken",
    );
    expect(await table.see()).toEqual(before);
  });

  test("a client's own token makes a retry safe, across a restart, and can take more seats", async () => {
    const table = await Table.create("reload-ctf");
    const claim = (seats) => ok(table.post("/seats", undefined, { seats, name: " Ana ", token: OWN_TOKEN }));
    await claim(["red1"]);
    await restart();
    expect(await claim(["red1"])).toEqual({ token: OWN_TOKEN });
    await claim(["blue2"]);
    const { version, you, events } = await table.see(OWN_TOKEN, "?since=0");
    expect({ version, you }).toEqual({ version: 2, you: ["red1", "blue2"] });
    expect(events).toMatchObject([
      { type: "seat-taken", seat: "red1", name: "Ana" },
      { type: "seat-taken", seat: "blue2", name: "Ana" },
    ]);
  });

  test.each([
    [{ seats: [], name: "Ana" }, "400 bad-request"],
    [{ seats: ["__proto__"], name: "Ana" }, "400 unknown-seat"],
    [{ seats: ["red1"], name: "  " }, "400 bad-request"],
    [{ seats: ["red1"], name: "A\nB" }, "400 bad-request"],
    [{ seats: ["red1"], name: "Ana", token: "short" }, "400 bad-request"],
  ])("the claim %j is refused", async (claim, expected) => {
    const table = await Table.create("reload-ctf");
    expect(await refusal(table.post("/seats", undefined, claim))).toBe(expected);
  });

  test("only the host starts, bots take the empty seats, and starting twice changes nothing", async () => {
    const table = await Table.create("territories", { judge: "referee" });
    await table.sit("red");
    expect(await refusal(table.post("/start", undefined, {}))).toBe("401 token-needed");
    expect(await refusal(table.post("/start", "red", {}))).toBe("403 host-only");
    expect(await refusal(table.act("red", { type: "begin" }))).toBe("409 not-started");
    const started = await ok(table.post("/start", "host", { bots: "hard" }));
    expect(started.seats.map(({ bot }) => bot)).toEqual([null, "hard", null]);
    await ok(table.post("/start", "host", ""));
    const { events } = await table.see(undefined, "?since=0");
    expect(events.filter(({ type }) => type === "match-started")).toHaveLength(1);
  });

  test("an invited seat, and a referee's always, needs the host, who can show its link again", async () => {
    const open = await Table.create("territories", { judge: "referee" });
    expect(await refusal(open.post("/seats", undefined, { seats: ["referee"], name: "Eva" }))).toBe(
      "403 invitation-needed",
    );

    const table = await Table.create("territories", {}, "invite");
    await table.sit("red");
    expect(await refusal(table.post("/seats", "red", { seats: ["blue"], name: "Eva" }))).toBe("403 invitation-needed");
    expect(await ok(table.get("/invitations", "host"))).toEqual({ red: table.tokens.red });
    expect(await refusal(table.get("/invitations", "red"))).toBe("403 host-only");
  });

  test("freeing a seat revokes its token, and handing it out again makes another", async () => {
    const table = await Table.create("territories", {}, "invite");
    await table.sit("red");
    const revoked = table.tokens.red;
    expect(await refusal(table.command("red", { type: "free-seat", seat: "red" }))).toBe("403 host-only");
    await ok(table.command("host", { type: "free-seat", seat: "red" }));
    await table.sit("red");
    expect(await refusal(table.get("", revoked))).toBe("401 bad-token");
    expect((await table.see("red")).you).toEqual(["red"]);
  });

  test("in an open lobby a player may leave their own seat, and nobody else's", async () => {
    const table = await Table.create("reload-ctf");
    await table.sit("red1");
    await table.sit("blue1");
    expect(await refusal(table.command("red1", { type: "free-seat", seat: "blue1" }))).toBe("403 host-only");
    expect((await ok(table.command("red1", { type: "free-seat", seat: "red1" }))).seats[0].name).toBeNull();
  });

  test("a latecomer can take a bot's seat once the host frees it", async () => {
    const table = await reload({}, ["red1"]);
    expect(await refusal(table.post("/seats", undefined, { seats: ["blue1"], name: "Rui" }))).toBe("409 seat-taken");
    await ok(table.command("host", { type: "free-seat", seat: "blue1" }));
    await table.sit("blue1");
    expect((await table.see()).seats[1]).toMatchObject({ seat: "blue1", name: "Player blue1", bot: null });
  });
});

describe("tokens", () => {
  test("a follower's link sees the hand, cannot act or command, and dies with the seat", async () => {
    const table = await territories();
    const { token } = await ok(table.get("/follower", "red"));
    const seen = await table.see(token);
    expect(seen).toMatchObject({ you: [], follows: ["red"], commands: [], view: (await table.see("red")).view });
    expect(seen.actions).toEqual({});
    expect(await refusal(table.act("red", { type: "begin" }, { who: token }))).toBe("403 not-your-seat");
    expect(await refusal(table.command(token, { type: "resign" }))).toBe("403 not-allowed");
    expect(await refusal(table.get("/follower", token))).toBe("403 not-your-seat");
    await ok(table.command("host", { type: "free-seat", seat: "red" }));
    expect(await refusal(table.get("", token))).toBe("401 bad-token");
  });

  test("being host shows no team's cards", async () => {
    const { view } = await (await territories()).see("host");
    expect([view.teams.red.hand, view.teams.blue.hand]).toEqual([null, null]);
  });

  test("no string in any snapshot or in storage works as a token", async () => {
    const table = await reload();
    await table.setUp();
    const answers = await Promise.all(["host", "red1", undefined].map((who) => table.get("?since=0", who)));
    const stored = await table.inside(({ sql }) =>
      JSON.stringify([...sql.exec("SELECT * FROM log"), ...sql.exec("SELECT * FROM header")]),
    );
    const text = [stored, ...answers.flatMap(({ text, headers }) => [text, ...headers.values()])].join(" ");
    const candidates = new Set(text.match(/[\w-]{16,}/g));
    expect(candidates.size).toBeGreaterThan(9);
    for (const candidate of candidates) expect(await refusal(table.get("", candidate))).toBe("401 bad-token");
  });

  test.each(["Bearer", "Basic abc", "Bearer wrong"])(
    "the header %j is refused, not taken for a spectator",
    async (header) => {
      const table = await Table.create("reload-ctf");
      expect(await refusal(table.get("", undefined, { Authorization: header }))).toBe("401 bad-token");
    },
  );
});
