import "./styles/index.css";
import "./network.css";
import { type ComponentType, render } from "preact";
import { preferredLanguage, showIn } from "./language.ts";
import { keepForOffline } from "./offline.ts";
import { retrying } from "./retry.ts";
import { importScript } from "./scripts.ts";
import { Toasts } from "./Toasts.tsx";
import { guardTaps } from "./taps.ts";

/** Starts a page of web/pages.ts in the visitor's language, in place of whatever the build drew. */
export async function mount(Page: ComponentType, offlineAddress?: string): Promise<void> {
  guardTaps();
  Object.assign(globalThis, { importScript });
  await retrying(() => showIn(preferredLanguage()));
  if (offlineAddress) keepForOffline(offlineAddress);
  const root = document.getElementById("page") as HTMLElement;
  root.replaceChildren();
  render(
    <>
      <Page />
      <Toasts />
    </>,
    root,
  );
}
