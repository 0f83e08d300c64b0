import { afterEach, expect, test, vi } from "vitest";
import { keysIn } from "../../common/links.ts";
import { storageWith } from "./storage.ts";

const PLACE = "match:m1";
const WHO = {
  ana: { name: "Ana", seats: ["red1"], labels: [{ side: "red" }] },
  rui: { name: "Rui", seats: ["blue1"], labels: [{ side: "blue" }] },
  "anas-follower": { name: "Ana", seats: ["red1"], labels: [{ side: "red" }], follows: true },
  judge: { name: "Judge", seats: ["referee"] },
  boss: { name: null, seats: [], isHost: true },
};

/** A new tab of the browser that has this storage, once the link has been dealt with. */
async function visit(storage, hash = "", userAgent = "Firefox/140.0") {
  vi.resetModules();
  const location = { href: "https://bandeira.test/", pathname: "", search: "", hash };
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("sessionStorage", storageWith());
  vi.stubGlobal("location", location);
  vi.stubGlobal("window", globalThis).stubGlobal("top", globalThis).stubGlobal("navigator", { userAgent });
  vi.stubGlobal("history", { replaceState: (_state, _title, address) => Object.assign(location, { hash: address }) });
  vi.stubGlobal("addEventListener", () => {});
  const { refuse } = await import("../../wire/errors.ts");
  const keyring = await import("../../web/shell/keyring.ts");
  const { Access } = await import("../../web/shell/keys/access.ts");
  const access = new Access(PLACE, async (token) => WHO[token] ?? Promise.reject(refuse("bad-token")));
  access.begin();
  await new Promise(setImmediate);
  const { token, host } = access.person.value ?? {};
  return { access, keyring, location, keys: { token, host }, asks: access.question.value !== null };
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["a host link that was cut short, then the whole one", ["#host=bo", "#host=boss"], { host: "boss" }],
  ["the whole host link, then one cut short", ["#host=boss", "#host=bo"], { host: "boss" }],
  ["a dead link after a good one", ["#token=ana", "#token=gone"], { token: "ana" }],
  ["a player who gets the host's link", ["#token=ana", "#host=boss"], { token: "ana", host: "boss" }],
  ["a host who opens the referee's link", ["#host=boss", "#token=judge"], { token: "judge", host: "boss" }],
  ["a player who opens their own follower's link", ["#token=ana", "#view=anas-follower"], { token: "ana" }],
  ["a follower who gets the team's link", ["#view=anas-follower", "#token=ana"], { token: "ana" }],
])("%s", async (_name, links, keys) => {
  const storage = storageWith();
  for (const link of links) expect((await visit(storage, link)).asks).toBe(false);
  const later = await visit(storage);
  expect([later.keys, later.access.others]).toEqual([keys, []]);
});

test("somebody else's link is not kept until the person agrees", async () => {
  const storage = storageWith();
  await visit(storage, "#token=ana");
  expect((await visit(storage, "#token=rui&host=boss")).asks).toBe(true);
  expect(JSON.stringify(storage)).not.toMatch(/rui|boss/);

  const { access } = await visit(storage, "#token=rui");
  access.become(access.question.value.offered);
  const later = await visit(storage);
  expect([later.keys.token, later.access.others.map(({ token }) => token)]).toEqual(["rui", ["ana"]]);
});

test("a player who loses their seat does not become the rival whose key they also hold", async () => {
  const storage = storageWith();
  await visit(storage, "#token=rui");
  const { access } = await visit(storage, "#token=ana");
  access.become(access.question.value.offered);
  access.drop(access.person.value);
  expect([access.person.value, access.others.map(({ token }) => token)]).toEqual([null, ["rui"]]);
});

test("keys leave the address, unless it is the only place that can keep them", async () => {
  expect((await visit(storageWith(), "#token=ana")).location.hash).toBe("");
  const blocked = await visit(undefined, "#token=ana&host=boss");
  expect([blocked.keys, blocked.location.hash]).toEqual([{ token: "ana", host: "boss" }, "#token=ana&host=boss"]);
});

test.each([
  [
    "Android's web view",
    "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Version/4.0 Chrome/130.0 Mobile Safari/537.36",
    true,
  ],
  [
    "an iPhone app's",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148",
    true,
  ],
  ["Safari", "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1", false],
])("the address keeps the key only in an app's own browser: %s", async (_name, userAgent, keeps) => {
  const storage = storageWith();
  await visit(storage, "#token=ana", userAgent);
  expect((await visit(storage, "", userAgent)).location.hash).toBe(keeps ? "#token=ana" : "");
});

test("the first release's lists are taken over, less the keys that never worked", async () => {
  const summary = { game: "territories", seenAt: 1, expiresAt: 2 };
  const storage = storageWith({
    matches: [
      { id: "m1", tokens: ["ana", "gone", "rui"], hostToken: "bo", summary },
      { id: "m2", tokens: [], hostToken: "chief" },
    ],
    events: [{ id: "e1", team: "foxes", organiser: "olga", summary: { name: "Cup" } }],
  });
  await visit(storage);
  const { keys, access, keyring } = await visit(storage);
  expect([keys, access.others.map(({ token }) => token)]).toEqual([{ token: "ana" }, ["rui"]]);
  expect(keyring.keysOf("m2")).toEqual({ host: "chief" });
  expect(keyring.keptMatches()).toEqual([{ id: "m1", summary }]);
  expect(keyring.keptEvents()).toEqual([{ id: "e1", team: "foxes", organiser: "olga", summary: { name: "Cup" } }]);
});

test("a link's keys are read without what a chat put after them", () => {
  expect(keysIn("#token=abc&host=def)")).toEqual({ token: "abc", host: "def" });
});
