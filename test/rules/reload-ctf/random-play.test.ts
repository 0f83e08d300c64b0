import { expect, test } from "vitest";
import { audit } from "../../../scripts/reload-ctf/audit.ts";

test("random play meets no crash, dead end, refusal of a listed action, lost piece, leak or wrong undo", () => {
  const events = Array.from({ length: 36 }, (_, seed) => audit(seed, 6, true)).flat();
  const seen = new Set(events.map(({ type }) => type));
  for (const type of ["capture", "reload", "flag-passed", "done", "trap-sprung", "blast", "demolish", "tower"]) {
    expect(seen).toContain(type);
  }
});
