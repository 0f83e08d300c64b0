import type { texts } from "./texts.ts";

export default {
  why: "Só este navegador tem a tua chave de organizador, e um navegador pode esquecê-la numa semana.",
  later: "Agora não",
} satisfies ReturnType<typeof texts>;
