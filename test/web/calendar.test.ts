import { expect, test } from "vitest";
import { calendarFile } from "../../common/calendar.ts";

const NOW = Date.UTC(2031, 4, 10, 8, 0, 0, 250);
const ENTRY = {
  id: "a@x",
  revision: 3,
  start: Date.UTC(2031, 4, 17, 9, 30),
  end: Date.UTC(2031, 4, 17, 11),
  title: "Go",
};
const unfolded = (file) => file.replaceAll("\r\n ", "").split("\r\n");

test("an entry is written in UTC, and what it lacks is left out", () => {
  expect(calendarFile([{ ...ENTRY, place: "", url: "https://x.test/m/a#token=b" }], NOW).split("\r\n")).toEqual([
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Bandeira//EN",
    "BEGIN:VEVENT",
    "UID:a@x",
    "SEQUENCE:3",
    "DTSTAMP:20310510T080000Z",
    "DTSTART:20310517T093000Z",
    "DTEND:20310517T110000Z",
    "SUMMARY:Go",
    "URL:https://x.test/m/a#token=b",
    "END:VEVENT",
    "END:VCALENDAR",
    "",
  ]);
});

test("an organiser's text cannot end a line or begin an entry", () => {
  const description = "Bring: hat, water; a\\b\r\nEND:VEVENT\nBEGIN:VEVENT\r\0";
  const lines = unfolded(calendarFile([{ ...ENTRY, description }, ENTRY], NOW));
  expect(lines).toContain(String.raw`DESCRIPTION:Bring: hat\, water\; a\\b\nEND:VEVENT\nBEGIN:VEVENT\n `);
  expect(lines.filter((line) => line === "BEGIN:VEVENT")).toHaveLength(2);
});

test("a long line is folded at 75 bytes, between characters", () => {
  const place = "Praça 🏰 do Comércio ".repeat(20);
  const file = calendarFile([{ ...ENTRY, place }], NOW);
  expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBe(75);
  expect(unfolded(Buffer.from(file).toString())).toContain(`LOCATION:${place}`);
});
