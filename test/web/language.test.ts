import { afterEach, expect, test, vi } from "vitest";
import { loadTexts, showIn, textsOnDemand } from "../../web/shell/language.ts";

afterEach(() => vi.unstubAllGlobals());

const text = (value) => async () => ({ default: value });

test("a script that arrives while the language is changing has its texts in the new one", async () => {
  vi.stubGlobal("document", { documentElement: {} });
  let arrive = () => {};
  const slow = new Promise((resolve) => {
    arrive = resolve;
  });
  const early = textsOnDemand({ en: text("Hard"), pt: () => slow.then(text("Difícil")) });
  const changing = showIn("pt");
  const late = textsOnDemand({ en: text("Save"), pt: text("Guardar") });
  await loadTexts();
  expect([early(), late()]).toEqual(["Hard", "Save"]);
  arrive();
  await changing;
  expect([early(), late()]).toEqual(["Difícil", "Guardar"]);
});
