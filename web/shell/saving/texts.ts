import { translated } from "../language.ts";

export const texts = translated({
  why: "Is this for another day? Only this browser knows that you run it, and a browser can forget within a week.",
  later: "Not now",
});
