import { translated } from "../language.ts";

export const texts = translated({
  why: "Only this browser holds your organiser's key, and a browser can forget within a week.",
  later: "Not now",
});
