import "./install.css";
import { Bell, Share, SquarePlus } from "lucide";
import type { JSX } from "preact";
import { siteName } from "../brand.tsx";
import { Icon } from "../Icon.tsx";
import { texts } from "./texts.ts";

/** What an iPhone or iPad needs before it can be notified. The installed app has a storage of its own. */
export function Install(): JSX.Element {
  const t = texts().install;
  return (
    <div class="stack install">
      <p>{t.why(siteName)}</p>
      <ol>
        <li>
          <Icon of={Share} /> {t.share}
        </li>
        <li>
          <Icon of={SquarePlus} /> {t.add}
        </li>
        <li>
          <Icon of={Bell} /> {t.askAgain}
        </li>
      </ol>
      <p class="muted">{t.needs}</p>
    </div>
  );
}
