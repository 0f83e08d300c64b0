import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MatchFeed } from "../../web/match/connection/feed.ts";
import { checkForUpdate } from "../../web/shell/update.ts";
import { diff } from "../../wire/delta.ts";
import { CLOSED, GAVE_WAY, PING, PONG } from "../../wire/frames.ts";
import { LIVE_HEADER } from "../../wire/snapshot.ts";

vi.mock("../../web/shell/update.ts");

const HOUR = 3_600_000;
const FIRST = { game: "test", build: "one", version: 5, status: "playing", events: [], view: { points: 1 } };

let sockets: FakeSocket[];
let polls: number;
let answer: () => Response;

class FakeSocket {
  hellos = 0;
  onopen?: () => void;
  onclose?: (event: { code: number }) => void;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    sockets.push(this);
  }
  send(frame: string) {
    if (frame === PING) queueMicrotask(() => this.onmessage?.({ data: PONG }));
    else this.hellos++;
  }
  say(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
  close() {}
}

const live = { [LIVE_HEADER]: JSON.stringify({ now: 0, poll: 3000, presence: {}, signals: [] }) };
const serving = (snapshot: object) => () => Response.json(snapshot, { headers: live });
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function follow(search = ""): MatchFeed {
  vi.stubGlobal("location", { search, href: "http://localhost/" });
  const feed = new MatchFeed({ id: "id", steps: () => false });
  feed.start();
  return feed;
}

function bySocket(snapshot = FIRST): MatchFeed {
  const feed = follow();
  sockets[0].say({ type: "snapshot", ...snapshot });
  return feed;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  [sockets, polls, answer] = [[], 0, serving(FIRST)];
  const target = { addEventListener() {}, removeEventListener() {} };
  const fetch = async () => {
    polls++;
    return answer();
  };
  const browser = {
    ...target,
    window: {},
    document: target,
    navigator: { onLine: true },
    WebSocket: FakeSocket,
    fetch,
  };
  for (const [name, value] of Object.entries(browser)) vi.stubGlobal(name, value);
});
afterEach(() => vi.useRealTimers());

test.each([
  ["Cloudflare's page for a spent quota", () => new Response("Error 1027", { status: 429 }), "quota", 130],
  ["a 502 page", () => new Response("Bad gateway", { status: 502 }), "server", 250],
  [
    "an overload with Retry-After",
    () => Response.json({ error: { code: "overloaded" } }, { status: 503, headers: { "Retry-After": "600" } }),
    "server",
    6,
  ],
])("behind %s the feed names the cause, backs off and recovers", async (_, refusing, trouble, mostInAnHour) => {
  answer = refusing;
  const feed = follow("?transport=poll");
  await pass(HOUR);
  expect(feed.trouble.value).toBe(trouble);
  expect(polls).toBeLessThanOrEqual(mostInAnHour);
  answer = serving(FIRST);
  await pass(HOUR / 4);
  expect([feed.trouble.value, feed.mirror.version]).toEqual([null, 5]);
});

test("a finished match is polled ever more slowly, and its rematch still arrives", async () => {
  answer = serving({ ...FIRST, status: "finished" });
  const feed = follow("?transport=poll");
  await pass(HOUR);
  polls = 0;
  answer = serving({ ...FIRST, status: "finished", version: 6, rematch: "next" });
  await pass(HOUR);
  expect([polls, feed.mirror.snapshot.value.rematch]).toEqual([12, "next"]);
});

test("a socket stays after the end, with no polls beside it", async () => {
  const feed = bySocket({ ...FIRST, status: "finished" });
  await pass(HOUR);
  expect([feed.hasSocket, sockets.length, polls]).toEqual([true, 1, 0]);
});

test.each([
  [CLOSED.badToken, "bad-token"],
  [CLOSED.noMatch, "no-match"],
])("close code %i ends the feed", async (code, ending) => {
  const feed = bySocket();
  sockets[0].onclose({ code });
  await pass(HOUR);
  expect([feed.ended.value, sockets.length, polls]).toEqual([ending, 1, 0]);
});

test("a socket that gave way polls for a minute at least before it comes back", async () => {
  const feed = bySocket();
  sockets[0].onclose({ code: GAVE_WAY });
  await pass(59_000);
  expect([feed.trouble.value, sockets.length, polls]).toEqual([null, 1, 20]);
  await pass(121_000);
  expect(sockets.length).toBeGreaterThan(1);
});

test("a refused hello is not taken for a live socket", async () => {
  const feed = follow();
  sockets[0].say({ type: "error", status: 429, error: { code: "too-fast" } });
  await pass(1);
  expect([feed.hasSocket, feed.mirror.version]).toEqual([false, 5]);
});

test("after a deploy, the new build's view replaces the old at the same version, before any delta", async () => {
  const feed = bySocket();
  const rebuilt = { ...FIRST, build: "two", view: { score: [1] } };
  const delta = diff(rebuilt, { ...rebuilt, view: { score: [1, 2] } });
  expect(checkForUpdate).not.toHaveBeenCalled();
  sockets[0].say({ type: "snapshot", ...rebuilt });
  sockets[0].say({ type: "delta", version: 6, delta, events: [] });
  expect(feed.mirror.snapshot.value.view).toEqual({ score: [1, 2] });
  expect(checkForUpdate).toHaveBeenCalledOnce();
});

test("a late answer from the old build takes no delta of the new", async () => {
  const feed = bySocket({ ...FIRST, build: "two" });
  await feed.refresh();
  sockets[0].say({ type: "delta", version: 6, delta: diff({}, {}), events: [] });
  expect([feed.mirror.version, sockets[0].hellos]).toEqual([5, 1]);
});
