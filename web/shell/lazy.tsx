import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { loadTexts } from "./language.ts";
import { type Retry, retrying } from "./retry.ts";
import { toast } from "./Toasts.tsx";
import { texts } from "./texts.ts";

/** Imports a module together with any texts that it declares. */
export async function withTexts<Module>(importing: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadTexts();
  return module;
}

/** Imports a module and its texts, trying until they come: `loadCode(() => import("./hint.ts"))`. */
export const loadCode = <Module,>(importing: () => Promise<Module>, retry?: Retry): Promise<Module> =>
  retrying(() => withTexts(importing()), retry);

/** For code that someone is waiting to see, who should know why nothing appears. */
export function sayMissingOnce(): () => void {
  let told = false;
  return () => {
    if (!told) toast(texts().partMissing, "problem");
    told = true;
  };
}

/** A component whose code is downloaded when it is first drawn: `lazy(async () => (await import("./X.tsx")).X)`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      if (loaded.peek()) return;
      const leaving = new AbortController();
      loadCode(load, { signal: leaving.signal, onTrouble: sayMissingOnce() }).then(
        (Component) => {
          loaded.value = Component;
        },
        () => {},
      );
      return () => leaving.abort();
    }, []);
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}
