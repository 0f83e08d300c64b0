import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { inject } from "vitest";
import { api, ok, skip, until } from "./support.ts";

const ask = async (address, method, body?) => (await fetch(address, { method, body: JSON.stringify(body) })).json();

/** A browser's subscription at the stand-in push service. */
export class Phone {
  /** How many pushes `next` has given. */
  read = 0;

  static async create() {
    const { pushKey } = await ok(api("/settings"));
    return Object.assign(new Phone(), { subscription: await ask(inject("pushService"), "POST", { pushKey }) });
  }

  /** `place` is a `Table` or a `Cup`. */
  static async at(place, who, fields = {}) {
    const phone = await Phone.create();
    await ok(phone.subscribe(place, who, fields));
    return phone;
  }

  subscribe(place, who, fields = {}) {
    const body = { ...this.subscription, language: "en", ...fields };
    return api(`${place.path}/push`, { token: place.token?.(who) ?? who, body });
  }

  answer(status) {
    return ask(this.subscription.endpoint, "PUT", status);
  }

  heard() {
    return ask(this.subscription.endpoint, "GET");
  }

  async titles() {
    return (await this.heard()).map(({ text }) => JSON.parse(text).title);
  }

  /** What the next push holds, once it has come. */
  async next() {
    const { text } = await until(async () => (await this.heard())[this.read]);
    this.read++;
    return JSON.parse(text);
  }
}

/** Waits for every push that is on its way to be answered. A test that expects none calls this first. */
export const sent = (place) =>
  runInDurableObject(place.object, async (object) => {
    const notices = object.notices ?? object.open?.audience.notices;
    const devices = [...(notices?.byKey.values() ?? [])].flatMap(({ devices }) => devices);
    await Promise.allSettled(devices.map((device) => notices.sending.get(device)));
  });

/** Lets this much time pass, and the alarm ring. */
export async function pass(place, milliseconds) {
  await sent(place);
  skip(milliseconds);
  await runDurableObjectAlarm(place.object);
  await sent(place);
}

/** Whoever made a request counts as looking until their next poll is overdue. */
export const lookAway = (place) => pass(place, 10_000);
