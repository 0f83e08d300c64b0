import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { api, BRIDGE, boardOf, ok, refusal, request, restart, setClock, skip, Table } from "./support.ts";

const DAY = 86_400_000;
const BRIEFING = { text: "Bring water.", place: "The bandstand", phone: "+351 210 000 000" };

const put = (table, who, body) => api(`${table.path}/options`, { method: "PUT", token: table.token(who), body });
const liveOf = async (table, who) => JSON.parse((await table.get("", who)).headers.get("Bandeira-Live"));

async function lobby(options = {}, seats = ["red", "blue"]) {
  const table = await Table.create("territories", { board: boardOf(6), ...options }, "invite");
  for (const seat of seats) await table.sit(seat);
  return table;
}

describe("changing the options", () => {
  test("keeps every link and printed code through a new order, new names and more teams", async () => {
    const places = boardOf(4).territories.map((place) => ({ ...place, qr: true }));
    const table = await lobby({ board: { name: "Yard", territories: places } });
    const codes = async () => (await ok(table.get("/options", "host"))).board.territories.map(({ code }) => code);
    const [printed, links] = [await codes(), await ok(table.get("/invitations", "host"))];
    const { token: follower } = await ok(table.get("/follower", "red"));
    const line = await table.connect("red", { deltas: true });

    const territories = places.with(0, { ...places[0], name: "Fountain" }).toReversed();
    await ok(put(table, "host", { board: { name: "Park", territories }, teams: 3, minutes: 45 }));
    const heard = await line.next(({ events }) => events?.[0]?.type === "options-changed");
    expect(heard).toMatchObject({ type: "snapshot", title: "Park", options: { minutes: 45 }, you: ["red"] });
    await ok(table.command("host", { type: "rename", seat: "red", name: "Foxes" }));
    await restart();

    expect(await codes()).toEqual(printed.toReversed());
    expect(await ok(table.get("/invitations", "host"))).toEqual(links);
    expect((await table.see(follower, "?at=1")).seats).toHaveLength(3);
    await ok(table.post("/start", "host", {}));
    const { seats, view } = await table.see("red");
    expect(seats.map(({ name, bot }) => name ?? bot)).toEqual(["Foxes", "Player blue", "normal"]);
    expect(view.territories.map(({ name }) => name)).toContain("Fountain");
  });

  test("serves RELOAD, takes creation's body too, and makes no version of a repeat", async () => {
    const table = await Table.create("reload-ctf", { clock: "live" });
    const changed = await ok(put(table, "host", { map: BRIDGE }));
    expect(changed).toMatchObject({ title: "Bridge", options: { clock: "none" }, version: 1 });
    expect((await ok(put(table, "host", { game: "reload-ctf", options: { map: BRIDGE } }))).version).toBe(1);
    expect((await ok(put(table, "host", await ok(table.get("/options", "host"))))).version).toBe(1);
  });

  test("is refused with its cause, and loses nothing", async () => {
    const table = await lobby({ teams: 3, judge: "referee" }, ["red", "green", "referee"]);
    const before = [await table.see("host"), await ok(table.get("/options", "host"))];
    expect(await refusal(put(table, "red", {}))).toBe("403 host-only");
    expect(await refusal(put(table, undefined, {}))).toBe("401 token-needed");
    for (const body of [{ teams: 13 }, [], "null", "3"])
      expect(await refusal(put(table, "host", body))).toBe("400 bad-options");
    expect(await refusal(put(table, "host", ""))).toBe("400 bad-json");
    expect(await refusal(put(table, "host", { note: "x".repeat(1_100_000) }))).toBe("413 too-large");
    const { status, json } = await put(table, "host", { teams: 2 });
    expect([status, json.error.code]).toEqual([409, "seat-in-use"]);
    expect(json.error.message).toContain("green (Player green), referee (Player referee)");
    expect(await refusal(table.command("host", { type: "rename", seat: "blue", name: "X" }))).toBe("422 seat-free");
    expect(await refusal(table.command("red", { type: "rename", name: "X" }))).toBe("403 not-allowed");
    expect([await table.see("host"), await ok(table.get("/options", "host"))]).toEqual(before);

    await ok(table.command("host", { type: "free-seat", seat: "green" }));
    const large = { name: "Long", territories: Array(30).fill({ name: "A", challenge: "x".repeat(2000) }) };
    await ok(put(table, "host", { board: large, judge: "referee" }));
    expect((await ok(table.get("/export", "red"))).sides).toHaveLength(2);
    await ok(table.post("/start", "host", {}));
    expect(await refusal(put(table, "host", {}))).toBe("409 already-started");
  });
});

describe("a scheduled start", () => {
  test("outlasts the idle clean-up and a restart, and comes by the alarm with bots in the empty seats", async () => {
    const table = await lobby({}, ["red"]);
    const at = Date.now() + 200 * DAY;
    const { startsAt, expiresAt } = await ok(table.command("host", { type: "schedule", at, bots: "hard" }));
    expect([startsAt, expiresAt > at]).toEqual([at, true]);
    await restart();
    setClock(at - 5000);
    await runDurableObjectAlarm(table.object);
    expect(await table.inside((storage) => storage.getAlarm())).toBe(at);
    expect((await liveOf(table, "red")).poll).toBe(5000);
    await restart();
    setClock(at);
    await runDurableObjectAlarm(table.object);
    skip(100);
    const { events, seats, ...rest } = await table.see("red", "?since=0");
    expect(events.find(({ type }) => type === "match-started").time).toBe(at);
    expect([rest.status, rest.startsAt, seats[1].bot]).toEqual(["playing", null, "hard"]);
  });

  test("counts nobody as away for the week in the lobby, and says so before the first view", async () => {
    const table = await lobby();
    const at = Date.now() + 7 * DAY;
    await ok(table.command("host", { type: "schedule", at }));
    await table.see("blue");
    setClock(at - 1000);
    const line = await table.connect("red", { deltas: true });
    setClock(at);
    await runDurableObjectAlarm(table.object);
    const start = await line.next(({ type }) => type === "delta");
    expect(line.frames[line.frames.indexOf(start) - 1].presence).toEqual({ red: true, blue: at });
  });

  test("can be cleared, and is refused in the past, too far off, from others and after the start", async () => {
    const table = await lobby();
    const schedule = (at, who = "host") => table.command(who, { type: "schedule", at });
    const at = Date.now() + DAY;
    await ok(schedule(at));
    expect(await refusal(schedule(Date.now() - 1))).toBe("422 start-in-past");
    expect(await refusal(schedule(at + 366 * DAY))).toBe("422 start-too-far");
    for (const wrong of ["Saturday", undefined, at + 0.5])
      expect(await refusal(schedule(wrong))).toBe("400 bad-request");
    expect(await refusal(schedule(null, "red"))).toBe("403 host-only");
    expect((await table.see()).startsAt).toBe(at);
    await ok(schedule(null));
    setClock(at + 1);
    await runDurableObjectAlarm(table.object);
    expect(await table.see()).toMatchObject({ status: "lobby", startsAt: null });
    await ok(schedule(at + DAY));
    expect(await ok(table.post("/start", "host", {}))).toMatchObject({ status: "playing", startsAt: null });
    expect(await refusal(schedule(at + DAY))).toBe("409 already-started");
  });
});

describe("the briefing", () => {
  test("reaches teams, their followers and officials, in the lobby and in play", async () => {
    const table = await lobby({ judge: "referee" }, ["red", "referee"]);
    const { token: follower } = await ok(table.get("/follower", "red"));
    const brief = (fields, who = "host") => table.command(who, { type: "brief", ...fields });
    await ok(brief(BRIEFING));
    expect(await refusal(brief({}, "red"))).toBe("403 host-only");
    for (const wrong of [{ phone: "ask Ana" }, { phone: "21+00" }, { text: "x".repeat(2001) }])
      expect(await refusal(brief(wrong))).toBe("400 bad-request");
    await ok(table.post("/start", "host", {}));
    for (const who of ["host", "red", "referee", follower]) expect((await table.see(who)).briefing).toEqual(BRIEFING);
    expect((await ok(brief({ text: " " }))).briefing).toBeNull();
  });

  test("makes no difference to a byte of the public link, its preview or its embeds", async () => {
    const time = Date.now() + DAY;
    async function publicBytes(briefing) {
      setClock(time);
      const table = await lobby();
      const lines = [await table.connect(), await table.connect(undefined, { deltas: true })];
      const { version } = await ok(table.command("host", { type: "brief", ...briefing }));
      for (const line of lines) await line.next((frame) => frame.version === version);
      const heard = [JSON.stringify(lines.map(({ frames }) => frames.filter(({ type }) => type !== "live")))];
      for (const query of ["", "?since=0&steps", `?at=${version}`, "/export"])
        heard.push((await table.get(query)).text);
      for (const page of ["/m/ID", "/fragments/m/ID/lobby", "/embed/ID", "/embed/ID/score"]) {
        const answer = await request(page.replace("ID", table.id));
        expect(answer.status, page).toBe(200);
        heard.push(await answer.text());
      }
      // A QR code spells the id too. The page has its lobby as JSON.
      return heard.map((text) => text.replaceAll(table.id, "ID").replace(/svg class=\\?"qr\b.*?\/svg>/g, ""));
    }
    expect(await publicBytes(BRIEFING)).toEqual(await publicBytes({ text: "Other", phone: "112" }));
  });
});
