import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import iconv from "@vscode/iconv-lite-umd";
import { build } from "rolldown";
import { expect, test, vi } from "vitest";
import { fewerEncodings } from "../../scripts/build/encodings.ts";
import { decode } from "../../web/territories/organiser/import/encoding.ts";

const TEXTS = [
  ...["boards/clean.csv", "habits/plus-codes.csv", "habits/numbered-list.txt"].map((name) =>
    readFileSync(`test/fixtures/${name}`, "utf8"),
  ),
  ...["Order a café", "Say “olá” – it’s 5€", "Grüße", "Hop"].map((task) => `name,challenge\nThe tower,${task}\n`),
];

test("the browser's smaller detector reads every encoding as the whole library does", async () => {
  const { output } = await build({
    input: "web/territories/organiser/import/encoding.ts",
    plugins: [fewerEncodings],
    platform: "browser",
    write: false,
    output: { format: "iife", name: "bundled", minify: true },
  });
  const bundled = new Function(`${output[0].code}; return bundled`)();
  const warn = vi.spyOn(console, "warn");
  for (const encoding of ["utf8", "utf16le", "utf16be", "win1252", "macroman", "cp850"])
    for (const addBOM of [false, true])
      for (const text of TEXTS) {
        const bytes = iconv.encode(text, encoding, { addBOM });
        expect(bundled.decode(bytes)).toEqual(decode(bytes));
        if (/utf|win/.test(encoding)) expect(bundled.decode(bytes).text).toBe(text);
      }
  expect(warn).not.toHaveBeenCalled();
  expect(gzipSync(output[0].code).length).toBeLessThan(200_000);
});
