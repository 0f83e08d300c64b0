import "./code.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Embed, embedPath } from "../../common/embeds.ts";
import { frameSnippet, scriptSnippet } from "../../common/snippets.tsx";
import { siteName } from "../shell/brand.tsx";
import { copyField } from "../shell/copy.ts";
import { Segments } from "../shell/Segments.tsx";
import { texts as shellTexts } from "../shell/texts.ts";
import { texts } from "./texts.ts";

const siteAccent = (): string => getComputedStyle(document.documentElement).getPropertyValue("--accent").trim();

/** The snippet for a match (or its scoreboard, or its game) or for an event, beside what it will look like. */
export function EmbedCode({ match, game, event }: Pick<Embed, "match" | "game" | "event">): JSX.Element {
  const t = texts();
  const field = useRef<HTMLTextAreaElement>(null);
  const choices = useSignal({ show: "match", theme: "auto", lang: "auto", accent: siteAccent(), form: "script" });
  const { show, theme, lang, accent, form } = choices.value;
  const choose = (name: keyof typeof choices.value) => (value: string) => {
    choices.value = { ...choices.value, [name]: value };
  };
  const embed: Embed = {
    ...(show === "game" ? { game } : { match, event }),
    ...(show === "score" && { view: "score" }),
    ...(theme !== "auto" && { theme }),
    ...(lang !== "auto" && { lang }),
    ...(accent !== siteAccent() && { accent }),
  };
  const { origin } = location;
  const snippet = form === "script" ? scriptSnippet(origin, embed) : frameSnippet(origin, embed, { title: siteName });
  // The preview shares this browser's storage, and should show what a visitor sees instead of this player's hand.
  const preview = embedPath(show === "match" && match ? { ...embed, watch: "" } : embed);
  return (
    <div class="embed-code">
      <div class="stack">
        {match && <Segments legend={t.show} labels={t.shows} chosen={show} onPick={choose("show")} />}
        <Segments legend={t.theme} labels={t.themes} chosen={theme} onPick={choose("theme")} />
        <Segments legend={t.language} labels={t.languages} chosen={lang} onPick={choose("lang")} />
        <div class="embed-pair">
          <Segments legend={t.form} labels={t.forms} chosen={form} onPick={choose("form")} />
          <label class="field">
            {t.accent}
            <input type="color" value={accent} onChange={(change) => choose("accent")(change.currentTarget.value)} />
          </label>
        </div>
        <label class="field">
          {t.paste}
          <textarea ref={field} readOnly rows={4} value={snippet} onFocus={(focus) => focus.currentTarget.select()} />
        </label>
        <button type="button" class="button primary" onClick={() => field.current && copyField(field.current)}>
          {shellTexts().copy}
        </button>
        <p class="muted">
          {t.wordpress}{" "}
          <a href="/example/" target="_blank" rel="noopener">
            {t.example}
          </a>
        </p>
      </div>
      <figure class={show}>
        <figcaption>{t.preview}</figcaption>
        <iframe key={preview} src={preview} title={t.preview} />
      </figure>
    </div>
  );
}
