import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import worker from "../../worker/index.ts";
import { routes as inObjects } from "../../worker/objects.ts";
import { api, BRIDGE, boardOf, ok, picture, reload, Table, territories } from "./support.ts";

const faults = (schema, value) => new Validator(schema, "2020-12").validate(value).errors;

test("the document lists exactly the routes that are served", async () => {
  const { paths } = await ok(api("/openapi.json"));
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served = [...worker.routes, ...inObjects.routes]
    .filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/"))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)({.*})?/g, "{$1}")}`);
  expect(documented.sort()).toEqual([...new Set(served)].sort());
});

test("real requests and answers fit the document", async () => {
  const { paths, components } = await ok(api("/openapi.json"));
  const lobby = await Table.create("reload-ctf");
  const table = await territories({ photos: true });
  await table.play("red", "travel");
  const { version: seen } = await table.play("red", "begin");
  const calls = [
    ["get", "/health", 200],
    ["get", "/settings", 200],
    ["post", "/matches", 201, { body: { game: "reload-ctf", options: { map: BRIDGE }, seating: "invite" } }],
    ["get", "/matches/{id}", 200, { id: lobby.id }],
    ["post", "/matches/{id}/seats", 200, { id: lobby.id, body: { seats: ["red1"], name: "Ana" } }],
    ["post", "/matches/{id}/seats", 409, { id: lobby.id, body: { seats: ["red1"], name: "Rui" } }],
    ["post", "/matches/{id}/start", 200, { id: lobby.id, who: lobby.tokens.host, body: {} }],
    ["post", "/matches/{id}/photos", 201, { who: "red", query: "?seat=red", body: picture("jpeg") }],
    ["get", "/matches/{id}/photos/{photo}", 200, { who: "red" }],
    ["delete", "/matches/{id}/photos/{photo}", 204, { who: "host" }],
    [
      "post",
      "/matches/{id}/actions",
      200,
      { who: "red", body: { id: "a", seat: "red", seen, action: { type: "report", success: true, photo: 1 } } },
    ],
    [
      "post",
      "/matches/{id}/signals",
      204,
      { who: "red", body: { seat: "red", signal: { kind: "phrase", phrase: "hello" } } },
    ],
    ["post", "/matches/{id}/chat", 204, { who: "red", body: { id: "m", to: "team", text: "Hello" } }],
    ["put", "/matches/{id}/chat", 204, { who: "host", body: { muted: { blue: true } } }],
    ["get", "/matches/{id}/chat", 200, { who: "red" }],
    ["get", "/matches/{id}/summary", 200, { who: "red" }],
    ["post", "/matches/{id}/returns", 200, { body: { seat: "red", token: "t".repeat(22) } }],
    ["post", "/matches/{id}/commands", 200, { who: "host", body: { id: "c", type: "end" } }],
    ["get", "/matches/{id}", 200, { who: "red", query: "?since=0&steps" }],
    ["get", "/matches/{id}/options", 200, { who: "host" }],
    ["get", "/matches/{id}/invitations", 200, { who: "host" }],
    ["get", "/matches/{id}/follower", 200, { who: "red" }],
    ["get", "/matches/{id}/export", 200],
    ["delete", "/matches/{id}", 204, { who: "host" }],
    ["get", "/matches/{id}", 404],
  ];
  for (const [method, route, status, { id = table.id, who, query = "", body } = {}] of calls) {
    const { requestBody, responses } = paths[`/api${route}`][method];
    const sent = requestBody?.content["application/json"];
    if (sent) expect(faults(sent.schema, body), route).toEqual([]);
    const path = route.replace("{id}", id).replace("{photo}", "1") + query;
    const answer = await api(path, { method: method.toUpperCase(), token: table.token(who), body });
    expect(answer.status, answer.text).toBe(status);
    const { content } = status < 400 ? responses[status] : components.responses.refusal;
    const media = content?.[answer.headers.get("Content-Type").split(";")[0]];
    if (content) expect(faults(media.schema ?? {}, answer.json), route).toEqual([]);
    else expect(answer.text).toBe("");
  }
});

test("each game's real options and listed actions fit its schemas, and wrong ones do not", async () => {
  const { schemas } = (await ok(api("/openapi.json"))).components;
  const skirmish = await reload();
  const listed = {
    "reload-ctf": (await skirmish.setUp()).actions.red1,
    territories: (await (await territories()).see("red")).actions.red,
  };
  const options = { "reload-ctf": { map: BRIDGE, superstar: 50 }, territories: { board: boardOf(3), open: 2 } };
  for (const [game, actions] of Object.entries(listed)) {
    expect(actions.flatMap((action) => faults(schemas[`${game}.action`], action))).toEqual([]);
    expect(faults(schemas[`${game}.action`], { type: "fly" })).not.toEqual([]);
    expect(faults(schemas[`${game}.options`], options[game])).toEqual([]);
    expect(faults(schemas[`${game}.options`], { colour: "green" })).not.toEqual([]);
  }
});
