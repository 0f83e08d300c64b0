import { expect, test } from "vitest";
import { playerName } from "../../common/names.ts";
import { serviceSentence } from "../../web/match/serviceEvents.ts";
import { language, loadTexts } from "../../web/shell/language.ts";

const SEATS = [{ seat: "red1", side: "red", number: 1, name: "Anna", bot: null }];

await Promise.all([loadTexts("en"), loadTexts("pt")]);

test.each([
  [{ type: "seat-freed", left: true }, "The player in the Red 1 seat left.", "Quem estava no lugar Vermelho 1 saiu."],
  [{ type: "seat-freed" }, "The organiser freed the Red 1 seat.", "O organizador libertou o lugar Vermelho 1."],
  [{ type: "seat-renamed", name: "Anna" }, "Red 1 is now called Anna.", "Vermelho 1 chama-se agora Anna."],
  [{ type: "seat-taken", name: "Ana" }, "Ana joined as Red 1.", "Ana entrou como Vermelho 1."],
  [
    { type: "seat-taken", name: "Vermelho 1" },
    "The organiser made a private link for the Red 1 seat.",
    "O organizador criou um link privado para o lugar Vermelho 1.",
  ],
])("%o is told as what it was", (event, en, pt) => {
  for (const [code, sentence] of Object.entries({ en, pt })) {
    language.value = code;
    expect(serviceSentence({ seat: "red1", ...event }, SEATS)).toBe(sentence);
  }
});

test("a bot goes by its event's name or by its seat, and a lent seat keeps its player's name", () => {
  const seats = [{ name: null, botName: "Robo Rangers" }, { name: null }, { name: "Rui" }];
  expect(
    seats.map((seat) => playerName({ seat: "blue1", side: "blue", number: 1, bot: "easy", ...seat }, "en")),
  ).toEqual(["Robo Rangers", "Bot Blue 1", "Rui"]);
});
