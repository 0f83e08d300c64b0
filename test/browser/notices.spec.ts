import { launch, scratchFolder } from "../../scripts/launch.ts";
import { startPushService } from "../push-service.ts";
import { expect, test } from "./support.ts";
import { boardOf, press, startMatch } from "./territories-support.ts";

const post = async (url, body, token?) => {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await fetch(url, { method: "POST", body: JSON.stringify(body), headers })).json().catch(() => null);
};

/** The headless browser has no push service and shows no notices, so those two ends are stood in for. */
async function standIn(context, subscription) {
  await context.grantPermissions(["notifications"]);
  await context.addInitScript((subscription) => {
    Object.defineProperty(Notification, "permission", { value: "granted" });
    PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
  }, subscription);
}

function keepNoticesInAList() {
  self.shown = [];
  self.registration.getNotifications = async () => [...self.shown];
  self.registration.showNotification = async (title, options) => {
    const notice = { title, ...options, close: () => self.shown.splice(self.shown.indexOf(notice), 1) };
    self.shown.push(notice);
  };
}

function tapTheNotice() {
  return new Promise((opened) => {
    self.clients.openWindow = opened;
    self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification: self.shown[0], waitUntil() {} }));
  });
}

test("a push reaches the service worker with the page closed, and a tap opens the right seat", async ({
  page,
  context,
}) => {
  const pushService = await startPushService();
  const flags = ["dist/cli.js", "--port", "0", "--data", scratchFolder()];
  const site = await launch(process.execPath, flags, ".", { PUSH_ORIGINS: pushService.origin });
  try {
    const subscription = await post(pushService.origin, await (await fetch(`${site.url}/api/settings`)).json());
    await standIn(context, subscription);
    const { id, hostToken } = await post(`${site.url}/api/matches`, {
      game: "reload-ctf",
      options: { clock: "daily" },
    });
    const match = `${site.url}/api/matches/${id}`;
    const ana = await post(`${match}/seats`, { seats: ["red1"], name: "Ana" });
    const rui = await post(`${match}/seats`, { seats: ["red2"], name: "Rui" });

    await page.goto(`${site.url}/m/${id}#token=${ana.token}`);
    await press(page, "Notify me");
    await expect(page.getByText("even with this page closed")).toBeVisible();
    const [worker] = context.serviceWorkers();
    await worker.evaluate(keepNoticesInAList);
    // The browser is then used by somebody else, with notices off.
    await page.evaluate(() => localStorage.removeItem("bandeira:notify"));
    await page.goto("about:blank");
    await page.goto(`${site.url}/m/${id}#token=${rui.token}`);
    await press(page, /Rui/);
    await expect(page.locator("#seat-red2")).toContainText("Rui you");
    await page.goto(`${site.url}/404`);

    const devtools = await context.newCDPSession(page);
    const registered = new Promise((found) => devtools.on("ServiceWorker.workerRegistrationUpdated", found));
    await devtools.send("ServiceWorker.enable");
    const { registrationId } = (await registered).registrations[0];
    const heard = async () => (await fetch(subscription.endpoint)).json();
    for (const [index, text] of ["Are you there?", "We start soon"].entries()) {
      await post(`${match}/chat`, { id: text, to: "all", text }, hostToken);
      await expect.poll(heard).toHaveLength(index + 1);
      const data = (await heard())[index].text;
      expect(data).not.toContain(ana.token);
      await devtools.send("ServiceWorker.deliverPushMessage", { origin: site.url, registrationId, data });
      await expect
        .poll(() => worker.evaluate(() => self.shown.map(({ title, body }) => [title, body])))
        .toEqual([["The organiser", text]]);
    }

    const tab = await context.newPage();
    await tab.goto(await worker.evaluate(tapTheNotice));
    await expect(tab.locator("#seat-red1")).toContainText("Ana you");
    await expect(tab.getByRole("button", { name: "Chat, 2 unread" })).toBeVisible();
  } finally {
    await site.kill();
    pushService.stop();
  }
});

test("the screen stays awake during a challenge, and on a projector", async ({ page, api }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  const match = await startMatch(api, { board: boardOf(6) });
  await page.goto(match.link("red"));
  await match.act("red", { type: "travel", territory: "t1" }, { type: "begin" });
  await locks().toBe(1);
  await match.act("red", { type: "report", success: true });
  await locks().toBe(0);
  await page.goto(`/m/${match.id}?screen=big`);
  await locks().toBe(1);
});
