import type { texts } from "./texts.ts";

export default {
  why: "É para outro dia? Só este navegador sabe que és tu quem organiza, e um navegador pode esquecê-lo numa semana.",
  later: "Agora não",
} satisfies ReturnType<typeof texts>;
