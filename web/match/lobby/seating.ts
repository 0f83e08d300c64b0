import { HOST_HEADER } from "../../../common/links.ts";
import { send } from "../../shell/api.ts";
import { checkName } from "../../shell/checkName.ts";
import { patiently } from "../../shell/problems.ts";
import { remember } from "../../shell/storage.ts";
import type { Connection } from "../connection/connection.ts";
import type { MatchTab } from "../tab.ts";

export type Fields = Record<string, string>;

/** One try at one of the Worker's fragment routes, with the keys that this page holds by then. */
export function sendFragment(tab: MatchTab, path: string, body?: URLSearchParams): Promise<Response> {
  const { token, keys } = tab.connection.peek() as Connection;
  return send(path, { token, body, headers: keys.host ? { [HOST_HEADER]: keys.host } : {} });
}

/** Whether the form's name will do. If not, its field says why in the player's language. */
export function acceptName(form: HTMLFormElement): boolean {
  const field = form.elements.namedItem("name") as HTMLInputElement;
  checkName(field);
  field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
  return field.reportValidity();
}

/**
 * How the lobby, the menu and an embed all take a seat. The browser brings its own token, so a claim whose answer is
 * lost can be repeated. A seat on a second team is refused unless `otherSide` says what the person chose.
 */
export async function takeSeat(tab: MatchTab, fields: Fields): Promise<void> {
  const token = tab.claimToken();
  const body = new URLSearchParams({ otherSide: "refuse", ...fields, token });
  await patiently(() => sendFragment(tab, `/fragments/m/${tab.id}/seats`, body));
  remember("name", fields.name?.trim());
  tab.claimed(token);
}
