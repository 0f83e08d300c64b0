import { signal } from "@preact/signals";
import type { Person, Place } from "../keyring.ts";
import { serviceWorker } from "../offline.ts";
import { recall, remember } from "../storage.ts";

/** Somebody who can be sent notices. */
export interface Recipient {
  place: Place;
  person: Person;
  /** The match or event in the API that takes their subscription. */
  path: string;
  /** A team may call this match's host for help. */
  mayBeCalled?: boolean;
}

const hasNotifications = (): boolean => Boolean(serviceWorker()) && "Notification" in window;

/** An iPhone or iPad gives notifications only to a site that is on its Home Screen. */
export const needsInstalling = (): boolean =>
  Boolean(serviceWorker()) && !hasNotifications() && "standalone" in navigator && !navigator.standalone;

export const canAsk = (): boolean => hasNotifications() || needsInstalling();

/** Whether this browser wants notices, for all its matches. Undefined until its owner has said. */
const wish = signal(recall<boolean>("notify"));

export function setWish(wanted: boolean): void {
  remember("notify", wanted);
  wish.value = wanted;
}

export const notifying = (): boolean =>
  wish.value === true && hasNotifications() && Notification.permission === "granted";

export const isWorthOffering = (): boolean =>
  wish.value === undefined && (needsInstalling() || (hasNotifications() && Notification.permission !== "denied"));

/** The server pushes to this page's person, so the page need not notify them itself. */
export const pushed = signal(false);
