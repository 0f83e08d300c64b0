import type { texts } from "./texts.ts";

export default {
  title: "Torneios",
  pitch:
    "Eliminatórias, todos contra todos ou sistema suíço para o teu clube, escola ou convenção, com a classificação em direto num projetor ou no teu site.",
  create: "Organizar um torneio",
  yours: "Os teus eventos",
  organising: "Estás a organizar",
  playing: "Estás a jogar",
  following: "Estás a acompanhar",
  whenLastSeen: "A decorrer na última visita",
  finished: "Terminado",
} satisfies ReturnType<typeof texts>;
