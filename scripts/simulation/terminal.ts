import { Presets, SingleBar } from "cli-progress";
import type { Series } from "../../rules/series.ts";

export function withProgress<Outcome>(total: number, play: (tick: Series["tick"]) => Outcome): Outcome {
  const format = "{bar} {percentage}% · {value} of {total} matches · {eta_formatted} left";
  const bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 2000 }, Presets.shades_classic);
  bar.start(total, 0);
  try {
    return play(() => bar.increment());
  } finally {
    bar.stop();
  }
}

/** As Markdown, ready for the docs. */
export function printTable(rows: Record<string, string>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const widths = headings.map((heading) => Math.max(heading.length, ...rows.map((row) => row[heading]?.length ?? 0)));
  for (const cells of [headings, widths.map((width) => "-".repeat(width)), ...rows.map(Object.values)]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
}
