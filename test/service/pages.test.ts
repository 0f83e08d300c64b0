import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { newId } from "../../durable/keys.ts";
import { ORIGIN, ok, request, Table } from "./support.ts";

const SCRIPT = '"><script>alert(1)</script>';

async function namedMatch() {
  const table = await Table.create("reload-ctf");
  const { token } = await ok(table.post("/seats", undefined, { seats: ["red1"], name: SCRIPT }));
  return Object.assign(table, { seatToken: token });
}

test("a shared link unfurls with a title, a description and a picture, in the reader's language", async () => {
  const table = await namedMatch();
  const page = await (
    await request(`/m/${table.id}`, { headers: { "Accept-Language": "fr, pt-PT;q=0.8, en;q=0.5" } })
  ).text();
  const tag = (name) => page.match(new RegExp(`property="og:${name}" content="([^"]*)"`))[1];
  expect(tag("title")).toContain("RELOAD: Capture the Flag");
  expect(tag("description")).toContain("Tens um convite");
  expect((await env.ASSETS.fetch(tag("image"))).headers.get("Content-Type")).toBe("image/png");
});

test("names stay text in the lobby and in a preview", async () => {
  const table = await namedMatch();
  const lobby = await (
    await request(`/fragments/m/${table.id}/lobby`, { headers: { "Bandeira-Host": table.tokens.host } })
  ).text();
  await ok(table.post("/start", "host", {}));
  for (const html of [lobby, await (await request(`/m/${table.id}`)).text()]) {
    expect(html).toContain("&lt;script>alert(1)");
    expect(html).not.toContain("<script>alert");
  }
});

test("the lobby shows private links to the host alone", async () => {
  const table = await Table.create("territories", {}, "invite");
  await table.sit("red");
  await table.sit("blue");
  const lobby = (headers) => request(`/fragments/m/${table.id}/lobby`, { headers });
  expect(await (await lobby({ "Bandeira-Host": table.tokens.host })).text()).toContain(
    `${ORIGIN}/m/${table.id}#token=${table.tokens.blue}`,
  );
  expect(await (await lobby({ Authorization: `Bearer ${table.tokens.red}` })).text()).not.toContain("#token");
  expect((await lobby({ "Bandeira-Host": table.tokens.red })).status).toBe(403);
});

test.each(["/m/nope", `/m/${"0".repeat(24)}`, "/m/unused", "/fragments/nope"])(
  "the dead link %s gets a friendly page",
  async (path) => {
    const response = await request(path.replace("unused", newId()));
    expect(response.status).toBe(404);
    expect(await response.text()).toContain("Start a new match");
  },
);

test("static pages and the Worker's carry a strict policy that forbids framing", async () => {
  const table = await Table.create("reload-ctf");
  for (const { headers } of [await env.ASSETS.fetch(`${ORIGIN}/`), await request(`/m/${table.id}`)]) {
    const policy = headers.get("Content-Security-Policy");
    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toContain("unsafe");
  }
});

test("the API answers CORS, on errors too", async () => {
  const preflight = await request("/api/matches", {
    method: "OPTIONS",
    headers: { Origin: "https://elsewhere.test", "Access-Control-Request-Method": "POST" },
  });
  expect(preflight.headers.get("Access-Control-Allow-Headers")).toContain("Authorization");
  const { status, headers } = await request("/api/matches/nope");
  expect([status, headers.get("Access-Control-Allow-Origin")]).toEqual([404, "*"]);
});
