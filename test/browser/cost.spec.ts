import { billFor } from "../../bench/cost/match.ts";
import { AGAINST_BOTS, FOUR, SOLO } from "../../bench/reload-ctf/matches.ts";
import { seeded } from "../../rules/seeded.ts";
import { test } from "./meter-support.ts";
import { expect } from "./support.ts";

/** Time for a page to make any request that it was going to. */
const AFTERTHOUGHT_MS = 500;

/** A page that is slow because the machine is must not give up the socket's head start, and poll as well. */
async function open(visitor, address) {
  const page = await visitor({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (work, ms, ...rest) => real(work, ms > 1000 ? 10 * ms : ms, ...rest);
  });
  const greeted = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.goto(address);
  return Object.assign(page, { greeted });
}

async function throughTheLobby(visitor, url, seats) {
  const host = await open(visitor, url);
  await host.getByRole("button", { name: "Play with friends" }).click();
  const pages = [];
  for (const seat of seats) {
    const page = pages.length === 0 ? host : await open(visitor, host.url());
    await page.greeted;
    await page.getByLabel("Your name").fill(seat);
    await page.getByRole("button", { name: `Take seat ${seat}` }).click();
    await expect(page.getByRole("button", { name: `Leave seat ${seat}` })).toBeVisible();
    pages.push(page);
  }
  await host.getByRole("button", { name: "Start the match" }).click();
  return pages;
}

/** Makes one move on each page, ends the match, and closes the pages on its result. Gives the requests beside those. */
async function overheadOf(meter, pages) {
  const [host] = pages;
  for (const page of pages) await page.locator("[data-action=character]").first().click();
  const id = host.url().split("/").at(-1);
  const moves = async () => (await meter.stored(id)).causes.filter(({ request }) => /^(red|blue)/.test(request)).length;
  await expect.poll(moves).toBe(pages.length);
  const token = await host.evaluate(() => /"host":"(.+?)"/.exec(Object.values(localStorage).join())[1]);
  await meter.call(`/api/matches/${id}/commands`, { token, body: { id: "ending", type: "end" } });
  for (const page of pages) await expect(page.locator(".rl-finale")).toBeVisible();
  await host.waitForTimeout(AFTERTHOUGHT_MS);
  const { workerRequests, objectCalls, socketMessages } = await meter.tally();
  await Promise.all(pages.map((page) => page.close()));
  let closes = 0;
  await expect.poll(async () => (closes += (await meter.tally()).socketMessages)).toBe(pages.length);
  return { worker: workerRequests - 1, calls: objectCalls - 1, messages: socketMessages - pages.length + closes };
}

/** A whole match by the benchmark's phones costs what the browsers did, a message a move, and its alarms. */
async function expectTheSame(meter, party, browsers) {
  const bill = await billFor(meter, party, "sockets", seeded(1));
  expect(bill.workerRequests).toBe(browsers.worker);
  expect(bill.socketMessages - bill.sent).toBe(browsers.messages);
  const alarms = bill.objectCalls - browsers.calls;
  expect(alarms).toBeGreaterThanOrEqual(1);
  // Besides the clean-up, a rare long run of bots' moves goes on by alarm.
  expect(alarms).toBeLessThanOrEqual(party === FOUR ? 1 : 3);
  return {
    requests: bill.objectCalls + bill.socketMessages - bill.sent,
    rows: bill.rowsWritten + bill.rowsDeleted - bill.sent,
    logRows: Math.ceil(bill.actions / 32),
  };
}

// The dice decide how many moves a match has. These hold what it costs beside them, which docs/performance.md rests on.

test("four people's match costs 24 requests beside its moves", async ({ visitor, meter }) => {
  const pages = await throughTheLobby(visitor, meter.url, ["Red 1", "Blue 1", "Red 2", "Blue 2"]);
  const { requests, rows, logRows } = await expectTheSame(meter, FOUR, await overheadOf(meter, pages));
  expect(requests).toBeLessThanOrEqual(24);
  expect(rows).toBeLessThanOrEqual(logRows + 17);
});

test("bots' moves cost no request, and share the row of the person's move before them", async ({ visitor, meter }) => {
  const withThreeBots = await overheadOf(meter, await throughTheLobby(visitor, meter.url, ["Red 1"]));
  const page = await open(visitor, meter.url);
  await page.getByRole("button", { name: "Play against bots" }).click();
  const withBothSeats = await overheadOf(meter, [page]);
  await expectTheSame(meter, AGAINST_BOTS, withBothSeats);
  const { requests, rows, logRows } = await expectTheSame(meter, SOLO, withThreeBots);
  expect(requests).toBeLessThanOrEqual(11);
  // A row of the log is deleted once, and a run of moves that crosses into it writes it once more.
  expect(rows).toBeLessThanOrEqual(2 * logRows + 17);
});
