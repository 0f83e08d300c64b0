import type { texts } from "./texts.ts";

export default {
  title: "Editar a partida",
  lead: "Todos os links e códigos impressos continuam a funcionar.",
  back: "Voltar à partida",
  discard: "Sair sem guardar",
  save: "Guardar as alterações",
  saving: "A guardar…",
} satisfies ReturnType<typeof texts>;
