import { expect, it } from "vitest";
import en from "../../../web/reload-ctf/rulebook/chapters.en.ts";
import pt from "../../../web/reload-ctf/rulebook/chapters.pt.ts";
import { CHAPTER_IDS } from "../../../web/reload-ctf/rulebook/chapters.ts";
import { EXAMPLES } from "../../../web/reload-ctf/rulebook/examples.ts";
import { listed } from "../../../web/reload-ctf/texts/effects.ts";

it.each(CHAPTER_IDS)("gives the rules on %s the same origins and figures in both languages", (id) => {
  const outline = ({ rules }) => rules.map(([origin, text]) => [origin, text.match(/\d+/g), text.split("*").length]);
  expect(outline(pt[id])).toEqual(outline(en[id]));
});

it("pictures fights that end as their captions say", () => {
  expect(EXAMPLES.ranged.harm).toMatchObject({ attacker: { injuries: 0 }, target: { injuries: 2, line: [3, 1] } });
  expect(EXAMPLES.close.harm).toMatchObject({ attacker: { injuries: 1 }, target: { injuries: 2, skulls: 1 } });
});

it.each(["conjunction", "disjunction"])("a list is worded as the platform words a %s", (type) => {
  for (const items of [[], ["a"], ["a", "b"], ["a", "b", "c"]]) {
    expect(listed("en", items, type)).toBe(new Intl.ListFormat("en-GB", { type }).format(items));
    expect(listed("pt", items, type)).toBe(new Intl.ListFormat("pt", { type }).format(items));
  }
});
