import { expect, test } from "vitest";
import { newToken } from "../../durable/keys.ts";
import { api, ok, refusal, request, Table } from "./support.ts";

/** A RELOAD lobby, and a way to post its forms as the page does. A refusal gives its code. */
async function openLobby(fields = {}) {
  const { id, hostToken } = await ok(api("/matches", { body: { game: "reload-ctf", ...fields } }));
  const table = new Table(id, { host: hostToken });
  const host = { "Bandeira-Host": table.tokens.host };
  async function post(route, fields, headers = {}) {
    const body = new URLSearchParams(fields);
    const response = await request(`/fragments/m/${table.id}/${route}`, { method: "POST", body, headers });
    return response.ok ? "done" : (await response.json()).error.code;
  }
  const names = async () =>
    Object.fromEntries((await table.see()).seats.flatMap(({ seat, name }) => (name ? [[seat, name]] : [])));
  return { table, host, post, names };
}

test("a name with no seat joins a newcomer, and only renames someone who sits", async () => {
  const { post, names } = await openLobby();
  const token = newToken();
  await post("seats", { name: "Ans", token });
  await post("seats", { name: "Ana", token });
  expect(await names()).toEqual({ red1: "Ana" });
});

test("people who join at once get a seat each, and a join sent twice gets one", async () => {
  const { post, names } = await openLobby();
  const [ana, rui, eva] = ["Ana", "Rui", "Eva"].map((name) => ({ name, token: newToken() }));
  const answers = await Promise.all([ana, ana, rui, eva].map((form) => post("seats", form)));
  expect(answers).toEqual(["done", "done", "done", "done"]);
  expect(Object.values(await names()).sort()).toEqual(["Ana", "Eva", "Rui"]);
  expect(await post("seats", { name: "Zé", token: newToken() })).toBe("done");
  expect(await post("seats", { name: "Late", token: newToken() })).toBe("seat-taken");
});

test.each([
  ["refuse", "other-side", { red1: "Ana" }],
  ["leave", "done", { blue1: "Ana" }],
  ["keep", "done", { red1: "Ana", blue1: "Ana" }],
])("a seat on the other team, with %s", async (otherSide, answer, seats) => {
  const { post, names } = await openLobby();
  const form = { name: "Ana", token: newToken() };
  await post("seats", { ...form, seat: "red1" });
  expect(await post("seats", { ...form, seat: "blue1", otherSide })).toBe(answer);
  expect(await names()).toEqual(seats);
});

test("a removal that is sent again spares whoever took the seat since", async () => {
  const { host, post, names } = await openLobby();
  await post("seats", { seat: "red1", name: "Ana", token: newToken() });
  await post("vacancies", { seat: "red1", id: "once" }, host);
  await post("seats", { seat: "red1", name: "Rui", token: newToken() });
  expect(await post("vacancies", { seat: "red1", id: "once" }, host)).toBe("done");
  expect(await names()).toEqual({ red1: "Rui" });
});

test("a host who gets up has left, and one who removes a player has freed the seat", async () => {
  const { table, host, post } = await openLobby();
  await table.sit("red1");
  await table.sit("blue1");
  const headers = { ...host, Authorization: `Bearer ${table.tokens.red1}` };
  await post("vacancies", { seat: "blue1" }, headers);
  await post("vacancies", { seat: "red1", own: "true" }, headers);
  const freed = (await table.see(undefined, "?since=0")).events.filter(({ type }) => type === "seat-freed");
  expect(freed.map(({ seat, left }) => [seat, left === true])).toEqual([
    ["blue1", false],
    ["red1", true],
  ]);
});

test("a reserved seat is not offered to guests, and its link is made once however often it is asked for", async () => {
  const { table, host, post, names } = await openLobby();
  await table.sit("red1");
  await ok(table.command("host", { type: "free-seat", seat: "red1", reserve: true }));
  const lobby = async (headers?) => (await request(`/fragments/m/${table.id}/lobby`, { headers })).text();
  expect(await lobby()).not.toContain("Take seat Red 1");
  await post("seats", { name: "Rui", token: newToken() });
  expect(await names()).toEqual({ blue1: "Rui" });

  const ask = () => post("invitations", { seat: "red1" }, host);
  expect([await ask(), await ask()]).toEqual(["done", "done"]);
  expect(await lobby(host)).toContain(`#token=${(await ok(table.get("/invitations", "host"))).red1}`);
});

test("joining a duel takes a whole team and starts it, and may be sent twice", async () => {
  const { table, post, names } = await openLobby({ duel: true });
  const [ana, rui, eva] = ["Ana", "Rui", "Eva"].map((name) => ({ name, token: newToken() }));
  await post("seats", ana);
  expect(await table.see(ana.token)).toMatchObject({ duel: true, status: "lobby", you: ["red1", "red2"] });
  expect([await post("seats", rui), await post("seats", rui), await post("seats", eva)]).toEqual([
    "done",
    "done",
    "seat-taken",
  ]);
  expect(await names()).toEqual({ red1: "Ana", red2: "Ana", blue1: "Rui", blue2: "Rui" });
  expect((await table.see()).status).toBe("playing");
});

test("in a duel under way each may correct their own name, and the host nobody else's", async () => {
  const { table, post, names } = await openLobby({ duel: true });
  const [ana, rui] = ["Player", "Rui"].map((name) => ({ name, token: newToken() }));
  for (const player of [ana, rui]) await post("seats", player);
  await ok(table.command(ana.token, { type: "rename", name: "Ana" }));
  expect(await refusal(table.command(ana.token, { type: "rename", seat: "blue1", name: "X" }))).toBe(
    "403 not-your-seat",
  );
  expect(await refusal(table.command("host", { type: "rename", seat: "blue1", name: "X" }))).toBe("403 not-allowed");
  expect(await names()).toEqual({ red1: "Ana", red2: "Ana", blue1: "Rui", blue2: "Rui" });
});

test("a duel with a start time waits for it", async () => {
  const { table, post, names } = await openLobby({ duel: true });
  await ok(table.command("host", { type: "schedule", at: Date.now() + 3_600_000 }));
  for (const name of ["Ana", "Rui"]) await post("seats", { name, token: newToken() });
  expect([(await names()).blue2, (await table.see()).status]).toEqual(["Rui", "lobby"]);
});

test("a seat that goes by its own name does so in the reader's language", async () => {
  const { table } = await openLobby({ game: "territories", options: { board: "sofa" }, seating: "invite" });
  for (const [seat, name] of [
    ["red", "Red"],
    ["blue", "Bluebirds"],
  ])
    await ok(table.post("/seats", "host", { seats: [seat], name }));
  const html = await (await request(`/fragments/m/${table.id}/lobby?lang=pt`)).text();
  expect(html.match(/(?<=<bdi>).*?(?=<\/bdi>)/g)).toEqual(expect.arrayContaining(["Vermelho", "Bluebirds"]));
});
