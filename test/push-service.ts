import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer, json } from "node:stream/consumers";
import ece from "http_ece";

/** The claims of an RFC 8292 header, if it is signed with the key that the subscription was made for. */
function claimsOf(authorization, pushKey) {
  const [, signed, signature, named] = /^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (named !== pushKey) return null;
  const point = Buffer.from(pushKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  if (!verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")))
    return null;
  return JSON.parse(Buffer.from(signed.split(".")[1], "base64url").toString());
}

/**
 * A push service on loopback, and the browsers behind it. It decrypts with another library than the one that encrypts.
 * `POST /` with `{pushKey}` makes a subscription. At its endpoint, `GET` lists what came, and `PUT` sets the answer:
 * a status, or "hang" until the next `PUT`.
 */
export async function startPushService() {
  const browsers = new Map();

  function subscribe({ pushKey }) {
    const [path, privateKey, auth] = [`/${randomUUID()}`, createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth: auth.toString("base64url") };
    browsers.set(path, { pushKey, privateKey, auth, answer: 201, hanging: [], heard: [] });
    return { endpoint: origin + path, expirationTime: null, keys };
  }

  async function take(request, response, { pushKey, privateKey, auth, answer, hanging, heard }) {
    const { headers } = request;
    const body = await buffer(request);
    const claims = claimsOf(headers.authorization, pushKey);
    if (claims?.aud !== origin) return response.writeHead(403).end();
    const text = ece.decrypt(body, { version: headers["content-encoding"], privateKey, authSecret: auth }).toString();
    heard.push({ answer, headers, claims, bytes: body.length, text });
    if (answer === "hang") hanging.push(response);
    else response.writeHead(answer).end();
  }

  const server = createServer(async (request, response) => {
    const browser = browsers.get(request.url);
    if (!browser) return response.end(JSON.stringify(subscribe(await json(request))));
    if (request.method === "POST") return take(request, response, browser);
    if (request.method === "PUT") {
      browser.answer = await json(request);
      for (const waiting of browser.hanging.splice(0)) waiting.destroy();
    }
    response.end(JSON.stringify(browser.heard));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, stop: () => void server.close().closeAllConnections() };
}

/** Vitest's global set-up, since workerd cannot listen on a port. */
export default async function setup(project) {
  const { origin, stop } = await startPushService();
  project.provide("pushService", origin);
  return stop;
}
