import { expect, test } from "vitest";
import { CUP, Cup } from "./event-support.ts";
import { api, ok, refusal, Table } from "./support.ts";

test("a match has hints unless its host turns them off", async () => {
  expect((await (await Table.playing("reload-ctf")).see("red1")).view.hints).toBe(true);
  const { options, view } = await (await Table.playing("reload-ctf", { hints: false })).see("red1");
  expect([options.hints, view.hints]).toEqual([false, false]);
  const body = { game: "reload-ctf", options: { hints: "no" } };
  expect(await refusal(api("/matches", { body }))).toBe("400 bad-options");
});

const optionsOf = ({ path, hostToken: token }) => ok(api(`${path}/options`, { token }));

test.each([CUP.options, undefined, null])("an event has no hints by default (options %#)", async (options) => {
  expect((await optionsOf(await Cup.create({ options }))).hints).toBe(false);
});

test("an event that asked for hints keeps them when its options are replaced", async () => {
  const cup = await Cup.create({ options: { hints: true }, teams: [] });
  await ok(api(`${cup.path}/options`, { method: "PUT", token: cup.hostToken, body: { clock: "daily" } }));
  expect(await optionsOf(cup)).toMatchObject({ clock: "daily", hints: true });
});
