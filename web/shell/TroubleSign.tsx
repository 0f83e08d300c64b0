import { CloudOff, WifiOff } from "lucide";
import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";
import { whyWaiting } from "./problems.ts";
import { toast } from "./Toasts.tsx";
import { texts } from "./texts.ts";
import type { Trouble } from "./trouble.ts";

/** Says that what is on screen may be out of date, and why: in a word, and in a sentence when pressed. */
export function TroubleSign({ trouble }: { trouble: Trouble | null | undefined }): JSX.Element {
  const t = texts();
  const why = trouble ? whyWaiting(trouble) : "";
  return (
    <span role="status">
      {trouble && (
        <button type="button" class="trouble-sign" title={why} onClick={() => toast(why, "problem")}>
          <Icon of={trouble === "offline" ? WifiOff : CloudOff} /> {t.trouble[trouble].sign}
        </button>
      )}
    </span>
  );
}
