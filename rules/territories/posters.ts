import { inLanguage } from "../text.ts";
import type { Territory } from "./board.ts";
import { codeFrom } from "./codes.ts";
import type { Setup } from "./types.ts";

const nameOf = ({ name }: Territory): string => inLanguage(name, "en").toLowerCase();
const challengeOf = ({ challenge }: Territory): string => inLanguage(challenge, "en");
const pinOf = ({ lat, lon }: Territory): string | undefined => (lat === undefined ? undefined : `${lat},${lon}`);

/** What tells that two territories are the same place, surest first. A spreadsheet that is read again has no codes. */
const MARKS: ((territory: Territory, index: number) => unknown)[] = [
  ({ code }) => code,
  (territory) => `${nameOf(territory)}\n${pinOf(territory)}\n${territory.address}`,
  (territory) => `${nameOf(territory)}\n${challengeOf(territory)}`,
  nameOf,
  pinOf,
  ({ address }) => address,
  challengeOf,
  (territory, index) => `${nameOf(territory)}\n${index}`,
];

/** The positions that are the only one of their mark, by that mark. */
function singles(territories: Territory[], among: Set<number>, markOf: (typeof MARKS)[number]): Map<unknown, number> {
  const marked = new Map<unknown, number[]>();
  for (const index of among) {
    const mark = markOf(territories[index] as Territory, index);
    if (mark !== undefined) marked.set(mark, [...(marked.get(mark) ?? []), index]);
  }
  return new Map(
    [...marked].flatMap(([mark, [only, ...others]]) => (others.length > 0 ? [] : [[mark, only as number]])),
  );
}

/** For each position in the new list that has one, the code that its place had in the old list. */
function inherited(now: Territory[], before: Territory[]): Map<number, string | undefined> {
  const codes = new Map<number, string | undefined>();
  const [fresh, old] = [new Set(now.keys()), new Set(before.keys())];
  const pairBy = (markOf: (typeof MARKS)[number]): void => {
    const known = singles(before, old, markOf);
    for (const [mark, index] of singles(now, fresh, markOf)) {
      const was = known.get(mark);
      if (was === undefined) continue;
      codes.set(index, before[was]?.code);
      fresh.delete(index);
      old.delete(was);
    }
  };
  MARKS.forEach(pairBy);
  // One row that was rewritten whole, where it stood.
  if (fresh.size === 1 && old.size === 1) pairBy((_, index) => index);
  return codes;
}

/**
 * Gives a code to each territory that asks for one. A place keeps the code that it had before the board changed. A new
 * one follows from the name, so a place that is removed and put back gets its printed code again.
 */
export function withCodes(setup: Setup, previous: Setup | null, secret: (label: string) => string): Setup {
  const given = setup.board.territories;
  if (!given.some(({ qr, code }) => qr || code)) return setup;
  const kept = inherited(given, previous?.board.territories ?? []);
  const taken = new Set(kept.values());
  const codeOf = (territory: Territory): string => {
    let { code } = territory;
    for (let turn = 0; !code || taken.has(code); turn++) code = codeFrom(secret(`code:${turn}:${nameOf(territory)}`));
    taken.add(code);
    return code;
  };
  const territories = given.map((territory, index) => {
    const code = kept.get(index) ?? (territory.qr || territory.code ? codeOf(territory) : undefined);
    return code ? { ...territory, code } : territory;
  });
  return { ...setup, board: { ...setup.board, territories } };
}
