import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";

export const SQUARE = { lat: 38.7139, lon: -9.1394 };

/** Places about 110 m apart, going north from the square. */
export const boardOf = (size, placed = false) => ({
  name: "Test",
  territories: Array.from({ length: size }, (_, index) => ({
    name: `Place ${String.fromCharCode(65 + index)}`,
    challenge: "Sing a song.",
    ...(placed && { lat: SQUARE.lat + index / 1000, lon: SQUARE.lon }),
  })),
});

export const NAMES = {
  red: "Foxes",
  blue: "Owls",
  green: "Bears",
  yellow: "Bees",
  purple: "Bats",
  orange: "Tigers",
  teal: "Otters",
  pink: "Flamingos",
  brown: "Beavers",
  grey: "Wolves",
  lime: "Frogs",
  navy: "Whales",
};

/** A started match, with a link for each seat and a way to move for the seats that have no page open. */
export async function startMatch(api, options, teamNames = NAMES) {
  const call = (path, token, body) => api(`/matches${path}`, body, token);
  const { id, hostToken } = await call("", null, { game: "territories", seating: "invite", options });
  const tokens = { host: hostToken };
  const names = {
    ...Object.fromEntries(Object.entries(teamNames).slice(0, options.teams ?? 2)),
    ...(options.judge === "referee" && { referee: "Judge" }),
  };
  for (const [seat, name] of Object.entries(names)) {
    tokens[seat] = (await call(`/${id}/seats`, hostToken, { seats: [seat], name })).token;
  }
  await call(`/${id}/start`, hostToken, {});
  const snapshot = (seat = "host") => call(`/${id}`, tokens[seat]);
  return {
    id,
    tokens,
    snapshot,
    link: (seat) => `/m/${id}#${seat === "host" ? "host" : "token"}=${tokens[seat]}`,
    nameOf: async (territory) => (await snapshot()).view.territories.find(({ id }) => id === territory).name,
    command: (command) => call(`/${id}/commands`, hostToken, { id: randomUUID(), ...command }),
    async act(seat, ...actions) {
      for (const action of actions) {
        const seen = (await snapshot(seat)).version;
        await call(`/${id}/actions`, tokens[seat], { id: randomUUID(), seat, seen, action });
      }
    },
  };
}

export const beginAt = (territory) => [{ type: "travel", territory }, { type: "begin" }];
export const winAt = (territory) => [...beginAt(territory), { type: "report", success: true }];

/** Presses a button of the open dialog if there is one, and of the page if not. */
export const press = (page, name) =>
  page.locator("dialog[open], body:not(:has(dialog[open]))").last().getByRole("button", { name }).first().click();

export const region = (page, name) => page.getByRole("region", { name });

/** Nothing scrolls sideways, and every control of the game's screen is big enough for a thumb. */
export async function expectFitsAPhone(page) {
  await expect
    .poll(() =>
      page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth - innerWidth,
        small: [...document.querySelectorAll(".tr-screen :is(button, a.button, input[type=text])")]
          .filter((control) => control.offsetWidth > 0 && Math.min(control.offsetWidth, control.offsetHeight) < 44)
          .map((control) => control.outerHTML),
      })),
    )
    .toEqual({ overflow: 0, small: [] });
}
