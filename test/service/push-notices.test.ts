import { describe, expect, test } from "vitest";
import { Cup } from "./event-support.ts";
import { lookAway, Phone, pass, sent } from "./push-support.ts";
import { api, BRIDGE, boardOf, ok, reload, Table, territories } from "./support.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

describe("RELOAD", () => {
  test("a turn is told once, its clock replaces that, and a quiet notice says that it has passed", async () => {
    const table = await reload({ clock: "daily" });
    await table.setUp();
    const [blue, waiting] = [await Phone.at(table, "blue1", { language: "pt" }), await Phone.at(table, "blue2")];
    await lookAway(table);
    await table.play("red1", "end-turn");
    const turn = await blue.next();
    expect(turn).toMatchObject({ title: "É a tua vez", url: `/m/${table.id}`, language: "pt", quiet: false });
    expect(turn.body).toContain("Player blue1");
    await pass(table, 20 * HOUR);
    expect(await blue.heard()).toHaveLength(1);
    await pass(table, HOUR);
    expect(await blue.next()).toMatchObject({ title: "O teu tempo está a acabar", tag: turn.tag, quiet: false });
    await pass(table, 3 * HOUR);
    expect(await blue.next()).toMatchObject({ title: "A tua vez já passou", tag: turn.tag, quiet: true, standing: [] });
    expect(await waiting.heard()).toEqual([]);
  });

  test("a scheduled start, the end and the rematch are told with nobody connected", async () => {
    const table = await Table.create("reload-ctf", { map: BRIDGE });
    await table.sit("red1");
    const phone = await Phone.at(table, "red1");
    await ok(table.command("host", { type: "schedule", at: Date.now() + HOUR }));
    await pass(table, HOUR);
    expect((await phone.next()).title).toBe("The match is starting");
    await ok(table.command("host", { type: "end" }));
    expect(await phone.next()).toMatchObject({ title: "The match is over", ends: `/m/${table.id}` });
    const { rematch } = await ok(table.command("host", { type: "rematch" }));
    expect(await phone.next()).toMatchObject({ title: "The match is starting", url: `/m/${rematch}` });
  });
});

describe("Territories", () => {
  /** Red owns a territory and has put its phone away. Blue holds only this card. */
  async function owned(card) {
    const table = await territories({ deck: { [card]: 4 } });
    const [{ id, name }] = (await table.see()).view.territories;
    await ok(table.command("host", { type: "correct", territory: id, owner: "red" }));
    return { table, id, name, red: await Phone.at(table, "red") };
  }

  test("a team is told that it is being robbed, and one notice follows the Steal to its end", async () => {
    const { table, id, name, red } = await owned("steal");
    await ok(table.act("blue", { type: "play", card: "steal", territory: id }));
    const robbed = await red.next();
    expect(robbed.title).toBe(`Player blue is stealing ${name} from you!`);
    await table.play("blue", "begin");
    expect(await red.next()).toMatchObject({ tag: robbed.tag, body: "They have begun the challenge." });
    await ok(table.act("blue", { type: "report", success: true }));
    expect(await red.next()).toMatchObject({ tag: robbed.tag, title: `You lost ${name}`, quiet: true });
  });

  test("a Shuffle asks for its answer, and is not delivered after its deadline", async () => {
    const { table, red } = await owned("shuffle");
    const { view } = await ok(table.act("blue", { type: "play", card: "shuffle" }));
    expect((await red.next()).title).toBe("Player blue played Shuffle!");
    const [{ headers }] = await red.heard();
    expect(Number(headers.ttl)).toBeLessThanOrEqual(view.options.shuffleMinutes * 60);
  });

  test("a claim goes to the referee and the host, and its verdict to its team alone", async () => {
    const table = await territories({ judge: "referee" });
    const [referee, host, red, blue] = await Promise.all(
      ["referee", "host", "red", "blue"].map((who) => Phone.at(table, who)),
    );
    await table.play("red", "travel");
    await table.play("red", "begin");
    const [{ id, name }] = (await ok(table.act("red", { type: "report", success: true }))).view.claims;
    for (const judge of [referee, host]) expect((await judge.next()).title).toBe(`Player red claims ${name}`);
    await lookAway(table);
    await ok(table.act("referee", { type: "verdict", claim: id, success: true }));
    expect((await red.next()).title).toBe(`Claim accepted at ${name}`);
    expect(await host.next()).toMatchObject({ title: "That claim needs no verdict now", quiet: true });
    await sent(table);
    expect([await blue.heard(), (await referee.heard()).length]).toEqual([[], 1]);
  });

  test("a challenge's last minute and the match's last five are told, but not during a pause", async () => {
    const table = await territories({ challengeMinutes: 5, minutes: 9.5 });
    const red = await Phone.at(table, "red");
    await table.play("red", "travel");
    await table.play("red", "begin");
    await ok(table.command("host", { type: "pause" }));
    await pass(table, 20 * MINUTE);
    await ok(table.command("host", { type: "resume" }));
    await pass(table, 3.9 * MINUTE);
    expect(await red.heard()).toEqual([]);
    await pass(table, 0.2 * MINUTE);
    await pass(table, 0.5 * MINUTE);
    expect(await red.titles()).toEqual(["Your clock is running out", "The match ends within five minutes"]);
  });
});

describe("an event", () => {
  const league = () =>
    Cup.create({ game: "territories", options: { board: boardOf(12) }, format: "round-robin", teams: ["A", "B", "C"] });
  const firstOpen = ({ tables }) => tables.find(({ status }) => status === "open");

  test("calls a team to its table, tells it of the start, and the table inherits the subscription", async () => {
    const cup = await league();
    const { table, red, blue } = firstOpen(await cup.see());
    const phone = await Phone.at(cup, cup.keys.teams[blue], { label: "ours" });
    await ok(cup.ready(red, table));
    const call = await phone.next();
    expect(call).toMatchObject({ title: `${"ABC"[red]} is ready and waits for you`, body: "Cup" });
    expect(call.url).toBe(`/e/${cup.id}/team?as=ours`);
    const match = await cup.start(table);
    const start = await phone.next();
    expect(start).toMatchObject({ title: "Your table is starting", url: `/m/${match.id}?as=ours` });
    expect(call.scope.startsWith(start.ends)).toBe(true);
    await ok(match.command("host", { type: "message", text: "Lunch" }));
    expect((await phone.next()).body).toBe("Lunch");
  });

  test("a team that subscribes or stops while it plays does so at its table too", async () => {
    const cup = await league();
    const match = await cup.start(firstOpen(await cup.see()).table);
    const phone = await Phone.at(cup, match.tokens.red);
    await ok(match.command("host", { type: "message", text: "One" }));
    await phone.next();
    await ok(api(`${cup.path}/push`, { method: "DELETE", token: match.tokens.red }));
    await ok(match.command("host", { type: "message", text: "Two" }));
    await sent(match);
    expect(await phone.heard()).toHaveLength(1);
  });

  test("a team that was looking is pushed its table's start only if it does not arrive", async () => {
    const cup = await league();
    const { table, red, blue } = firstOpen(await cup.see());
    const [lost, arrived] = [await Phone.at(cup, cup.keys.teams[red]), await Phone.at(cup, cup.keys.teams[blue])];
    await ok(cup.ready(red, table));
    await ok(cup.ready(blue, table));
    const match = await cup.start(table);
    await match.connect("blue");
    await sent(match);
    expect(await lost.heard()).toEqual([]);
    await pass(match, 15_000);
    expect(await lost.titles()).toEqual(["Your table is starting"]);
    expect(await arrived.titles()).not.toContain("Your table is starting");
  });
});
