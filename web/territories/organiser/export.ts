import Papa from "papaparse";
import type { Language, Text } from "../../../rules/game.ts";
import type { Board, Corner, Territory } from "../../../rules/territories/board.ts";
import { inLanguage } from "../../../rules/text.ts";
import { guard, isPlaceholder, protectMarkup, unguard } from "./cell-text.ts";

const HEADINGS = {
  en: ["name", "challenge", "points", "answers", "latitude", "longitude", "address", "outline"],
  pt: ["nome", "desafio", "pontos", "respostas", "latitude", "longitude", "morada", "contorno"],
};

const ringOf = (outline: Corner[]): number[][] => [...outline, ...outline.slice(0, 1)].map(([lat, lon]) => [lon, lat]);

/** An answer that holds a separator, or looks like no answer, can only be told apart inside a JSON list. */
const answersCell = (answers: string[]): string =>
  answers.some((answer) => /[|;\n]|^\[/.test(answer) || isPlaceholder(answer))
    ? JSON.stringify(answers)
    : guard(answers.join(" | "));

/** In the dialect that Excel opens in columns: Portuguese Excel expects semicolons and decimal commas. */
export function toCsv({ territories }: Board, language: Language): string {
  const words = (text: Text = ""): string => guard(protectMarkup(inLanguage(text, language)));
  const degrees = (value: number | undefined): string =>
    value?.toLocaleString("en", { maximumFractionDigits: 7 }).replace(".", language === "pt" ? "," : ".") ?? "";
  const wkt = (outline: Corner[]): string =>
    `POLYGON ((${ringOf(outline)
      .map((corner) => corner.join(" "))
      .join(", ")}))`;
  const rows = territories.map(({ name, challenge, points, answers = [], lat, lon, address, outline }) => [
    words(name),
    words(challenge),
    String(points),
    answersCell(answers),
    degrees(lat),
    degrees(lon),
    words(address),
    outline ? wkt(outline) : "",
  ]);
  return `\ufeff${Papa.unparse([HEADINGS[language], ...rows], { delimiter: language === "pt" ? ";" : "," })}\r\n`;
}

export function toGeoJson(board: Board, language: Language): string {
  const words = (text: Text): string => {
    const written = protectMarkup(inLanguage(text, language));
    return unguard(written) === written ? written : guard(written);
  };
  const feature = ({ name, challenge, points, answers, address, lat, lon, outline }: Territory): object => ({
    type: "Feature",
    properties: {
      name: words(name),
      challenge: words(challenge),
      points,
      answers,
      address: address && words(address),
      ...(outline && { lat, lon }),
    },
    geometry: outline
      ? { type: "Polygon", coordinates: [ringOf(outline)] }
      : lat === undefined
        ? null
        : { type: "Point", coordinates: [lon, lat] },
  });
  const collection = {
    type: "FeatureCollection",
    name: inLanguage(board.name, language),
    note: board.note && inLanguage(board.note, language),
    features: board.territories.map(feature),
  };
  return `${JSON.stringify(collection, null, 1)}\n`;
}
