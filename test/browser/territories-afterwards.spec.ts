import { downloadZip, JPEG, openFromDisk } from "./challenge-steps.ts";
import { expect, expectAccessible, test } from "./support.ts";
import { beginAt, expectFitsAPhone, press, region, startMatch } from "./territories-support.ts";

const PLACES = ["Sé / Cathedral", "<b>Quay</b>", "Mill", "Tower"];
const board = { name: "Scouts: day 1", territories: PLACES.map((name) => ({ name, challenge: "Pose.", points: 2 })) };

test("a host who played deletes a photo, and keeps the rest in a ZIP whose page opens from disk", async ({
  page,
  visitor,
  api,
  request,
}) => {
  const match = await startMatch(api, { board, photos: true }, { red: "=Foxes", blue: "Owls" });
  const { territories } = (await match.snapshot()).view;
  for (const [index, seat] of ["red", "blue", "blue"].entries()) {
    await match.act(seat, ...beginAt(territories.find(({ name }) => name === PLACES[index]).id));
    const upload = await request.post(`/api/matches/${match.id}/photos?seat=${seat}`, {
      headers: { Authorization: `Bearer ${match.tokens[seat]}` },
      data: Buffer.from(Buffer.from(JPEG, "base64").with(-4, index)),
    });
    await match.act(seat, { type: "report", success: true, photo: (await upload.json()).photo });
  }
  await match.command({ type: "message", text: "Ring 912 345 678" });
  await match.command({ type: "bonus", team: "red", points: -1, reason: "Took a taxi" });
  await match.command({ type: "end" });

  const owls = await visitor();
  await owls.goto(match.link("blue"));
  await expect(region(owls, "Gallery").getByRole("img")).toHaveCount(2);
  await expect(owls.getByRole("button", { name: /Delete|ZIP/ })).toHaveCount(0);

  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/photos/2", (route) => held.then(() => route.abort()));
  const asked = [];
  page.on("request", (each) => asked.push(each.url()));
  await page.goto(`${match.link("red")}&host=${match.tokens.host}`);
  const keep = region(page, "Keep this match");
  const day = new Date((await match.snapshot()).expiresAt).toLocaleDateString("en-GB", { dateStyle: "long" });
  await expect(keep).toContainText(`will be deleted on ${day}`);
  await region(page, "Gallery").getByRole("figure").filter({ hasText: "Mill" }).getByLabel("Delete the photo").click();
  await press(page, "Delete the photo");
  await expect(region(page, "Gallery").getByRole("figure")).toHaveCount(2);
  await expect(region(owls, "Gallery").getByRole("img")).toHaveCount(1);
  await expectFitsAPhone(page);

  await press(page, "Download the ZIP");
  await expect(keep.getByRole("progressbar")).toHaveJSProperty("position", 0.5);
  release();
  await expect(keep.getByRole("alert")).toContainText("Owls at <b>Quay</b>");
  expect((await downloadZip(page, "Save without it")).lines("missing-photos.txt")).toContain("Owls at <b>Quay</b>");
  await page.unroute("**/photos/2");

  const zip = await downloadZip(page);
  expect(asked.filter((url) => url.endsWith("/photos/1"))).toHaveLength(1);
  expect(zip.name).toBe("Scouts day 1.zip");
  expect(zip.names).toEqual([
    "index.html",
    "photos/=Foxes - Sé Cathedral.jpg",
    "photos/Owls - b Quay b.jpg",
    "results.csv",
    "territories.csv",
  ]);
  expect(zip.lines("results.csv").slice(1)).toEqual(["1,Owls,4,0,2,2,0,0,0,0", `2,"'=Foxes",1,-1,1,1,0,0,0,0`]);

  await openFromDisk(page, zip);
  await expect(page.locator(".ranking h3")).toHaveText(["Owls", "=Foxes"]);
  await expect(page.locator(".gallery figcaption b")).toHaveText(PLACES.slice(0, 2));
  await expect(page.locator(".story")).toContainText("Took a taxi");
  expect(await page.content()).not.toMatch(new RegExp(`912 345|${match.id}`));
  await expectAccessible(page);
});
