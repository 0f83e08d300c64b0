import { expect, test, vi } from "vitest";
import { Log } from "../../durable/match/log.ts";
import { GAMES, gameById } from "../../rules/games.ts";
import { patch } from "../../wire/delta.ts";
import { toy } from "../rules/toy.ts";
import { api, ok, refusal, request, restart, Table, until } from "./support.ts";

GAMES.push(toy);

const textAt = async (path, token?) =>
  (await request(path, { headers: token ? { Authorization: `Bearer ${token}` } : {} })).text();
const sidesIn = (html, kind) => [...html.matchAll(new RegExp(`class="${kind} (\\w+)`, "g"))].map(([, side]) => side);

test("a game's own sides and seats reach the snapshot and the lobby", async () => {
  const table = await Table.create("toy");
  await table.sit("west");
  const { sides, seats } = await table.see();
  expect(sides).toEqual([{ id: "green" }, { id: "purple" }, { id: "navy" }]);
  expect(seats.map(({ seat, side, number }) => [seat, side, number])).toEqual([
    ["north", "green", undefined],
    ["east", "purple", undefined],
    ["south", "navy", 1],
    ["west", "navy", 2],
  ]);
  const lobby = await textAt(`/fragments/m/${table.id}/lobby?lang=pt`);
  expect(sidesIn(lobby, "lobby-team")).toEqual(["green", "purple", "navy"]);
  expect(lobby).toContain("Equipa roxa");
  expect(lobby).toContain("Marinho 2");
});

test("three sides play to a ranking, which the scoreboard and the link's preview show", async () => {
  const table = await Table.playing("toy", { goal: 12 });
  await table.play("south", "step");
  let last = await table.see("east");
  expect([last.awaited, Object.keys(last.view.held)]).toEqual([["east"], ["east"]]);
  while (!last.result) last = await table.play("east", "step");
  expect(last.result).toEqual({ winners: ["purple"], reason: "goal", ranking: [["purple"], ["navy"], ["green"]] });
  expect(sidesIn(await textAt(`/embed/${table.id}/score`), "scoreboard-side")).toEqual(["purple", "navy", "green"]);
  const { purple, navy } = last.score;
  expect(await textAt(`/m/${table.id}`)).toContain(
    `Player east ${purple} · Player south &amp; Player west ${navy} · Player north 0`,
  );
  const { rematch } = await ok(table.command("east", { type: "rematch" }));
  expect((await new Table(rematch, table.tokens).see("east")).you).toEqual(["north"]);
});

test("a side that resigns ranks last and has no more say, and the others play on until one is left", async () => {
  const table = await Table.playing("toy");
  await table.play("south", "step");
  expect((await ok(table.command("south", { type: "resign" }))).resigning).toEqual(["south"]);
  const after = await ok(table.command("west", { type: "resign" }));
  expect(after).toMatchObject({ status: "playing", resigning: [], ranking: [["green", "purple"], ["navy"]] });
  expect([after.sides[2], after.commands.includes("resign")]).toEqual([{ id: "navy", out: true }, false]);
  expect(await refusal(table.command("west", { type: "resign" }))).toBe("403 not-allowed");
  expect((await ok(table.command("north", { type: "resign" }))).result.winners).toEqual(["purple"]);
});

test("bots take every empty seat, and a ping reaches only its own side", async () => {
  const bots = await Table.playing("toy", { goal: 12 }, []);
  expect((await until(async () => (await bots.see()).result)).ranking.flat()).toHaveLength(3);
  const table = await Table.playing("toy");
  await ok(table.post("/signals", "south", { seat: "south", signal: { kind: "ping", at: "top" } }));
  const pings = async (who) => JSON.parse((await table.get("", who)).headers.get("Bandeira-Live")).signals.length;
  expect([await pings("west"), await pings("north")]).toEqual([1, 0]);
});

test.each([
  ["reload-ctf", { clock: "live" }, false],
  ["territories", { botSpeed: 100 }, true],
])("%s is told which moves are its bots', and takes their word only if it says so", async (id, options, trusted) => {
  const applied = vi.spyOn(gameById(id), "apply");
  const table = await Table.playing(id, options, []);
  await until(() => applied.mock.calls.length > 0);
  expect(applied.mock.calls[0].at(-1)).toMatchObject({ byBot: true, trusted });
  applied.mockRestore();
  await ok(api(table.path, { method: "DELETE", token: table.tokens.host }));
});

test("an event refuses a game with more than two sides", async () => {
  const body = { name: "Cup", game: "toy", format: "knockout", teams: ["Ana", "Bia"] };
  expect(await refusal(api("/events", { body }))).toBe("400 bad-options");
});

test("a match stored in a game's earlier format is upgraded as it is read, and plays on", async () => {
  const table = await Table.playing("toy");
  const before = await table.play("north", "step");
  const stored = () =>
    table.inside(({ sql }) => [...sql.exec("SELECT json FROM header UNION SELECT versions FROM log")]);
  await table.inside(({ sql }) => {
    sql.exec(
      `UPDATE header SET json = replace(replace(json, '"goal"', '"target"'), '"gameFormat":2', '"gameFormat":1')`,
    );
    sql.exec(`UPDATE log SET versions = replace(replace(versions, '"score"', '"points"'), '"gameFormat":2,', '')`);
  });
  await restart();
  const old = await stored();
  expect((await table.see("north")).view).toEqual(before.view);
  expect(await stored()).toEqual(old);
  const after = await table.play("north", "step");
  await restart();
  const { steps, options } = await table.see("north", `?since=${before.version}&steps`);
  expect([options, patch(null, steps[0]), steps.reduce(patch, null)]).toEqual([{ goal: 60 }, before.view, after.view]);
});

test("a match in a format newer than the game's is left as it is", async () => {
  const table = await Table.playing("toy");
  await table.inside(({ sql }) => {
    sql.exec(`UPDATE header SET json = replace(json, '"gameFormat":2', '"gameFormat":3')`);
    expect(() => Log.open(sql)).toThrow("cannot open toy in format 3");
  });
});
