import type { texts } from "./texts.ts";

export default {
  map: "Mapa",
  ownMap: "O meu mapa",
  drawMap: "Desenha o teu",
  asItIs: (name) => `${name}, como está`,
} satisfies ReturnType<typeof texts>;
