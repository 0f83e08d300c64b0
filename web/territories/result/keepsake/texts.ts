import { translated } from "../../../shell/language.ts";

const photos = (number: number): string => `${number} ${number === 1 ? "photo" : "photos"}`;

export const texts = translated({
  title: "Keep this match",
  about: "One file with the photos, the results for a spreadsheet, and a page for your group's website.",
  expires: (date: string): string => `The match and its photos will be deleted on ${date}.`,
  download: "Download the ZIP",
  packing: "Preparing the ZIP…",
  progress: (done: number, total: number): string => `${done} of ${photos(total)}`,
  cancel: "Cancel",
  short: (missing: number): string => `${photos(missing)} could not be downloaded:`,
  retry: "Try again",
  without: (missing: number): string => `Save without ${missing === 1 ? "it" : "them"}`,
  saved: (name: string, kept: number, missing: number): string =>
    `“${name}” is ready${kept > 0 ? `, with ${photos(kept)}` : ""}.${missing > 0 ? ` It lacks ${photos(missing)}.` : ""} Unzip it and open index.html.`,
  files: { photos: "photos", results: "results.csv", territories: "territories.csv", missing: "missing-photos.txt" },
  columns: {
    place: "Place",
    team: "Team",
    points: "Points",
    bonus: "Of which bonus",
    territories: "Territories",
    territory: "Territory",
    owner: "Owner",
  },
  page: {
    when: (date: string, teams: number): string => `Territories · ${date} · ${teams} teams`,
    bonus: (points: string): string => `Bonus: ${points}`,
    story: "The story of the match",
    chart: "Each team's points through the match",
    leads: (team: string): string => `${team} in the lead`,
    enlarge: (photo: string): string => `Enlarge: ${photo}`,
    playedWith: (site: string): string => `Played with ${site}`,
  },
});
