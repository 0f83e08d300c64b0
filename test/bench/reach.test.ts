import { afterAll, beforeAll, expect, test } from "vitest";
import { CROWDS } from "../../bench/games.ts";
import { Meter } from "../../bench/meter.ts";
import { MOST, reachOf } from "../../bench/reach.ts";
import { hostBytes, TARGET_BYTES } from "../../bench/territories/host.ts";

let meter: Meter;
beforeAll(async () => {
  meter = await Meter.start(0);
});
afterAll(() => meter.stop());

test("the host's socket carries under 2 MB while the largest board is conquered", async () => {
  const { conquests, page } = await hostBytes(meter);
  expect(conquests).toBe(200);
  expect(page).toBeLessThan(TARGET_BYTES);
});

test.each(CROWDS.flatMap((crowd) => (crowd[2] ? [[crowd[0], crowd]] : [])))(
  "one request stays within bounds: %s",
  async (_name, crowd) => {
    const { rows, bytes } = await reachOf(meter, crowd);
    expect(rows).toBeLessThanOrEqual(MOST.rows);
    expect(bytes).toBeLessThanOrEqual(MOST.bytes);
  },
);
