import { expect, test } from "vitest";
import { language, loadTexts } from "../../web/shell/language.ts";
import { texts } from "../../web/shell/texts.ts";

test("a language's texts are absent until it is loaded, English included", async () => {
  await loadTexts("pt");
  expect(texts()).toBeUndefined();
  language.value = "pt";
  expect(texts().errors["unknown-game"]).toMatch(/jogo/);
  await loadTexts("en");
  language.value = "en";
  expect(texts().errors["unknown-game"]).toBe("There is no such game.");
});
