import "./styles/index.css";
import "./network.css";
import { type ComponentType, render } from "preact";
import { loadTexts, preferredLanguage, showIn } from "./language.ts";
import { OnTop } from "./OnTop.tsx";
import { keepForOffline } from "./offline.ts";
import { preload } from "./preload.ts";
import { retrying } from "./retry.ts";
import { importScript } from "./scripts.ts";
import { Toasts } from "./Toasts.tsx";
import { guardTaps } from "./taps.ts";

/** Starts a page of web/pages.ts in the visitor's language, in place of whatever the build drew. */
export async function mount(Page: ComponentType, offlineAddress?: string): Promise<void> {
  guardTaps();
  Object.assign(globalThis, { importScript });
  await retrying(async () => {
    await Promise.all([preload(), loadTexts(preferredLanguage())]);
    // What was preloaded may have declared more texts.
    await showIn(preferredLanguage());
  });
  if (offlineAddress) keepForOffline(offlineAddress);
  const root = document.getElementById("page") as HTMLElement;
  root.replaceChildren();
  render(
    <>
      <Page />
      <OnTop>
        <Toasts />
      </OnTop>
    </>,
    root,
  );
}
