import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { keyOf, newId } from "../../durable/keys.ts";
import { patch } from "../../wire/delta.ts";
import { CUP, Cup } from "./event-support.ts";
import { api, boardOf, ORIGIN, ok, refusal, request, restart, skip, until } from "./support.ts";

const DAY = 86_400_000;
const tablesIn = (storage) => storage.sql.exec("SELECT name FROM sqlite_master").toArray();

async function listen(cup) {
  const { webSocket: socket } = await request(`/api${cup.path}/socket`, { headers: { Upgrade: "websocket" } });
  const frames = [];
  socket.addEventListener("message", ({ data }) => void frames.push(JSON.parse(data)));
  socket.accept();
  socket.send(JSON.stringify({ type: "hello" }));
  await until(() => frames.length > 0);
  return frames;
}

test("nothing public holds a token, a key or a challenge, and storage holds no token", async () => {
  const cup = await Cup.create({ game: "territories", options: { board: boardOf(12), judge: "referee" } });
  const frames = await listen(cup);
  const match = await cup.start(0);
  const routes = ["", "/export", "/standings.csv", "/tables.csv"].map((route) => `/api${cup.path}${route}`);
  const pages = ["", "/team", "/organiser"].map((role) => `/e/${cup.id}${role}`);
  let published = JSON.stringify(frames);
  for (const path of [...routes, ...pages, `/embed/e/${cup.id}`]) {
    const response = await request(path);
    expect(response.status, path).toBe(200);
    published += await response.text();
  }
  const stored = await cup.inside((storage) => JSON.stringify([...storage.kv.list()]));
  for (const token of [cup.hostToken, cup.keys.host, cup.keys.referee, ...cup.keys.teams]) {
    expect(published + stored).not.toContain(token);
    expect(published).not.toContain(keyOf(token));
  }
  expect(published).not.toContain("Feat");
  expect(await refusal(match.post("/seats", undefined, { seats: ["red"], name: "Eve" }))).toBe("403 invitation-needed");
});

test("each link does only its own job", async () => {
  const cup = await Cup.create();
  const [ana, bia] = cup.keys.teams;
  expect(await ok(api(`${cup.path}/team`, { token: bia }))).toEqual({ team: 1 });
  expect(await refusal(api(`${cup.path}/keys`))).toBe("401 event-link-needed");
  expect(await refusal(api(`${cup.path}/keys`, { token: ana }))).toBe("403 organiser-only");
  expect(await refusal(api(`${cup.path}/keys`, { token: cup.keys.host }))).toBe("401 bad-event-link");
  expect(await refusal(api(cup.path, { method: "DELETE", token: ana }))).toBe("403 organiser-only");
  expect(await refusal(cup.command({ type: "settle", table: 0, winners: ["red"] }, ana))).toBe("403 organiser-only");
  expect(await refusal(cup.command({ type: "ready", table: 0 }))).toBe("403 team-only");
  expect(await refusal(cup.command({ type: "start", table: 9 }))).toBe("400 no-table");
  expect((await cup.see()).version).toBe(0);
});

test("one socket's deltas keep up with every table, and a poll is answered 304 until something changes", async () => {
  const cup = await Cup.create({ teams: ["Ana", "Bia", "Cris", "Duda"] });
  const frames = await listen(cup);
  const { headers } = await api(cup.path);
  const poll = () => api(cup.path, { headers: { "If-None-Match": headers.get("ETag") } });
  const unchanged = await poll();
  expect(unchanged.status).toBe(304);
  const wait = (answer) => JSON.parse(answer.headers.get("Bandeira-Live")).poll;
  expect(wait(unchanged)).toBeGreaterThan(wait({ headers }));
  await cup.start(0);
  await cup.start(1);
  const { json: latest } = await poll();
  await until(() => frames.at(-1).version === latest.version);
  expect(frames.slice(1).reduce((event, { delta }) => patch(event, delta), frames[0])).toEqual({
    type: "snapshot",
    ...latest,
  });
});

test("names stay text in the link preview and in the CSV", async () => {
  const teams = ["=1+1", "<b>Zé</b>", "@SUM(A1)", 'a;=1+1;"b"'];
  const cup = await Cup.create({ name: '"><b>Zé</b>', teams });
  await ok(cup.settle(0, "red"));
  const page = await (await request(`/e/${cup.id}`)).text();
  expect(page).not.toContain("<b>");
  expect(page).toContain(`<meta property="og:url" content="${ORIGIN}/e/${cup.id}"`);
  expect(page).toContain("application/json+oembed");
  const rows = async (file) => Papa.parse((await api(`${cup.path}/${file}.csv`)).text, { header: true }).data;
  expect((await rows("standings")).map(({ team }) => team)).toEqual(["'=1+1", "<b>Zé</b>", "'@SUM(A1)", `a;'=1+1;"b"`]);
  expect((await rows("tables"))[0]).toMatchObject({ red: "'=1+1", winners: "'=1+1", reason: "organiser" });
});

test("the CSV has semicolons for a Portuguese Excel, but only when it is asked for", async () => {
  const cup = await Cup.create({ teams: ["Pão, Queijo", "7ºA"] });
  await ok(cup.settle(0, "blue"));
  const lines = async (file, headers?) => {
    const answer = await request(`/api${cup.path}/${file}`, { headers });
    return Buffer.from(await answer.arrayBuffer())
      .toString()
      .split("\r\n");
  };
  expect(await lines("standings.csv?lang=pt", { "Accept-Language": "pt-PT" })).toEqual([
    "\ufeffrank,team,played,won,shared,lost,scored,conceded,points",
    "1,7ºA,1,1,0,0,0,0,3",
    '2,"Pão, Queijo",1,0,0,1,0,0,0',
  ]);
  expect(await lines("standings.csv?excel=pt")).toEqual([
    "\ufeffrank;team;played;won;shared;lost;scored;conceded;points",
    "1;7ºA;1;1;0;0;0;0;3",
    "2;Pão, Queijo;1;0;0;1;0;0;0",
  ]);
  expect((await lines("tables.csv?excel=pt"))[1]).toBe("1;Pão, Queijo;7ºA;finished;;;7ºA;organiser;");
});

test("only the embed can be framed", async () => {
  const { id } = await Cup.create();
  const policy = async (path) => (await request(path)).headers.get("Content-Security-Policy");
  expect(await policy(`/e/${id}`)).toContain("frame-ancestors 'none'");
  expect(await policy(`/embed/e/${id}`)).not.toContain("frame-ancestors");
});

test("deleting an event deletes its matches, and asking for an unknown one writes nothing", async () => {
  const cup = await Cup.create();
  const match = await cup.start(0);
  await ok(api(cup.path, { method: "DELETE", token: cup.hostToken }));
  expect(await refusal(api(cup.path))).toBe("404 no-event");
  expect(await refusal(match.get(""))).toBe("404 no-match");
  const unknown = Object.assign(new Cup(), { id: newId() });
  expect((await request(`/e/${unknown.id}`)).status).toBe(404);
  expect(await unknown.inside(tablesIn)).toEqual([]);
});

test("an event is kept 90 days after its last change, or 30 after it finishes", async () => {
  const cup = await Cup.create();
  const days = ({ expiresAt }) => Math.round((expiresAt - Date.now()) / DAY);
  expect(days(await cup.see())).toBe(90);
  const ended = await ok(cup.settle(0, "red"));
  expect(days(ended)).toBe(30);
  expect(await cup.inside((storage) => storage.getAlarm())).toBe(ended.expiresAt);
  await restart();
  skip(31 * DAY);
  await runDurableObjectAlarm(cup.object);
  expect(await cup.inside((storage) => [...storage.kv.list()])).toEqual([]);
  expect(await refusal(api(cup.path))).toBe("404 no-event");
});

test("events count towards an address's creations", async () => {
  const address = crypto.randomUUID();
  const create = () => api("/events", { body: CUP, headers: { "CF-Connecting-IP": address } });
  const spent = await until(async () => {
    while ((await env.CREATIONS.limit({ key: address })).success);
    const answer = await create();
    // The limiter's minute may turn over in between.
    return answer.status !== 201 && answer;
  });
  expect(await refusal(spent)).toBe("429 too-many-matches");
});
