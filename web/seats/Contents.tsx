import type { JSX } from "preact";
import { locale } from "../shell/language.ts";
import { type Bundle, countsOf } from "./bundle.ts";
import { texts } from "./texts.ts";

export const isEmpty = (bundle: Bundle): boolean => Object.values(countsOf(bundle)).every((count) => count === 0);

/** "3 matches and 1 board". */
export function Contents({ bundle }: { bundle: Bundle }): JSX.Element {
  const { counts } = texts();
  const parts = Object.entries(countsOf(bundle)).flatMap(([kind, count]) =>
    count > 0 ? `${count} ${counts[kind as keyof typeof counts][count === 1 ? 0 : 1]}` : [],
  );
  return <strong class="seats-contents">{new Intl.ListFormat(locale()).format(parts) || texts().nothing}</strong>;
}
