import { useLook } from "./look.ts";
import { SignUp } from "./SignUp.tsx";
import "./event.css";
import { ExternalLink } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { eventPath } from "../../wire/event.ts";
import { dressFrame, look, reportHeight, sandboxed } from "../embed/frame.ts";
import { Icon } from "../shell/Icon.tsx";
import { texts as shellTexts } from "../shell/texts.ts";
import { Loading } from "../shell/useLoad.tsx";
import { Heading, Overview } from "./board/Overview.tsx";
import { texts } from "./texts.ts";
import { useEvent } from "./useEvent.ts";

dressFrame();

/** /embed/e/ID: the public board inside another site. */
export default function EventEmbed(): JSX.Element {
  const t = texts();
  const [, , , id = ""] = location.pathname.split("/");
  const feed = useEvent(id);
  useEffect(reportHeight, []);
  const event = feed.snapshot.value;
  useLook(event?.look, look);
  if (feed.gone.value) return <main class="ev-waiting">{shellTexts().errors["no-event"]}</main>;
  if (!event)
    return (
      <main>
        <Loading trouble={feed.trouble.value} />
      </main>
    );
  const address = new URL(eventPath(id), location.href).href;
  return (
    <main class="ev ev-embed">
      <Heading event={event} trouble={feed.trouble.value} />
      <SignUp feed={feed} event={event} opensTabs={!sandboxed} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <section class="ev ev-scroll" aria-label={event.name} tabIndex={0}>
        <Overview view={{ event, still: sandboxed }} />
      </section>
      {sandboxed ? (
        <p class="ev-small muted">
          {t.visit} <span class="ev-address">{address}</span>
        </p>
      ) : (
        <p>
          <a class="button" href={address}>
            <Icon of={ExternalLink} /> {t.ownTab}
          </a>
        </p>
      )}
    </main>
  );
}
