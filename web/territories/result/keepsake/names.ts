import filenamify from "filenamify/browser";

/** Without dots, which would hide a file or pass for its extension. */
export const safeName = (text: string, maxLength: number): string =>
  filenamify(text.replaceAll(".", " "), { replacement: " ", maxLength }).replace(/ +/g, " ").trim() || "_";

/**
 * Gives each photo a name of its own, even where capitals and the spelling of an accent make no difference. The two
 * lengths keep a name within 255 bytes in any script.
 */
export function photoNamer(): (team: string, place: string, type: string) => string {
  const taken = new Set<string>();
  const keyOf = (name: string): string => name.normalize("NFKD").toLowerCase().toUpperCase();
  return (team, place, type) => {
    const base = `${safeName(team, 30)} - ${safeName(place, 45)}`;
    let name = base;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${base} (${copy})`;
    taken.add(keyOf(name));
    return `${name}.${type === "image/webp" ? "webp" : "jpg"}`;
  };
}
