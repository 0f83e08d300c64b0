import { Meter } from "../../bench/meter.ts";
import { test as base } from "./support.ts";

/** `meter` is a server of the test's own, which counts what it is asked and whose clock can be moved. */
export const test = base.extend<{ meter: Meter }>({
  meter: async ({ baseURL: _ }, use) => {
    const meter = await Meter.start(0);
    await use(meter);
    await meter.stop();
  },
});
