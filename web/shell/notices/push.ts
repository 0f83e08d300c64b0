import type { Settings } from "../../../wire/snapshot.ts";
import { call, send } from "../api.ts";
import { labelOf, peopleAt, updatePerson } from "../keyring.ts";
import { language } from "../language.ts";
import { registerWorker } from "../offline.ts";
import { retrying } from "../retry.ts";
import { pushed, type Recipient } from "./state.ts";

/** The place at which this page has subscribed a host who had no seat. */
let subscribedAsHost: string | undefined;

async function registration(): Promise<ServiceWorkerRegistration> {
  await registerWorker();
  return navigator.serviceWorker.ready;
}

/** Null where the site has push turned off, or the browser has no push service. */
async function browserSubscription(): Promise<PushSubscription | null> {
  const { pushManager } = await registration();
  const existing = await pushManager?.getSubscription();
  if (existing || !pushManager) return existing ?? null;
  const { pushKey: applicationServerKey } = await call<Settings>("/api/settings");
  if (!applicationServerKey) return null;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch(() => null);
}

/** Says whether pushes will come. It asks nothing of the server if that has this subscription already. */
export async function subscribe({ place, path, mayBeCalled, person: { token, host } }: Recipient): Promise<boolean> {
  const subscription = await browserSubscription();
  if (!subscription) return false;
  const { endpoint } = subscription;
  const pushedTo = `${language.peek()} ${endpoint}`;
  if (peopleAt(place).find((kept) => kept.token === token)?.pushedTo !== pushedTo) {
    const body = { ...subscription.toJSON(), language: language.peek(), label: token && labelOf(token) };
    await send(`${path}/push`, { token: token ?? host, body });
    // A host who has a seat would hear of everything twice.
    if (token && host && mayBeCalled) await send(`${path}/push`, { token: host, body: { ...body, onlyHelp: true } });
    else if (token && host && place === subscribedAsHost)
      await send(`${path}/push`, { method: "DELETE", token: host, body: { endpoint } });
    updatePerson(place, { token }, { pushedTo });
  }
  subscribedAsHost = token ? undefined : place;
  pushed.value = true;
  return true;
}

/** Ends the browser's subscription. Each match and event drops it when the push service next says that it is gone. */
export async function unsubscribe(): Promise<void> {
  pushed.value = false;
  await (await (await registration()).pushManager?.getSubscription())?.unsubscribe();
}

async function clearThisPage(): Promise<void> {
  if (document.hidden) return;
  for (const notice of await (await navigator.serviceWorker.ready).getNotifications())
    if (notice.tag.startsWith(location.pathname)) notice.close();
}

/** Keeps this person subscribed and the page's notices cleared, until `signal` aborts. */
export async function attend(recipient: Recipient, signal: AbortSignal): Promise<void> {
  pushed.value = false;
  document.addEventListener("visibilitychange", clearThisPage, { signal });
  await Promise.all([clearThisPage(), retrying(() => subscribe(recipient), { signal })]);
}
