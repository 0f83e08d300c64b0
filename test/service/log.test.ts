import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { newId } from "../../durable/keys.ts";
import { PAGES_SCHEMA, Pages } from "../../durable/match/pages.ts";
import { ok, refusal, restart, Table, territories } from "./support.ts";

const versionOf = (version, size) => ({ version, time: 0, events: [], delta: ["ç".repeat(size)] });
const asWritten = (stored) => ({ version: stored.version, text: JSON.stringify(stored) });

/** Gives `work` an empty log, and a count of the rows that it has written. */
const withLog = (work) =>
  new Table(newId(), {}).inside(({ sql }) => {
    sql.exec(PAGES_SCHEMA);
    const counted = {
      written: 0,
      exec(...query) {
        const cursor = sql.exec(...query);
        counted.written += cursor.rowsWritten;
        return cursor;
      },
    };
    work(counted);
  });

describe.each([
  [1, 16, 0],
  [2, 32, 1],
])("the log of format %i", (format, size, tails) => {
  test("gives back every version however it was written and woken, at one row for each page touched", () => {
    const request = fc.record({
      sizes: fc.array(fc.constantFrom(0, 300, 300, 900, 5000), { minLength: 1, maxLength: 40, size: "-1" }),
      sleeps: fc.boolean(),
    });
    return withLog((sql) => {
      const property = fc.property(fc.array(request, { minLength: 1, maxLength: 50, size: "max" }), (requests) => {
        sql.exec("DELETE FROM log");
        let pages = new Pages(sql, format);
        const all = [];
        for (const { sizes, sleeps } of requests) {
          const added = sizes.map((length, index) => versionOf(all.length + index, length));
          all.push(...added);
          const [first, last] = [added[0], added.at(-1)].map(({ version }) => Math.floor(version / size));
          sql.written = 0;
          pages.add(added.map(asWritten));
          expect(sql.written).toBe(1 + last - first);
          if (sleeps) {
            pages = new Pages(sql, format);
            expect(pages.load()).toEqual(all.slice(Math.max(0, last * size - 32)));
          }
          expect(pages.read(last)).toEqual(all.slice(last * size));
        }
        const count = Math.ceil(all.length / size);
        expect(Array.from({ length: count }, (_, page) => pages.read(page)).flat()).toEqual(all);
        expect(sql.exec("SELECT count(*) AS rows FROM log").one().rows).toBeLessThanOrEqual(count + tails);
      });
      fc.assert(property, { seed: 13, numRuns: 25 });
    });
  });
});

test("most small versions leave their page's long row alone", () =>
  withLog((sql) => {
    const pages = new Pages(sql, 2);
    const lengths = Array.from({ length: 32 }, (_, version) => {
      pages.add([asWritten(versionOf(version, 500))]);
      return sql.exec("SELECT length(versions) AS length FROM log WHERE page = 0").one().length;
    });
    expect(new Set(lengths).size).toBe(5);
  }));

test("a repeated command is known after a restart, in the tail and pages further back", async () => {
  const table = await territories();
  const say = (id, text = id) => table.command("host", { id, type: "message", text });
  for (let count = 0; count < 70; count++) await ok(say(`said-${count}`));
  const { version } = await table.see();
  await restart();
  for (const id of ["said-0", "said-40", "said-69"]) {
    expect((await ok(say(id))).version).toBe(version);
    expect(await refusal(say(id, "Something else"))).toMatch("id-reused");
  }
});

test("a match of a later format is refused, and left as it is", async () => {
  const table = await territories();
  const rewrite = (from, to) =>
    table.inside(({ sql }) => void sql.exec("UPDATE header SET json = replace(json, ?, ?)", from, to));
  const before = await table.see("red", "?since=0");
  await rewrite('{"format":2', '{"format":3');
  await restart();
  expect(await refusal(table.get(""))).toBe("500 server-fault");
  await rewrite('{"format":3', '{"format":2');
  expect(await table.see("red", "?since=0")).toEqual(before);
});
