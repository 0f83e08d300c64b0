import type { texts } from "./texts.ts";

export default {
  map: "Mapa",
  ownMap: "O meu mapa",
  drawMap: "Desenha o teu",
  clock: "Relógio de turno",
  clocks: { live: "Em direto", daily: "Um dia por turno", none: "Nenhum" },
} satisfies ReturnType<typeof texts>;
