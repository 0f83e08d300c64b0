import type { Page } from "@playwright/test";
import { doubleTap, expect, test } from "./support.ts";

/** Lays controls over a page of the site, 30 px high and one under another, and lists what reaches them. */
async function layOut(page: Page, html: string) {
  await page.goto("/404");
  await page.waitForFunction(() => document.querySelector(".toasts"));
  await page.evaluate((html) => {
    document.body.innerHTML = `${html}<output></output>`;
    for (const control of document.querySelectorAll<HTMLElement>("body > *")) {
      control.style.cssText = `display: ${control.hidden ? "none" : "block"}; width: 200px; height: 30px; min-height: 0`;
    }
    addEventListener("click", ({ target }) => {
      const control = target as HTMLElement;
      if (!control.id) return;
      document.querySelector("output")?.append(`${control.id} `);
      if (control.dataset.renames) document.querySelector(control.dataset.renames)?.append("!");
      if (!control.hasAttribute("data-leaves")) return;
      (control.nextElementSibling as HTMLElement).focus();
      control.remove();
    });
  }, html);
  return page.locator("output");
}

const LEAVING = ["a", "b", "c", "d"].map((id) => `<button id="${id}" data-leaves>${id}</button>`).join("");

for (const mouse of [false, true]) {
  test(`a second ${mouse ? "click" : "tap"} counts only where it can have been meant`, async ({ page }) => {
    let pressed = await layOut(page, LEAVING);
    await doubleTap(page.locator("#a"), { mouse, taps: 3 });
    await expect(pressed).toHaveText("a");
    await doubleTap(page.locator("#b"), { mouse, gap: 410 });
    await expect(pressed).toHaveText("a b c");

    pressed = await layOut(
      page,
      `<button id="once">+15</button><button id="more" data-repeats>+</button>
       <label>Ready <input id="box" type="checkbox"></label><input value="word">`,
    );
    await doubleTap(page.locator("#once"), { mouse });
    await doubleTap(page.locator("#more"), { mouse });
    await doubleTap({ page, x: 10, y: 75 }, { mouse });
    await expect(pressed).toHaveText("once more more box");
    await expect(page.locator("#box")).toBeChecked();
  });
}

test("a quick tap on a neighbour counts unless the first tap changed it, and steady tapping gets through", async ({
  page,
}) => {
  const pressed = await layOut(
    page,
    '<button id="a">a</button><button id="b" data-renames="#c">b</button><button id="c">c</button>',
  );
  const drift = { x: 0, y: 30 };
  await doubleTap(page.locator("#a"), { drift });
  await doubleTap(page.locator("#b"), { drift });
  await expect(pressed).toHaveText("a b b");
  await doubleTap(page.locator("#a"), { gap: 260, taps: 5 });
  await expect(pressed).toHaveText("a b b a a");
});

test("a double click selects a word, and a swallowed one moves no focus", async ({ page }) => {
  await layOut(page, '<input id="name" value="Ana Silva"><p>Plain words</p><p id="a" data-leaves>a</p><input>');
  await doubleTap({ page, x: 24, y: 15 }, { mouse: true });
  await page.keyboard.type("Rui");
  await expect(page.locator("#name")).toHaveValue("Rui Silva");
  await doubleTap({ page, x: 10, y: 42 }, { mouse: true });
  expect(await page.evaluate(() => String(getSelection()))).toBe("Plain");

  await layOut(page, '<p id="a" data-leaves>a</p><p></p><input>');
  await doubleTap(
    { page, x: 10, y: 20 },
    { mouse: true, between: () => page.locator("p").evaluate((p) => p.remove()) },
  );
  await expect(page.locator("input")).not.toBeFocused();
});

test("a held or bounced key presses one control, and quick deliberate keys all count", async ({ page }) => {
  const pressed = await layOut(page, `${LEAVING}<button id="e">e</button><button id="f" data-repeats>f</button>`);
  await page.evaluate(() => Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { value: 5 }));
  await page.locator("#a").focus();
  for (let held = 0; held < 3; held++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  await expect(pressed).toHaveText("a");
  for (const key of ["Tab", "Space", "Space", "Tab", "Enter", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(pressed).toHaveText("a c e f f");
});

test("a second tap does not reach the page that the first one opened", async ({ page }) => {
  await layOut(page, '<a href="/rules/territories">Rules</a>');
  const opened = () =>
    page.waitForURL("/rules/territories").then(() => page.locator(".toasts").waitFor({ state: "attached" }));
  await doubleTap({ page, x: 30, y: 20 }, { between: opened });
  await expect(page).toHaveURL("/rules/territories");
  await doubleTap({ page, x: 30, y: 20 }, { taps: 1 });
  await expect(page).toHaveURL("/");
});
