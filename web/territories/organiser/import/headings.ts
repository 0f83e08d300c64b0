import type { Row } from "./table.ts";

export const ROLES = ["name", "challenge", "points", "answers", "lat", "lon", "position", "address"] as const;
export type Role = (typeof ROLES)[number];

/** Whole headings, the surest first. */
const HEADINGS: Record<Role, RegExp[]> = {
  name: [
    /^(territor(y|ies|ios?)( name)?|nome d[eo] (territorio|local|lugar)|place name)$/,
    /^(names?|nomes?)$/,
    /^(title|titulo|designacao|label)$/,
    /^(places?|loca(l|is)|lugar(es)?|sitio|site|spot|ponto( de interesse)?|poi|posto|checkpoint|stop|paragem|station|estacao|landmark|zon[ae])$/,
  ],
  challenge: [
    /^(challenges?|desafios?)$/,
    /^(tasks?|tarefas?|provas?|missions?|missao|missoes|questions?|perguntas?|puzzle|riddle|enigma|activity|ac?tividade)$/,
    /^(descricao|descricoes|desc|instructions|instrucoes)$/,
    /^descriptions?$/,
  ],
  points: [/^(points|pontos|pts|score|pontuacao)$/, /^(value|valor)$/],
  answers: [/^(answers?|respostas?|solutions?|solucao|solucoes)( s)?$/],
  lat: [/^(lat|latitude)$/, /^(y|coord y|y coord)$/],
  lon: [/^(lon|long|lng|longitude)$/, /^(x|coord x|x coord)$/],
  position: [
    /^(wkt|geom|geometry|geometria|outline|contorno|coordinates?|coordenadas?|coords?|gps|position|posicao|location|localizacao|x y)$/,
    /^(lat|latitude) ?(e |and )?(lon|long|lng|longitude)$|^(lon|long|lng|longitude) ?(e |and )?(lat|latitude)$/,
  ],
  address: [/^(address|morada|endereco|street|rua)$/],
};

/** A word inside a longer heading, such as "Descrição do desafio". The first that fits decides. */
const WORDS: [Role, RegExp][] = [
  ["position", /\blat(itude)?\b.*\b(lon|long|lng|longitude)\b/],
  ["lat", /\blat(itude)?\b/],
  ["lon", /\b(lon|lng|longitude)\b|\bgps long\b/],
  ["position", /\b(coordinates|coordenadas|gps|wkt)\b/],
  ["answers", /\b(answers?|respostas?)\b/],
  ["points", /\b(points|pontos)\b/],
  ["address", /\b(address|morada)\b/],
  ["challenge", /\b(challenge|desafio|task|tarefa|description|descricao)\b/],
  ["name", /\b(name|nome|territory|territorio)\b/],
];

export interface Meaning {
  role: Role;
  /** Lower is surer. */
  rank: number;
}

export const WORD_RANK = 9;

export const simplified = (heading: string): string =>
  heading
    .slice(0, 200)
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

export function meaningOf(heading: string): Meaning | null {
  if (heading.length > 60) return null;
  const words = simplified(heading.replace(/(?<=\S.*)[([].*/, ""));
  for (const role of ROLES) {
    const rank = HEADINGS[role].findIndex((pattern) => pattern.test(words));
    if (rank >= 0) return { role, rank };
  }
  // "Challenge 3" and "E-mail address" are not what they seem, and a sentence is not a heading.
  if (/ \d+$|\b(e ?mail|id)\b/.test(words.replace(/wgs ?84/, "")) || words.split(" ").length > 4) return null;
  const [role] = WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  return role ? { role, rank: WORD_RANK } : null;
}

/** Two for each role that a cell names outright, and one for each that is only hinted at. */
export function headingScore(cells: readonly string[]): number {
  const best = new Map<Role, number>();
  for (const cell of cells) {
    const meaning = meaningOf(cell);
    if (meaning) best.set(meaning.role, Math.max(best.get(meaning.role) ?? 0, meaning.rank < WORD_RANK ? 2 : 1));
  }
  return [...best.values()].reduce((sum, score) => sum + score, 0);
}

const ROWS_ABOVE_HEADINGS = 30;

/** The row that reads most like headings, if any does. */
export function findHeadings(rows: readonly Row[]): { index: number; score: number } | null {
  const scores = rows.slice(0, ROWS_ABOVE_HEADINGS).map(({ cells }) => headingScore(cells));
  const score = Math.max(0, ...scores);
  return score >= 2 ? { index: scores.indexOf(score), score } : null;
}
