import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { CODE } from "../../../rules/territories/codes.ts";
import { withCodes } from "../../../rules/territories/posters.ts";

const secretOf = (match) => (label) =>
  createHash("sha256")
    .update(match + label)
    .digest("hex");
const place = (name, extra = {}) => ({ name, challenge: `Feat at ${name}`, qr: true, ...extra });
const stored = (territories, previous = null, match = "one") =>
  withCodes({ board: { territories } }, previous, secretOf(match));
const codes = (setup) => setup.board.territories.map(({ code }) => code);

const [OAK, WELL, MILL] = [place("Oak"), place("Well", { lat: 1, lon: 2 }), place("Mill")];
const PRINTED = stored([OAK, WELL, MILL]);
const [oak, well, mill] = codes(PRINTED);
const fresh = expect.not.stringMatching(`${oak}|${well}|${mill}`);

test("each place gets a code of its own, which another match does not share", () => {
  const all = [...codes(PRINTED), ...codes(stored([OAK, OAK, WELL], null, "other"))];
  expect(new Set(all.filter((code) => CODE.test(code))).size).toBe(6);
});

test.each([
  ["reordered", [MILL, OAK, WELL], [mill, oak, well]],
  ["added to and cut", [place("Pier"), MILL, OAK], [fresh, mill, oak]],
  [
    "renamed and reordered",
    [
      { ...MILL, name: "Old Mill" },
      { ...OAK, name: "Big Oak" },
    ],
    [mill, oak],
  ],
  ["known only by a pin", [place("Spring", { lat: 1, lon: 2 }), OAK], [well, oak]],
  ["rewritten in one row", [place("Elm"), WELL, MILL], [oak, well, mill]],
  ["rewritten whole in the editor", [place("A", { code: mill }), place("B", { code: oak })], [mill, oak]],
  ["copied within the editor", [place("Copy", { code: oak }), { ...OAK, code: oak }], [fresh, oak]],
  ["brought from another match", [{ ...OAK, code: "AAAAAAAA" }], [oak]],
])("printed codes outlast a board that is %s", (_, territories, expected) => {
  expect(codes(stored(territories, PRINTED))).toEqual(expected);
});

test("a place that is removed and put back has its code again", () => {
  expect(codes(stored([OAK, WELL, MILL], stored([WELL, MILL], PRINTED)))).toEqual([oak, well, mill]);
});

test("places of one name keep their own codes", () => {
  const twins = [place("Gate", { challenge: "Sing" }), place("Gate", { challenge: "Dance" })];
  const printed = stored(twins);
  expect(codes(stored(twins.toReversed(), printed))).toEqual(codes(printed).toReversed());
});
