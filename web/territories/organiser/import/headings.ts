import type { Row } from "./table.ts";

export const ROLES = [
  "name",
  "challenge",
  "points",
  "answers",
  "lat",
  "lon",
  "position",
  "address",
  "choices",
  "tries",
  "hint",
  "hintMinutes",
  "picture",
  "pictureOnTile",
  "drawing",
  "photo",
  "qr",
] as const;
export type Role = (typeof ROLES)[number];

const PLACE =
  "places?|loca(l|is)|lugar(es)?|sitio|site|spot|ponto( de interesse)?|points? of interest|poi|posto|checkpoint|stop|paragem|station|estacao|landmark|monumento?|zon[ae]";
const TASK =
  "tasks?|tarefas?|provas?|missions?|missao|missoes|questions?|perguntas?|puzzle|riddle|enigma|activity|ac?tividade";
/** Whose name may be a territory's. That of a contact or a team is not. */
const NAMED = `(${PLACE}|${TASK}|challenge|desafio|location|localizacao|business|waypoint|point)`;
const PICTURE = "(pictures?|images?|img|imagem|imagens|ilustracao)";
const PHOTO = "(photos?|fotos?|fotografias?|selfie)";
const HINT = "(hints?|dicas?|ajuda|clues?|pistas?)";
const COST = "(cost|penalty|minutes|mins?|seconds|time|custo|penalizacao|minutos|segundos|tempo)";
const OPTION = "(options?|choices?|opcao|opcoes|escolhas?|alternativas?|hipoteses?|alinea)";
const NEEDED =
  "(required|requires?|needs?|needed|proof|evidence|obrigatori[ao]|necessari[ao]|exige|exigir|requer|pede|precisa( de)?|prova|com|with)";

const whole = (...patterns: string[]): RegExp[] => patterns.map((pattern) => new RegExp(`^(${pattern})$`));

/** Whole headings, the surest first. */
const HEADINGS: Record<Role, RegExp[]> = {
  name: whole(
    "territor(y|ies|ios?)( name)?|nome d[eo] (territorio|local|lugar)|place name",
    "names?|nomes?",
    `title|titulo|designacao|label|${NAMED} (name|title)|(name|title|nome|titulo) (of|of the|d[aeo]) ${NAMED}`,
    PLACE,
  ),
  challenge: whole("challenges?|desafios?", TASK, "descricao|descricoes|desc|instructions|instrucoes", "descriptions?"),
  points: whole("points|pontos|pts|score|pontuacao|points? value", "value|valor"),
  answers: whole(
    "(answers?|respostas?|solutions?|solucao|solucoes)( s)?",
    `(correct|right)( ${OPTION}| answers?| letter)?|(${OPTION} |respostas? |letra )?(cert|correc?t)[ao]s?`,
  ),
  lat: whole("lat|latitude", "y|coord y|y coord"),
  lon: whole("lon|long|lng|longitude", "x|coord x|x coord"),
  position: whole(
    "wkt|geom|geometry|geometria|outline|contorno|coordinates?|coordenadas?|coords?|gps|position|posicao|location|localizacao|x y|plus ?codes?|codigo plus",
    "(lat|latitude) ?(e |and )?(lon|long|lng|longitude)|(lon|long|lng|longitude) ?(e |and )?(lat|latitude)",
  ),
  address: whole("address|morada|endereco|street|rua"),
  choices: whole(
    `${OPTION}( ?[a-h1-8])?|multiple choice|escolha multipla|answer options|opcoes de resposta|(answer|resposta) [a-h]`,
  ),
  tries: whole(
    "((max|maximum|number of|no of|n|nº|n º|numero|maximo)( de)? )?(tries|attempts|guesses|tentativas)( allowed| permitidas)?",
  ),
  hint: whole("hints?|dicas?|ajuda", "clues?|pistas?"),
  hintMinutes: whole(`${HINT} ${COST}( .*)?|${COST} (of |of the |for |d[ae] |por )?${HINT}( .*)?`),
  picture: whole(
    `${PICTURE}|(${PICTURE}|${PHOTO}) (url|link)|(url|link|ligacao) (to |d[ae] |para a )?(${PICTURE}|${PHOTO})`,
    "gx media links",
  ),
  pictureOnTile: whole("picture on( the)? tile|imagem (no|na) (cartao|mosaico|peca)"),
  drawing: whole("tile drawing|desenho do cartao", "drawing"),
  photo: whole(`${PHOTO}( ${NEEDED})?|${NEEDED} (a |uma )?${PHOTO}|prova fotografica`),
  qr: whole(`(${NEEDED} |scan |ler )?(codigo )?qr( ?code)?( ${NEEDED})?`),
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
  ["hint", /\b(hint|dica)\b/],
  ["picture", /\b(picture|image|imagem)\b/],
  ["challenge", /\b(challenge|desafio|task|tarefa|description|descricao)\b/],
  ["name", /\b(territory|territorio)\b|^(name|nome) (en|pt|english|portugues)$/],
];

const SOMEONE_ELSE =
  /\b(contacts?|contactos?|contatos?|responsavel|owner|volunteer|voluntario|monitor|leader|chefe|author|autora?|teams?|equipas?|e ?mail|phone|telefone|id|type|tipo)\b/;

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

/** "Contact name" and "E-mail address" say nothing of the place. */
export const isAboutSomeoneElse = (heading: string): boolean => SOMEONE_ELSE.test(simplified(heading));

export const isDescription = (heading: string): boolean => /^desc(riptions?|ricao|ricoes)?$/.test(simplified(heading));

/** "A" or "2", as the columns of a question's options are headed. */
export const isOptionLabel = (heading: string): boolean => /^\(?[a-h1-8][).]?$/i.test(heading);

export function meaningOf(heading: string): Meaning | null {
  if (heading.length > 60) return null;
  const words = simplified(heading.replace(/(?<=\S.*)[([].*/, ""));
  if (isAboutSomeoneElse(heading) && !/^(challenge|desafio|task|tarefa)/.test(words)) return null;
  for (const role of ROLES) {
    const rank = HEADINGS[role].findIndex((pattern) => pattern.test(words));
    if (rank >= 0) return { role, rank };
  }
  // "Challenge 3" is not what it seems, and a sentence is not a heading.
  if (/ \d+$|\b(id|type)\b/.test(words.replace(/wgs ?84/, "")) || words.split(" ").length > 4) return null;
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

const isHeadingLike = (cell: string): boolean =>
  meaningOf(cell) !== null || isOptionLabel(cell) || /^\(.*\)$/.test(cell);

/** The headings that two rows make together, such as "Coordinates" over "Lat" and "Long". Null if one of them is not headings. */
export function joinedHeadings(upper: Row | undefined, lower: Row | undefined): Row | null {
  if (!upper || !lower || lower.number !== upper.number + 1 || upper.cells.filter(Boolean).length < 2) return null;
  const own = lower.cells.filter((cell, index) => cell && cell !== upper.cells[index]);
  const adds = upper.cells.some((cell, index) => meaningOf(cell) && (lower.cells[index] || cell) === cell);
  const isTranslation =
    own.length > 1 &&
    lower.cells.every(
      (cell, index) => meaningOf(cell) && meaningOf(cell)?.role === meaningOf(upper.cells[index] ?? "")?.role,
    );
  const known = own.filter(isHeadingLike);
  if (!isTranslation && !(adds && known.length * 2 > own.length && (known.length > 1 || known.some(meaningOf))))
    return null;
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const under = lower.cells[index] ?? "";
    if (!under) return upper.cells[index] ?? "";
    // A heading over several columns is written in the first of them.
    const over = upper.cells.slice(0, index + 1).findLast(Boolean) ?? "";
    const both = `${over} ${under}`.trim();
    const isWhole = (meaningOf(both)?.rank ?? WORD_RANK) < WORD_RANK;
    return over === under || (meaningOf(under) && !isWhole && !isAboutSomeoneElse(over)) ? under : both;
  });
  return { number: upper.number, cells };
}

const ROWS_ABOVE_HEADINGS = 30;

/** The row that reads most like headings, if any does. */
export function findHeadings(rows: readonly Row[]): { index: number; score: number } | null {
  const scores = rows.slice(0, ROWS_ABOVE_HEADINGS).map(({ cells }) => headingScore(cells));
  const score = Math.max(0, ...scores);
  return score >= 2 ? { index: scores.indexOf(score), score } : null;
}
