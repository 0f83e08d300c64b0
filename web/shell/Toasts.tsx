import { signal } from "@preact/signals";
import type { JSX } from "preact";

interface Toast {
  text: string;
  tone: "news" | "problem";
}

const SHOWN_MS = 5000;
const toasts = signal<Toast[]>([]);

/** Shows a sentence until the function that it returns is called. */
export function holdToast(text: string, tone: Toast["tone"]): () => void {
  const added = { text, tone };
  toasts.value = [...toasts.peek(), added];
  return () => {
    toasts.value = toasts.peek().filter((shown) => shown !== added);
  };
}

export function toast(text: string, tone: Toast["tone"] = "news"): void {
  setTimeout(holdToast(text, tone), SHOWN_MS);
}

export function Toasts(): JSX.Element {
  const distinct = new Map(toasts.value.map(({ text, tone }) => [text, tone]));
  return (
    <div class="toasts" aria-live="polite">
      {[...distinct].slice(-3).map(([text, tone]) => (
        <p key={text} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
