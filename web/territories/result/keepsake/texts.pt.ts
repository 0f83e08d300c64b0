import type { texts } from "./texts.ts";

const photos = (number: number): string => `${number} ${number === 1 ? "fotografia" : "fotografias"}`;

export default {
  title: "Guardar esta partida",
  about:
    "Um ficheiro com as fotografias, os resultados para uma folha de cálculo e uma página para o site do teu grupo.",
  expires: (date) => `A partida e as suas fotografias serão apagadas a ${date}.`,
  download: "Transferir o ZIP",
  packing: "A preparar o ZIP…",
  progress: (done, total) => `${done} de ${photos(total)}`,
  cancel: "Cancelar",
  short: (missing) => `Não foi possível transferir ${photos(missing)}:`,
  retry: "Tentar de novo",
  without: (missing) => `Guardar sem ${missing === 1 ? "ela" : "elas"}`,
  saved: (name, kept, missing) =>
    `«${name}» está pronto${kept > 0 ? `, com ${photos(kept)}` : ""}.${missing > 0 ? ` Ficou sem ${photos(missing)}.` : ""} Descompacta-o e abre index.html.`,
  files: {
    photos: "fotografias",
    results: "resultados.csv",
    territories: "territorios.csv",
    missing: "fotografias-em-falta.txt",
  },
  columns: {
    place: "Lugar",
    team: "Equipa",
    points: "Pontos",
    bonus: "Dos quais bónus",
    territories: "Territórios",
    territory: "Território",
    owner: "Dono",
  },
  page: {
    when: (date, teams) => `Territórios · ${date} · ${teams} equipas`,
    bonus: (points) => `Bónus: ${points}`,
    story: "A história da partida",
    chart: "Os pontos de cada equipa ao longo da partida",
    leads: (team) => `${team} na frente`,
    enlarge: (photo) => `Ampliar: ${photo}`,
    playedWith: (site) => `Jogado com ${site}`,
  },
} satisfies ReturnType<typeof texts>;
