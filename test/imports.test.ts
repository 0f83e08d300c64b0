import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../rules/games.ts";

type Import = [from: string, to: string];

const FOLDERS = ["rules", "wire", "common", "durable", "worker", "web", "scripts", "bench"];

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesIn(path);
    return /\.tsx?$/.test(path) ? path : [];
  });
}

/** Those of types and `import()` count too. */
const IMPORTS = FOLDERS.flatMap(sourcesIn).flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+\.tsx?)"/g)].map(
    ([, path]): Import => [file, posix.join(posix.dirname(file), path)],
  ),
);

function circlesIn(imports: Import[]): string[] {
  const circles = new Set<string>();
  const done = new Set<string>();
  function visit(name: string, way: string[]): void {
    if (way.includes(name)) circles.add([...way.slice(way.indexOf(name)), name].join(" → "));
    else if (!done.has(name)) {
      for (const [from, to] of imports) if (from === name) visit(to, [...way, name]);
      done.add(name);
    }
  }
  for (const [from] of imports) visit(from, []);
  return [...circles];
}

/** The import as one between two folders with the same parent, if it is. */
function betweenFolders(files: Import): Import[] {
  const [from, to] = files.map((file) => file.split("/").slice(0, -1));
  const fork = from.findIndex((name, depth) => name !== to[depth]) + 1;
  return fork > 0 && fork <= to.length ? [[from.slice(0, fork).join("/"), to.slice(0, fork).join("/")]] : [];
}

test("a circle is found between folders whose files make none", () => {
  const imports: Import[] = [
    ["web/a/one.ts", "web/b/deep/one.ts"],
    ["web/b/two.ts", "web/a/two.ts"],
    ["web/a/one.ts", "web/parent.ts"],
  ];
  expect(circlesIn(imports)).toEqual([]);
  expect(circlesIn(imports.flatMap(betweenFolders))).toEqual(["web/a → web/b → web/a"]);
});

test("no file imports itself by way of others", () => {
  expect(IMPORTS).toContainEqual(["rules/games.ts", "rules/game.ts"]);
  expect(circlesIn(IMPORTS)).toEqual([]);
});

test("no folder imports itself by way of its siblings", () => {
  expect(circlesIn(IMPORTS.flatMap(betweenFolders))).toEqual([]);
});

test("no game imports another", () => {
  const gamesIn = (files: Import) => GAMES.filter(({ id }) => files.some((file) => file.includes(`/${id}/`)));
  expect(IMPORTS.filter((files) => gamesIn(files).length > 1)).toEqual([]);
});
