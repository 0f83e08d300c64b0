import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { language, loadTexts } from "../../web/shell/language.ts";
import { texts } from "../../web/shell/texts.ts";

test("a language's texts are absent until it is loaded, English included", async () => {
  await loadTexts("pt");
  expect(texts()).toBeUndefined();
  language.value = "pt";
  expect(texts().errors["unknown-game"]).toMatch(/jogo/);
  await loadTexts("en");
  language.value = "en";
  expect(texts().errors["unknown-game"]).toBe("There is no such game.");
});

test("whoever runs a match is the organiser in every text", () => {
  const files = ["web", "worker"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /(texts.*|\.pt)\.ts$/.test(file));
  const otherWords = /\b(the|as|your) host\b|"Host['"]|anfitri|a organização/gi;
  const found = [...files, "wire/errors.ts"].flatMap((file) => {
    const code = readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*|"host"/gm, "");
    return (code.match(otherWords) ?? []).map((words) => `${file}: ${words}`);
  });
  expect(files.length).toBeGreaterThan(40);
  expect(found).toEqual([]);
});
