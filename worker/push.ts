import { type Address, checkSubscription } from "../durable/push/send.ts";
import { subscriptionSchema } from "../wire/push.ts";
import { body, type Ctx } from "./http.ts";

/** The subscription in a request's body, once it is known to be one that can be pushed to. */
export async function addressIn(c: Ctx): Promise<Address> {
  const subscription = await body(c, subscriptionSchema);
  await checkSubscription(c.env, subscription);
  return { ...subscription, site: new URL(c.req.url).host };
}
