import type { texts } from "./texts.ts";

export default {
  show: "Mostrar",
  shows: { match: "A partida", score: "O marcador", game: "Um botão Jogar" },
  theme: "Tema",
  themes: { auto: "Habitual", light: "Claro", dark: "Escuro" },
  language: "Língua",
  languages: { auto: "A do visitante", en: "English", pt: "Português" },
  form: "Código",
  forms: { script: "Ajusta-se sozinho", frame: "Moldura simples" },
  accent: "Cor",
  paste: "Cola isto na tua página",
  wordpress: "No WordPress, basta colar o próprio link para se poder assistir.",
  example: "Ver uma página de exemplo",
  preview: "Pré-visualização em direto",
} satisfies ReturnType<typeof texts>;
