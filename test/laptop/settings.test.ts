import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { contrast } from "../../common/look.ts";
import manifest from "../../package.json" with { type: "json" };
import { linkColour } from "../../scripts/brand/apply.ts";
import { readLogo } from "../../scripts/brand/logo.ts";
import { brandBuild, siteFor } from "../../scripts/brand/sites.ts";
import { launch } from "../../scripts/launch.ts";
import { checkForCloudflare, readSettings } from "../../scripts/settings.ts";

const scratch = fs.mkdtempSync(join(tmpdir(), "bandeira-"));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

const SCRIPTED = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><script>alert(2)</script><path d="M0 0h9v9H0z" fill="#00ff00"/></svg>`;
const logo = join(scratch, "logo.svg");
fs.writeFileSync(logo, SCRIPTED);

const pixel = async (picture, left, top) => [
  ...(await sharp(picture).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer()),
];

test("the Deploy button can describe every setting, and insists on no secret", () => {
  const described = Object.keys(manifest.cloudflare.bindings).sort();
  expect(described).toEqual([...Object.keys(readSettings(".")), "CREATE_PASSPHRASE"].sort());
  for (const name of described) expect(fs.readFileSync("docs/hosting.md", "utf8")).toContain(`| \`${name}\` |`);
  expect(fs.readFileSync(".dev.vars.example", "utf8")).not.toMatch(/^\w/m);
});

test.each([
  [
    "SITE_ACCENT",
    "dark green",
    'SITE_ACCENT must be a colour in hexadecimal, such as "#2e7d32", and it is "dark green".',
  ],
  ["SITE_ACCENT", "#fff;}body{display:none", "SITE_ACCENT must be a colour"],
  ["SITE_NAME", "x".repeat(31), "at most 30 characters"],
  ["SITE_NAME", "two\nlines", "one line"],
  ["KEEP_IDLE_DAYS", "a month", "KEEP_IDLE_DAYS must be a number of days"],
  ["KEEP_FINISHED_DAYS", "", "KEEP_FINISHED_DAYS must be a number of days"],
])("%s cannot be %j", (name, value, words) => {
  expect(() => readSettings(".", { [name]: value })).toThrow(words);
});

test("an empty name or accent is ours, and a colour may be short", () => {
  expect(readSettings(".", { SITE_NAME: " ", SITE_ACCENT: "" })).toMatchObject({
    SITE_NAME: "Bandeira",
    SITE_ACCENT: "#ffc93c",
  });
  expect(readSettings(".", { SITE_ACCENT: "0A5" }).SITE_ACCENT).toBe("#00aa55");
});

test("Cloudflare gets no tiles over HTTP, and no passphrase from a public file", () => {
  expect(() => checkForCloudflare({ TILE_URL: "http://tiles.example/{z}" })).toThrow("https://");
  expect(() => checkForCloudflare({ CREATE_PASSPHRASE: "x" })).toThrow("as a secret");
});

test("one run on Cloudflare builds once, and a broken wrangler.toml stops it in plain words", () => {
  const cwd = join(scratch, "fork");
  fs.mkdirSync(join(cwd, "dist"), { recursive: true });
  fs.writeFileSync(join(cwd, "dist/built-first"), "");
  fs.writeFileSync(join(cwd, "wrangler.toml"), "[vars]\nSITE_NAME = “Troop”");
  const build = (run) =>
    spawnSync(process.execPath, [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/build.ts")], {
      cwd,
      encoding: "utf8",
      env: { ...process.env, WORKERS_CI_BUILD_UUID: run },
    });
  expect(build("first").status).toBe(0);
  expect(build("second")).toMatchObject({ status: 1, stderr: expect.stringContaining("straight quotation marks") });
});

test("a logo that is missing or no picture is refused by name", async () => {
  await expect(readLogo("nowhere.png")).rejects.toThrow('SITE_LOGO is "nowhere.png", but there is no file');
  await expect(readLogo("README.md")).rejects.toThrow("not a PNG, JPEG, WebP, GIF or SVG picture");
});

test("a logo may be at an address", async () => {
  const server = createServer(({ url }, response) => response.writeHead(url === "/logo" ? 200 : 404).end(SCRIPTED));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  expect(await pixel(await readLogo(`${origin}/logo`), 256, 256)).toEqual([0, 255, 0]);
  await expect(readLogo(`${origin}/gone`)).rejects.toThrow("could not be downloaded: it answered 404");
});

test.each(["#000000", "#0000ff", "#7a0019", "#ffffff"])("links in %s can be read on the dark theme", (accent) => {
  expect(linkColour(accent)).toMatch(/^#[\da-f]{6}$/);
  expect(contrast(linkColour(accent), "#273056")).toBeGreaterThanOrEqual(7);
});

test("a branded build is served as it is, and a laptop can change one setting and keep the rest", async () => {
  const [home, root] = [process.cwd(), join(scratch, "built")];
  fs.cpSync("dist/site", join(root, "dist/site"), { recursive: true });
  const passing = join(scratch, "passing.svg");
  fs.copyFileSync(logo, passing);
  const settings = readSettings(".", { SITE_NAME: "Owls", SITE_LOGO: passing });
  process.chdir(root);
  await brandBuild(settings).finally(() => process.chdir(home));
  fs.rmSync(passing);
  const read = (site, file) => fs.readFileSync(join(site, file), "utf8");
  expect(await siteFor(root, scratch, settings)).toBe(join(root, "dist/site"));
  expect(read(join(root, "dist/site"), "index.html")).toContain("· Owls</title>");
  const changed = await siteFor(root, scratch, { ...settings, SITE_NAME: "Foxes" });
  expect(read(changed, "index.html")).not.toContain("Owls");
  expect(read(changed, "icon.svg")).toContain("data:image/png");
});

describe("a laptop with its own name, logo and accent", () => {
  const NAME = `Lobos <b> & "$&" Cª`;
  const WRITTEN = "Lobos &#60;b&#62; &#38; &#34;$&#38;&#34; Cª";
  const data = join(scratch, "data");
  let server: Awaited<ReturnType<typeof launch>>;
  const get = async (path) => (await fetch(server.url + path)).text();

  beforeAll(async () => {
    const settings = { SITE_NAME: NAME, SITE_LOGO: logo, SITE_ACCENT: "#003366" };
    server = await launch(process.execPath, ["dist/cli.js", "--port", "0", "--data", data], ".", settings);
  }, 60_000);
  afterAll(() => server.kill());

  test("every page has them in its own files, and loads no more than before", async () => {
    const pages = fs.readdirSync("dist/site", { recursive: true }).filter((file) => /^(?!example).*\.html$/.test(file));
    expect(pages.length).toBeGreaterThan(10);
    const loads = (html) => html.match(/(src|href)="/g).length;
    for (const page of pages) {
      const html = await get(`/${page}`);
      expect(html, page).toContain(`${WRITTEN}</title>`);
      expect(html, page).toContain(`data-site="${WRITTEN}"`);
      expect(html, page).not.toMatch(/>Bandeira<|"Bandeira/);
      expect(loads(html)).toBe(loads(fs.readFileSync(join("dist/site", page), "utf8")));
      const sheets = html.match(/\/assets\/[\w.-]+\.css\?003366/g) ?? [];
      expect((await Promise.all(sheets.map(get))).join(), page).toContain("--accent:#003366;--on-accent:#ffffff");
    }
  });

  test("offline copies are renewed, with the new sheets", async () => {
    const [built, served] = [
      JSON.parse(fs.readFileSync("dist/site/build.json", "utf8")),
      JSON.parse(await get("/build.json")),
    ];
    expect(served.id).not.toBe(built.id);
    const home = await get("/");
    expect(home).toContain(`data-build="${served.id}"`);
    expect(served.parts["/"]).toContain(/\/assets\/[\w.-]+\.css\?003366/.exec(home)[0]);
  });

  test("the icons hold the logo's pixels and none of its scripts", async () => {
    for (const path of ["/icon.svg", "/icon-turn.svg"]) {
      const icon = await get(path);
      expect(icon.replace(/base64,[^"]*/, "")).not.toMatch(/script|alert|<path/);
      expect(await pixel(Buffer.from(icon), 8, 8)).toEqual([0, 255, 0]);
    }
    expect(await get("/icon-turn.svg")).toContain("<circle");
  });

  test("it installs as an app under its own name and logo", async () => {
    const { name, icons } = JSON.parse(await get("/manifest.webmanifest"));
    expect(name).toBe(NAME);
    for (const { src, sizes } of [...icons, { src: "/icon-180.png", sizes: "180x180" }]) {
      const icon = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
      const { width, height } = await sharp(icon).metadata();
      expect([`${width}x${height}`, await pixel(icon, width / 2, height / 2)]).toEqual([sizes, [0, 255, 0]]);
    }
  });

  test("link previews and oEmbed name the site, and the picture has its logo", async () => {
    const created = await fetch(`${server.url}/api/matches`, { method: "POST", body: '{"game":"territories"}' });
    const { id, url } = await created.json();
    expect(await get(`/m/${id}`)).toContain('og:site_name" content="Lobos &lt;b> &amp; &quot;$&amp;&quot; Cª"');
    expect(JSON.parse(await get(`/oembed?url=${url}`)).provider_name).toBe(NAME);
    const picture = await (await fetch(`${server.url}/previews/territories.png`)).arrayBuffer();
    expect(await pixel(Buffer.from(picture), 120, 120)).toEqual([0, 255, 0]);
  });
});
