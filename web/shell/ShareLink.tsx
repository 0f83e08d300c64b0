import type { JSX } from "preact";
import { LinkBox } from "../../common/LinkBox.tsx";
import { copyOnClick } from "./copy.ts";
import { texts } from "./texts.ts";

/** A QR code, the link and a Copy button. `path` is from the site's root. */
export function ShareLink({ path, label }: { path: string; label: string }): JSX.Element {
  return (
    <div onClickCapture={copyOnClick}>
      <LinkBox url={new URL(path, location.href).href} label={label} copy={texts().copy} />
    </div>
  );
}
