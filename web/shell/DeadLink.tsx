import type { JSX } from "preact";
import { wayBackFrom } from "./keyring.ts";
import { texts as keyTexts } from "./keys/texts.ts";
import { Site } from "./Site.tsx";
import { texts } from "./texts.ts";

export default function DeadLink(): JSX.Element {
  const t = texts();
  // The build draws this page too, with no address.
  const back = wayBackFrom(globalThis.location?.pathname.split("/")[2] ?? "");
  return (
    <Site title={t.deadLink} class="dead-link">
      <svg viewBox="0 0 200 130" aria-hidden="true">
        <ellipse cx="100" cy="112" rx="96" ry="15" fill="#1f7fb8" />
        <path d="M48 112q52-38 104 0z" fill="#f1d28a" />
        <path d="M100 96 88 14" stroke="#d9dcec" stroke-width="4" stroke-linecap="round" />
        <path d="m91 18 50 4-12 9 9 8-13 3 6 9-36-3z" fill="#ffc93c" />
      </svg>
      <h1>{t.deadLink}</h1>
      <p class="muted">{back ? keyTexts().tableGone : t.deadLinkWhy}</p>
      <a class="button primary big" href={back ?? "/"}>
        {back ? keyTexts().backToEvent : t.startAnother}
      </a>
    </Site>
  );
}
