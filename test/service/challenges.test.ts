import { expect, test } from "vitest";
import pictures from "../fixtures/pictures.json";
import { boardOf, ok, refusal, request, Table } from "./support.ts";

const boardWith = (each) => ({ name: "Yard", territories: boardOf(6).territories.map((one) => ({ ...one, ...each })) });
const PICTURE = `data:image/jpeg;base64,${pictures.jpeg}`;
const playing = (each) => Table.playing("territories", { board: boardWith(each) });
const codesOf = async (table) => (await ok(table.get("/options", "host"))).board.territories.map(({ code }) => code);

test("a picture is served to a team once it has begun, to all once it is owned, and to the host always", async () => {
  const table = await playing({ picture: PICTURE });
  const statuses = (id) =>
    Promise.all(
      ["red", "blue", undefined, "host"].map(async (who) => (await table.get(`/pictures/${id}`, who)).status),
    );
  await ok(table.act("red", { type: "travel", territory: "t1" }));
  expect(await statuses("t1")).toEqual([404, 404, 404, 200]);
  expect(await statuses((await table.see("host")).view.reserve[0].id)).toEqual([404, 404, 404, 200]);
  await table.play("red", "begin");
  expect(await statuses("t1")).toEqual([200, 404, 404, 200]);
  await table.play("red", "report");
  expect(await statuses("t1")).toEqual([200, 200, 200, 200]);
  expect(await refusal(table.get("/pictures/t99", "host"))).toBe("404 no-photo");
  expect((await table.get("/export", "host")).text).not.toContain(pictures.jpeg.slice(0, 40));
});

test("a tile's picture is public from its reveal, byte for byte", async () => {
  const table = await playing({ picture: PICTURE, pictureOnTile: true });
  const answer = await request(`/api${table.path}/pictures/t1`);
  expect(answer.headers.get("Content-Type")).toBe("image/jpeg");
  expect(btoa(String.fromCharCode(...new Uint8Array(await answer.arrayBuffer())))).toBe(pictures.jpeg);
});

test("codes, hints, choices and pictures are in no rival's export or earlier version", async () => {
  const table = await playing({
    qr: true,
    hint: "Upstairs",
    choices: ["Sesame", "Barley"],
    answers: ["Sesame"],
    picture: "https://example.org/clue",
  });
  const { code } = (await table.see("host")).view.territories[0];
  const { version } = await table.see();
  await ok(table.act("red", { type: "scan", code }));
  await table.play("red", "hint");
  const codes = (await codesOf(table)).join("|");
  const secrets = new RegExp(`${codes}|Upstairs|Sesame|example.org`);
  for (const [path, who] of [["/export", "blue"], ["/export"], [`?at=${version}`, "red"]]) {
    expect(JSON.stringify(await ok(table.get(path, who)))).not.toMatch(secrets);
  }
  const own = (await table.get("/export", "red")).text;
  expect(own).toContain("Upstairs");
  expect(own).not.toMatch(new RegExp(codes));
});

test("another match's code is refused, though its board is the same", async () => {
  const [mine, other] = [await playing({ qr: true }), await playing({ qr: true })];
  for (const code of await codesOf(other))
    expect(await refusal(mine.act("red", { type: "scan", code }))).toBe("422 unknown-code");
});

test("corrections and codes go into the options and the rematch, and not into earlier versions", async () => {
  const table = await playing({ qr: true });
  const { version, view } = await table.see();
  const amend = { type: "amend", territory: "t1", name: "Orchard" };
  expect(await refusal(table.command("red", amend))).toBe("403 not-allowed");
  await ok(table.command("host", amend));
  expect((await table.see(undefined, `?at=${version}`)).view.territories[0].name).toBe(view.territories[0].name);
  await ok(table.command("host", { type: "end" }));
  const rematch = new Table((await ok(table.command("host", { type: "rematch" }))).rematch, table.tokens);
  const options = await ok(rematch.get("/options", "host"));
  expect(options).toEqual(await ok(table.get("/options", "host")));
  expect(options.board.territories.map(({ name }) => name)).toContain("Orchard");
});
