import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { LIMITS } from "../../wire/limits.ts";
import { Cup } from "./event-support.ts";
import { api, ok, refusal, request, restart, Table } from "./support.ts";

const claim = (table, name) => table.post("/seats", undefined, { seats: ["red1"], name });

async function expectWhole(path, text) {
  const page = await (await request(path)).text();
  expect(page).toContain(text);
  expect(page).toContain("</html>");
}

test.each(["🚩", "🇵🇹", "👩‍👩‍👧‍👦", "e\u0301"])("%s counts as one character", async (character) => {
  const table = await Table.create("reload-ctf");
  expect(await refusal(claim(table, character.repeat(LIMITS.nameLength + 1)))).toBe("413 name-too-long");
  await ok(claim(table, character.repeat(LIMITS.nameLength)));
});

test.each(["   ", "\u200b\u200d", "\u3164", "\u2800", "\u202eAna", "\ud83d"])(
  "%j is refused as a person's, a team's and an event's name",
  async (name) => {
    const event = { name: "Cup", game: "reload-ctf", format: "knockout", teams: ["Ana", "Bia"] };
    expect(await refusal(claim(await Table.create("reload-ctf"), name))).toBe("400 bad-request");
    expect(await refusal(api("/events", { body: { ...event, name } }))).toBe("400 bad-request");
    expect(await refusal(api("/events", { body: { ...event, teams: ["Ana", name] } }))).toBe("400 bad-request");
  },
);

test("half an emoji is dropped from a name, and the pages are whole", async () => {
  const table = await Table.create("reload-ctf");
  await ok(claim(table, "Ana \ud83d"));
  expect((await table.see()).seats[0].name).toBe("Ana");
  const cup = await Cup.create({ name: "Cup \ud83d", teams: ["Bia \ud83d", "Cris"] });
  await expectWhole(`/embed/${table.id}/score`, "Ana");
  await expectWhole(`/e/${cup.id}`, "Cup");
  await expectWhole(`/embed/e/${cup.id}`, "<title>");
});

test("so are the pages of a match and an event that were stored with one", async () => {
  const table = await Table.create("reload-ctf");
  await ok(claim(table, "Ana X"));
  await ok(table.post("/start", "host", {}));
  await table.inside(({ sql }) => void sql.exec("UPDATE log SET versions = replace(versions, 'Ana X', 'Ana \\ud83d')"));
  const cup = await Cup.create();
  await runInDurableObject(cup.object, (_object, { storage: { kv } }) => {
    kv.put("charter", { ...kv.get("charter"), name: "Cup \ud83d" });
  });
  await restart();
  for (const path of [`/m/${table.id}`, `/embed/${table.id}`]) await expectWhole(path, "<title>");
  await expectWhole(`/embed/${table.id}/score`, "Ana");
  await expectWhole(`/e/${cup.id}`, "Cup");
  await expectWhole(`/embed/e/${cup.id}`, "<title>");
});
