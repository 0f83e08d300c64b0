import "./styles/index.css";
import "./network.css";
import { type ComponentType, render } from "preact";
import { preferredLanguage, showIn } from "./language.ts";
import { Toasts } from "./Toasts.tsx";
import { guardTaps } from "./taps.ts";

/** Starts a page of web/pages.ts in the visitor's language, in place of whatever the build drew. */
export async function mount(Page: ComponentType): Promise<void> {
  guardTaps();
  await showIn(preferredLanguage());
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
