import { env } from "cloudflare:workers";
import { afterEach, expect, test } from "vitest";
import { newId } from "../../durable/keys.ts";
import { Cup } from "./event-support.ts";
import { api, ok, refusal, skip, Table } from "./support.ts";

const PHRASE = "pão d'avó 100% 🏕";
const MATCH = { game: "reload-ctf" };
const EVENT = { name: "Cup", game: "reload-ctf", format: "knockout", teams: ["Foxes", "Owls"] };

const lock = (phrase = PHRASE) => Object.assign(env, { CREATE_PASSPHRASE: phrase });
afterEach(() => lock(""));

const saying = (phrase, from = crypto.randomUUID()) => ({
  "Bandeira-Passphrase": encodeURIComponent(phrase),
  "CF-Connecting-IP": from,
});
const create = (headers?) => api("/matches", { body: MATCH, headers });

test.each([undefined, "", "  "])("with the passphrase set to %j, anyone creates", async (phrase) => {
  Object.assign(env, { CREATE_PASSPHRASE: phrase });
  await ok(create());
  await ok(create(saying("left over")));
});

test.each([
  ["/matches", MATCH],
  ["/events", EVENT],
])("POST %s needs the passphrase", async (path, body) => {
  lock();
  expect(await refusal(api(path, { body }))).toBe("403 passphrase-needed");
  expect(await refusal(api(path, { body, headers: saying("pao d'avo 100% 🏕") }))).toBe("403 wrong-passphrase");
  for (const end of ["/", `/${newId()}`, `/${newId()}/`]) expect((await api(path + end, { body })).status).toBe(404);
  await ok(api(path, { body, headers: saying(PHRASE) }));
});

test("it is the same passphrase from any keyboard, and unencoded", async () => {
  lock();
  await ok(create(saying(`${PHRASE.normalize("NFD").replace("'", "’")} `)));
  lock("100% sure");
  await ok(create({ "Bandeira-Passphrase": "100% sure" }));
});

test("another site's page may send the header", async () => {
  const { headers } = await api("/matches", { method: "OPTIONS", headers: { Origin: "https://club.example" } });
  expect(headers.get("Access-Control-Allow-Headers")).toContain("Bandeira-Passphrase");
});

test("an address that keeps guessing is shut out for a minute, even with the right answer", async () => {
  lock();
  let guesses = 0;
  while ((await create(saying(`guess ${guesses}`, "guesser"))).status === 403 && guesses < 50) guesses++;
  // The limiter's minute may turn over once on the way.
  expect(guesses).toBeGreaterThanOrEqual(10);
  expect(guesses).toBeLessThanOrEqual(20);
  expect(await refusal(create(saying(PHRASE, "guesser")))).toBe("429 too-many-guesses");
  await ok(create(saying(PHRASE)));
  skip(60_000);
  await ok(create(saying(PHRASE, "guesser")));
});

test("right answers from one venue are not guesses", async () => {
  lock();
  for (let made = 0; made < 25; made++) await ok(create(saying(PHRASE, "venue")));
});

test("joining, playing and a rematch need no passphrase", async () => {
  const table = await Table.create("reload-ctf");
  lock();
  await table.sit("red1");
  await ok(table.post("/start", "host", { bots: "easy" }));
  await ok(table.post("/commands", "host", { id: "end", type: "end" }));
  const { rematch } = await ok(table.post("/commands", "red1", { id: "again", type: "rematch" }));
  await ok(api(`/matches/${rematch}`));
});

test("an event makes its own tables without it", async () => {
  const cup = await Cup.create();
  lock();
  expect((await (await cup.start(0)).see()).status).toBe("playing");
});
