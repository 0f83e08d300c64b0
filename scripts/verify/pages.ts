import { TIMED, TRIALS } from "../games.ts";
import { type Answer, Finding, jsonIn, type Site } from "./site.ts";

export async function recognise(site: Site): Promise<void> {
  const stranger = new Finding(
    `Something answers at ${site.url.host}, but it is not Bandeira. Check the address.`,
    true,
  );
  try {
    const { text } = await site.get("/api/openapi.json");
    if (jsonIn<{ info?: { title?: string } }>(text)?.info?.title === "Bandeira") return;
  } catch (error) {
    if (!(error instanceof Finding) || error.fatal) throw error;
    if (/^40[13]$/.test(error.code))
      throw new Finding("A login or a firewall keeps visitors out of this address.", true);
    if (!error.code.startsWith("4")) throw new Finding(`The server is in trouble. ${error.message}`, true);
  }
  throw stranger;
}

export async function loadHome(site: Site): Promise<void> {
  const files = (await site.get("/")).text.match(/\/assets\/[\w.-]+/g) ?? [];
  if (files.length === 0) throw new Finding("The home page loads no script. The site was deployed without its build.");
  await Promise.all([...new Set(["/icon.svg", "/embed.js", ...files])].map((file) => site.get(file)));
}

const ancestorsOf = ({ headers }: Answer): string | undefined =>
  /frame-ancestors ([^;,]*)/.exec(headers.get("Content-Security-Policy") ?? "")?.[1];

/** Gives a remark if only some sites may embed. */
export async function checkEmbeds(site: Site): Promise<string | undefined> {
  const { id } = await site.create("matches", { game: TIMED.game });
  let allowed: string | undefined;
  for (const path of [`/embed/${id}`, `/embed/${id}/score`, ...TRIALS.map(({ game }) => `/embed/play/${game}`)]) {
    const frame = await site.get(path);
    allowed = ancestorsOf(frame);
    if (frame.headers.has("X-Frame-Options") || allowed === "'none'")
      throw new Finding(
        `No other site can show ${path}: a header forbids framing. Look for a rule that adds security headers.`,
      );
    if (!frame.headers.has("Content-Security-Policy"))
      throw new Finding(`${path} has lost its Content-Security-Policy header.`);
    const script = /\/assets\/[\w.-]+\.js/.exec(frame.text)?.[0] ?? "/embed.js";
    if ((await site.get(script)).headers.get("Access-Control-Allow-Origin") !== "*")
      throw new Finding(
        "Scripts lack the Access-Control-Allow-Origin header, so embeds stay blank on sites such as WordPress.",
      );
  }
  for (const path of ["/", `/m/${id}`]) {
    if (ancestorsOf(await site.get(path)) !== "'none'")
      throw new Finding(
        `Any site can frame ${path}, which only embeds should allow. Its Content-Security-Policy header was changed.`,
      );
  }
  await site.call(`/oembed?url=${encodeURIComponent(new URL(`/m/${id}`, site.url).href)}`);
  return allowed && `only for ${allowed}`;
}
