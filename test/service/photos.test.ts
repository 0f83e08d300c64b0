import { expect, test } from "vitest";
import { LIMITS } from "../../wire/limits.ts";
import { api, ok, picture, refusal, restart, territories } from "./support.ts";

async function atChallenge(options?) {
  const table = await territories({ photos: true, judge: "referee", ...options });
  await table.play("red", "travel");
  await table.play("red", "begin");
  return { table, upload: (bytes, who = "red") => table.post("/photos?seat=red", who, bytes) };
}

test("a photo is for its team and the judges, until the organiser opens the gallery", async () => {
  const { table, upload } = await atChallenge();
  const { photo } = await ok(upload(picture("webp")));
  await ok(table.act("red", { type: "report", success: true, photo }));
  await restart();
  const statuses = () =>
    Promise.all(
      ["red", "referee", "host", "blue", undefined].map(
        async (who) => (await table.get(`/photos/${photo}`, who)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 200, 200, 404, 404]);
  expect((await table.get(`/photos/${photo}`, "red")).headers.get("Content-Type")).toBe("image/webp");
  await table.play("referee", "verdict");
  for (const type of ["end", "gallery"]) await ok(table.command("host", { type }));
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
});

test("only a real, whole JPEG or WebP within the limit is taken, from its own seat", async () => {
  const { table, upload } = await atChallenge();
  const notPictures = [
    picture("png"),
    picture("jpeg").slice(0, -9),
    picture("webp").slice(0, -2),
    Uint8Array.of(0xff, 0xd8, 0xff, 0xd9),
    "<svg/>",
    "",
  ];
  for (const bytes of notPictures) expect(await refusal(upload(bytes))).toBe("415 bad-photo");
  expect(await refusal(upload(new Uint8Array(LIMITS.photoBytes + 1)))).toBe("413 too-large");
  expect(await refusal(upload(picture("jpeg"), "blue"))).toBe("403 not-your-seat");
  expect(await refusal(table.get("/photos/1", "host"))).toBe("404 no-photo");
});

test("a match without photo proof takes none", async () => {
  const { upload } = await atChallenge({ photos: false });
  expect(await refusal(upload(picture("jpeg")))).toBe("403 not-allowed");
});

test("a retry stores nothing new, and the count is limited", async () => {
  const { upload } = await atChallenge();
  const variant = (count) => picture("jpeg").with(-4, count);
  for (let count = 0; count < LIMITS.photosPerSeat; count++) await ok(upload(variant(count)));
  expect(await ok(upload(variant(0)))).toEqual({ photo: 1 });
  expect(await refusal(upload(variant(200)))).toBe("429 too-many-photos");
});

test("only the host deletes a photo, which is then gone for good and changes no verdict", async () => {
  const { table, upload } = await atChallenge();
  const remove = (who, id = 1) => api(`${table.path}/photos/${id}`, { method: "DELETE", token: table.token(who) });
  expect(await refusal(remove("host"))).toBe("404 no-photo");
  const { photo } = await ok(upload(picture("jpeg")));
  await ok(table.act("red", { type: "report", success: true, photo }));
  for (const who of ["red", "referee"]) expect((await remove(who)).status).toBe(403);
  const { version } = await table.see();
  for (const _twice of [1, 2]) await ok(remove("host"));
  await restart();
  const after = await table.see("referee", `?since=${version}`);
  expect(after.events).toMatchObject([{ type: "photo-deleted" }]);
  expect(after.view.claims).toMatchObject([{ status: "waiting", photo: null, photoDeleted: true }]);
  expect(await refusal(table.get("/photos/1", "host"))).toBe("404 no-photo");
  expect(await table.inside(({ sql }) => sql.exec("SELECT length(bytes) AS size FROM photos").one().size)).toBe(0);
});

test("an upload that is retried after its photo was deleted does not bring it back", async () => {
  const { table, upload } = await atChallenge();
  await ok(upload(picture("jpeg")));
  await ok(api(`${table.path}/photos/1`, { method: "DELETE", token: table.token("host") }));
  const { photo } = await ok(upload(picture("jpeg")));
  await ok(table.act("red", { type: "report", success: true, photo }));
  expect(await refusal(table.get(`/photos/${photo}`, "red"))).toBe("404 no-photo");
});
