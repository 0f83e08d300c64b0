import { translated } from "../shell/language.ts";

export const texts = translated({
  show: "Show",
  shows: { match: "The match", score: "Its score", game: "A Play button" },
  theme: "Theme",
  themes: { auto: "Default", light: "Light", dark: "Dark" },
  language: "Language",
  languages: { auto: "The visitor's", en: "English", pt: "Português" },
  form: "Code",
  forms: { script: "Sizes itself", frame: "Plain frame" },
  accent: "Colour",
  paste: "Paste this into your page",
  wordpress: "In WordPress, pasting the link itself is enough for watching.",
  example: "See an example page",
  preview: "Live preview",
});
