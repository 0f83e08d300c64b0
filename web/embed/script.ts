import { type Embed, embedPath, FRAME_ALLOW, HEIGHTS, SETTINGS } from "../../common/embeds.ts";
import type { Message } from "./messages.ts";

const { origin } = new URL((document.currentScript as HTMLScriptElement).src);

const ATTRIBUTES = ["match", "game", "event", "view", ...SETTINGS] as const;
const EVENTS = ["start", "score", "result"];

/** Measured against the page's viewport, never the frame's, so a table that fills its frame cannot make it grow. */
const TABLE_HEIGHT = "clamp(560px, 90svh, 800px)";

/** The room kept until the frame says what it needs, so that the page around it moves as little as can be. */
function likelyHeight({ match, view }: Embed): string {
  if (!match) return `${HEIGHTS.poster}px`;
  return view === "score" ? `${HEIGHTS.score}px` : TABLE_HEIGHT;
}

/** A whole link may be pasted in place of an id. Only the id is kept, so a private link's token goes no further. */
const idIn = (text: string): string => /\/(?:m|e|embed)\/(\w{2,})/.exec(text)?.[1] ?? text;

class BandeiraFrame extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, "height", "title"];

  #frame = document.createElement("iframe");
  #address = "";
  #wanted = "";
  #near = false;
  #approach = new IntersectionObserver(
    (entries) => {
      this.#near ||= entries.some(({ isIntersecting }) => isIntersecting);
      this.#draw();
    },
    { rootMargin: "200px" },
  );

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      ":host(:not([hidden])){display:block}iframe{display:block;width:100%;border:0;border-radius:14px;color-scheme:normal}",
    );
    root.adoptedStyleSheets = [sheet];
    this.#frame.allow = FRAME_ALLOW;
    root.append(this.#frame);
  }

  connectedCallback(): void {
    addEventListener("message", this.#hear);
    this.#approach.observe(this);
    this.#draw();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#hear);
    this.#approach.disconnect();
  }

  attributeChangedCallback(): void {
    // Several attributes set in a row make one load.
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    const embed: Embed = {};
    for (const name of ATTRIBUTES) {
      const value = this.getAttribute(name)?.trim();
      if (value !== undefined) embed[name] = idIn(value);
    }
    const address = origin + embedPath(embed);
    if (address !== this.#address) this.#wanted = likelyHeight(embed);
    this.#address = address;
    this.#frame.title = this.title || "Bandeira";
    this.#size();
    if (this.#near && this.#frame.getAttribute("src") !== address) this.#frame.src = address;
  }

  #size(): void {
    const fixed = Number.parseInt(this.getAttribute("height") ?? "", 10);
    this.#frame.style.height = fixed > 0 ? `${fixed}px` : this.#wanted;
  }

  #hear = ({ origin: from, source, data }: MessageEvent<Message | null>): void => {
    if (from !== origin || source !== this.#frame.contentWindow || !data) return;
    if (data.bandeira === "height") {
      this.#wanted = data.height === null ? TABLE_HEIGHT : `${data.height}px`;
      this.#size();
    } else if (EVENTS.includes(data.bandeira)) {
      this.dispatchEvent(new CustomEvent(data.bandeira, { detail: data.detail, bubbles: true }));
    }
  };
}

// Each pasted snippet brings the script along, so it may run more than once.
for (const name of ["bandeira-match", "bandeira-event"]) {
  if (!customElements.get(name)) customElements.define(name, class extends BandeiraFrame {});
}
