import { signal } from "@preact/signals";
import type { JSX } from "preact";

interface Toast {
  text: string;
  tone: "news" | "problem";
}

const SHOWN_MS = 5000;
const toasts = signal<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const added = { text, tone };
  toasts.value = [...toasts.value.filter((shown) => shown.text !== text).slice(-2), added];
  setTimeout(() => {
    toasts.value = toasts.value.filter((shown) => shown !== added);
  }, SHOWN_MS);
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
