import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newId } from "../../durable/keys.ts";
import worker from "../../worker/index.ts";
import { api, ORIGIN, ok, reload, request, Table } from "./support.ts";

const ancestors = ({ headers }) => /frame-ancestors ([^;]*)/.exec(headers.get("Content-Security-Policy"))?.[1];
const textAt = async (path, init?) => (await request(path, init)).text();
const oembed = (query) => request(`/oembed?${new URLSearchParams(query)}`);

describe("framing", () => {
  test("anyone may frame what is under /embed/, and nobody anything else", async () => {
    const { id } = await reload();
    const pages = {
      [`/embed/${id}`]: [200, undefined],
      [`/embed/${id}/score`]: [200, undefined],
      "/embed/play/territories": [200, undefined],
      [`/embed/${newId()}/score`]: [404, undefined],
      "/embed/mistyped": [404, undefined],
      "/embed/play/constructor": [404, undefined],
      "/embed/": [404, undefined],
      [`/m/${id}`]: [200, "'none'"],
      "/m/mistyped": [404, "'none'"],
    };
    for (const [path, expected] of Object.entries(pages)) {
      const response = await request(path);
      expect([response.status, ancestors(response)], path).toEqual(expected);
      expect(await response.text()).toContain("<title>");
    }
    for (const path of ["/", "/embed-match", "/example/"]) {
      expect(ancestors(await env.ASSETS.fetch(ORIGIN + path)), path).toBe("'none'");
    }
  });

  test.each([
    ["https://con.example https://*.con.example", "'self' https://con.example https://*.con.example"],
    [" https://a.example, https://b.example ", "'self' https://a.example https://b.example"],
    ["'none'", "'self'"],
    ["", "'self'"],
  ])("FRAME_ANCESTORS = %j limits it to %s", async (FRAME_ANCESTORS, expected) => {
    const response = await worker.fetch(new Request(`${ORIGIN}/embed/${newId()}`), { ...env, FRAME_ANCESTORS });
    expect(ancestors(response)).toBe(expected);
    await response.text();
  });
});

describe("the scoreboard", () => {
  test("is drawn by the server in the language and theme asked for, and names stay text", async () => {
    const table = await Table.create("reload-ctf");
    await ok(table.post("/seats", "host", { seats: ["red1"], name: "<b>Zé</b>" }));
    const page = await textAt(`/embed/${table.id}/score?lang=pt&theme=light`);
    expect(page).toContain('<html lang="pt" data-theme="light"');
    expect(page).toContain("Quase a começar");
    expect(page).toContain("&lt;b>Zé&lt;/b>");
    expect(page).not.toContain("<b>Zé");
    expect(await textAt(`/embed/${table.id}/score?theme="><i>`)).toContain('data-theme="dark"');
  });

  test("has a fragment for any origin, whose interval grows with the audience", async () => {
    const { id } = await reload();
    const intervals = [];
    for (let polls = 0; polls < 20; polls++) {
      const response = await request(`/embed/${id}/score/fragment`, { headers: { Origin: "null" } });
      expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
      intervals.push(Number(/data-poll="(\d+)"/.exec(await response.text())[1]));
    }
    expect(intervals.at(-1)).toBeGreaterThan(2 * intervals[0]);
  });
});

describe("oEmbed", () => {
  test("is discovered from a match's page, and keeps the link's look", async () => {
    const { id } = await reload();
    const page = await textAt(`/m/${id}?theme=light&accent=F80&lang=pt`);
    const [, href] = /type="application\/json\+oembed" href="([^"]*)"/.exec(page);
    const answer = await (await request(href.replace(ORIGIN, "").replaceAll("&amp;", "&"))).json();
    expect(answer).toMatchObject({ version: "1.0", type: "rich", width: 800, height: 640 });
    expect(answer.title).toBe("RELOAD: Capture the Flag · Bridge");
    expect(answer.html).toContain(`<iframe src="${ORIGIN}/embed/${id}?lang=pt&amp;theme=light&amp;accent=%23ff8800"`);
    expect(answer.html).toMatch(/allow="geolocation/);
  });

  test("stays within maxwidth and maxheight, and drops a private link's token", async () => {
    const { id, tokens } = await reload();
    const url = `${ORIGIN}/m/${id}#token=${tokens.red1}`;
    const answer = await (await oembed({ url, maxwidth: 320, maxheight: 500 })).json();
    expect(answer).toMatchObject({
      width: 320,
      height: 500,
      html: expect.stringContaining('width="320" height="500"'),
    });
    expect(JSON.stringify(answer)).not.toContain(tokens.red1);
    const score = await (await oembed({ url: `${ORIGIN}/embed/${id}/score`, maxwidth: 5000 })).json();
    expect(score).toMatchObject({ width: 800, height: 210, html: expect.stringContaining(`/embed/${id}/score"`) });
  });

  test("embeds an event, whose name stays text", async () => {
    const body = { name: '"><b>Zé</b>', game: "reload-ctf", format: "knockout", teams: ["A", "B"] };
    const { id, url } = await ok(api("/events", { body }));
    const { title, html } = await (await oembed({ url })).json();
    expect(title).toBe(body.name);
    expect(html).toContain(`src="${ORIGIN}/embed/e/${id}" title="&quot;>&lt;b>Zé&lt;/b>"`);
  });

  test("refuses what it cannot embed", async () => {
    const { id } = await reload();
    const url = `${ORIGIN}/m/${id}`;
    for (const [query, status] of [
      [{ url: `https://elsewhere.test/m/${id}` }, 404],
      [{ url: `${ORIGIN}/m/${newId()}` }, 404],
      [{ url: `${ORIGIN}/e/${id}` }, 404],
      [{ url: `${ORIGIN}/rules/territories` }, 404],
      [{ url: "not a link" }, 404],
      [{ url, format: "xml" }, 501],
      [{ url, maxwidth: "wide" }, 400],
      [{}, 400],
    ]) {
      const response = await oembed(query);
      expect(response.status, JSON.stringify(query)).toBe(status);
      expect((await response.json()).error.message).toMatch(/\w \w/);
    }
  });
});
