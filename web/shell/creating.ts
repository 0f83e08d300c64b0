import { Refused } from "../../wire/failure.ts";
import { PASSPHRASE_HEADER } from "../../wire/snapshot.ts";
import { type Call, send } from "./api.ts";
import { loadCode, sayMissingOnce } from "./lazy.tsx";
import { recall } from "./storage.ts";

const ASKS = ["passphrase-needed", "wrong-passphrase"];

/** If the site wants a passphrase that this browser does not know, the visitor is asked. */
export async function sendToCreate(path: string, call: Call): Promise<Response> {
  const attempt = (passphrase?: string): Promise<Response> =>
    send(path, { ...call, headers: passphrase ? { [PASSPHRASE_HEADER]: encodeURIComponent(passphrase) } : {} });
  const known = recall<string>("passphrase");
  try {
    return await attempt(known);
  } catch (problem) {
    if (!(problem instanceof Refused && ASKS.includes(problem.code))) throw problem;
    const { askPassphrase } = await loadCode(() => import("./passphrase/ask.tsx"), { onTrouble: sayMissingOnce() });
    return askPassphrase(attempt);
  }
}

/** Creates a match or an event. */
export const callToCreate = async <Answer>(path: string, body: object): Promise<Answer> =>
  (await sendToCreate(path, { body })).json();
