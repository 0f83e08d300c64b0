import { Bell, BellOff } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refused } from "../../../wire/failure.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { patiently, showProblem } from "../problems.ts";
import { toast } from "../Toasts.tsx";
import { Install } from "./Install.tsx";
import { subscribe, unsubscribe } from "./push.ts";
import { needsInstalling, notifying, type Recipient, setWish } from "./state.ts";
import { texts } from "./texts.ts";

/** Safari asks for permission only straight from a press, so nothing may be awaited before this is called. */
async function turnOn(recipient: Recipient): Promise<void> {
  const t = texts();
  const permission = await Notification.requestPermission();
  // A browser that hides its question answers "default", as it does when the question is dismissed.
  if (permission !== "granted") {
    toast(t.blocked, "problem");
    return;
  }
  const pushes = await patiently(() => subscribe(recipient)).catch((problem) => {
    if (problem instanceof Refused && problem.code === "bad-push-origin") return false;
    throw problem;
  });
  setWish(true);
  toast(pushes ? t.on : t.onlyInTab);
}

async function turnOff(): Promise<void> {
  setWish(false);
  await unsubscribe();
  toast(texts().off);
}

let isChanging = false;

/** A second press while the first is under way does nothing. */
export async function toggleNotices(recipient: Recipient): Promise<void> {
  if (isChanging) return;
  isChanging = true;
  await (notifying() ? turnOff() : turnOn(recipient)).catch(showProblem);
  isChanging = false;
}

export function NotifyButton({ recipient, quiet }: { recipient: Recipient; quiet?: boolean }): JSX.Element {
  const t = texts();
  const [explaining, explain] = useState(false);
  return (
    <>
      <button
        type="button"
        class={quiet ? "button quiet" : "button"}
        onClick={() => (needsInstalling() ? explain(true) : toggleNotices(recipient))}
      >
        <Icon of={notifying() ? BellOff : Bell} /> {notifying() ? t.stop : t.notify}
      </button>
      {explaining && (
        <Dialog title={t.install.title} onClose={() => explain(false)}>
          <Install />
        </Dialog>
      )}
    </>
  );
}

/** Made once for a browser, in a match that is long enough for the phone to be put away. */
export function Offer({ recipient }: { recipient: Recipient }): JSX.Element {
  const t = texts();
  return (
    <div class="notice">
      <p>{t.offer}</p>
      <NotifyButton recipient={recipient} />
      <button type="button" class="button" onClick={() => setWish(false)}>
        {t.decline}
      </button>
    </div>
  );
}
