import Papa from "papaparse";
import type { Language, Text } from "../../../rules/game.ts";
import type { Board, Corner, Territory } from "../../../rules/territories/board.ts";
import { inLanguage } from "../../../rules/text.ts";
import { guard, isPlaceholder, mayBeNoAnswer, protectMarkup, unguard } from "./cell-text.ts";

/** The importer knows each of these. */
const HEADINGS = {
  name: { en: "name", pt: "nome" },
  challenge: { en: "challenge", pt: "desafio" },
  points: { en: "points", pt: "pontos" },
  answers: { en: "answers", pt: "respostas" },
  lat: { en: "latitude", pt: "latitude" },
  lon: { en: "longitude", pt: "longitude" },
  address: { en: "address", pt: "morada" },
  outline: { en: "outline", pt: "contorno" },
  choices: { en: "options", pt: "opções" },
  tries: { en: "tries", pt: "tentativas" },
  hint: { en: "hint", pt: "dica" },
  hintMinutes: { en: "hint cost (minutes)", pt: "custo da dica (minutos)" },
  photo: { en: "photo needed", pt: "foto obrigatória" },
  qr: { en: "QR code", pt: "código QR" },
  picture: { en: "picture", pt: "imagem" },
  pictureOnTile: { en: "picture on tile", pt: "imagem no cartão" },
  drawing: { en: "tile drawing", pt: "desenho do cartão" },
};
/** A poster's code belongs to one match, and is never exported. */
type Exported = Exclude<keyof Territory, "code">;

const YES_NO = { true: { en: "yes", pt: "sim" }, false: { en: "no", pt: "não" } };

const ringOf = (outline: Corner[]): number[][] => [...outline, ...outline.slice(0, 1)].map(([lat, lon]) => [lon, lat]);

/** An item that holds a separator, or looks like a label or like nothing, can only be told apart inside a JSON list. */
const listCell = (items: string[] = []): string =>
  items.some((item) => /[|;\n]|^\[|^[-•] |^\(?\w(\)|[.:] | [-–] )/.test(item) || isPlaceholder(item)) ||
  mayBeNoAnswer(items.join())
    ? JSON.stringify(items)
    : guard(items.join(" | "));

/** A hint of "?" would be read as no hint, unless it is marked as text. */
const hintText = (hint: string): string => (isPlaceholder(hint) ? `<pre>${hint}</pre>` : hint);

/** In the dialect that Excel opens in columns: Portuguese Excel expects semicolons and decimal commas. */
export function toCsv({ territories }: Board, language: Language): string {
  const words = (text: Text = ""): string => guard(protectMarkup(inLanguage(text, language)));
  const decimal = (value: number | undefined): string =>
    value
      ?.toLocaleString("en", { maximumFractionDigits: 7, useGrouping: false })
      .replace(".", language === "pt" ? "," : ".") ?? "";
  const wkt = (outline: Corner[]): string =>
    `POLYGON ((${ringOf(outline)
      .map((corner) => corner.join(" "))
      .join(", ")}))`;
  const yesNo = (value: boolean | undefined): string => (value === undefined ? "" : YES_NO[`${value}`][language]);
  const cellsOf = (territory: Territory): Record<Exported, string> => ({
    name: words(territory.name),
    challenge: words(territory.challenge),
    points: String(territory.points),
    answers: listCell(territory.answers),
    lat: decimal(territory.lat),
    lon: decimal(territory.lon),
    address: words(territory.address),
    outline: territory.outline ? wkt(territory.outline) : "",
    choices: listCell(territory.choices),
    tries: decimal(territory.tries),
    hint: territory.hint ? hintText(words(territory.hint)) : "",
    hintMinutes: decimal(territory.hintMinutes),
    photo: yesNo(territory.photo),
    qr: yesNo(territory.qr),
    picture: guard(territory.picture ?? ""),
    pictureOnTile: yesNo(territory.pictureOnTile),
    drawing: territory.drawing ?? "",
  });
  const rows = territories.map(cellsOf);
  const columns = (Object.keys(HEADINGS) as Exported[]).filter(
    (key) => key !== "drawing" || rows.some((row) => row[key]),
  );
  const table = [columns.map((key) => HEADINGS[key][language]), ...rows.map((row) => columns.map((key) => row[key]))];
  return `\ufeff${Papa.unparse(table, { delimiter: language === "pt" ? ";" : "," })}\r\n`;
}

export function toGeoJson(board: Board, language: Language): string {
  const words = (text: Text): string => {
    const written = protectMarkup(inLanguage(text, language));
    return unguard(written) === written ? written : guard(written);
  };
  const feature = ({ name, challenge, points, answers, address, lat, lon, outline, ...rest }: Territory): object => ({
    type: "Feature",
    properties: {
      name: words(name),
      challenge: words(challenge),
      points,
      answers,
      address: address && words(address),
      ...(outline && { lat, lon }),
      choices: rest.choices,
      tries: rest.tries,
      hint: rest.hint && hintText(words(rest.hint)),
      hintMinutes: rest.hintMinutes,
      photo: rest.photo,
      qr: rest.qr,
      picture: rest.picture,
      pictureOnTile: rest.pictureOnTile,
      drawing: rest.drawing,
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
