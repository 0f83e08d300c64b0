import type { JSX } from "preact";
import { QrCode } from "./QrCode.tsx";

interface Props {
  url: string;
  label: string;
  copy: string;
}

/** A link as a QR code and as text. `copyOnClick`, on any element around it, makes its button work. */
export function LinkBox({ url, label, copy }: Props): JSX.Element {
  return (
    <div class="link-box">
      <QrCode text={url} label={`QR: ${label}`} />
      <div class="link-row">
        <input type="text" readOnly value={url} aria-label={label} />
        <button type="button" class="button" data-copy>
          {copy}
        </button>
      </div>
    </div>
  );
}
