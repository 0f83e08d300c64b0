import { toast } from "./Toasts.tsx";
import { texts } from "./texts.ts";

/** Copies a field's text. Plain HTTP and some frames have no clipboard API, but can still copy a selection. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    if (!document.execCommand("copy")) return toast(texts().copyByHand);
  }
  toast(texts().copied);
}

/** Serves the Copy buttons inside an element, whether the server or the browser drew them. */
export function copyOnClick(event: Event): void {
  const field = (event.target as Element).closest("[data-copy]")?.previousElementSibling;
  if (field instanceof HTMLInputElement) copyField(field);
}
