import "./menu.css";
import { useSignal } from "@preact/signals";
import { BookOpen, ExternalLink, Trophy } from "lucide";
import type { JSX } from "preact";
import { eventPath } from "../../../wire/event.ts";
import { PHRASES } from "../../../wire/snapshot.ts";
import { listingOf } from "../../games.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { SwitchPerson } from "../../shell/keys/People.tsx";
import { localised } from "../../shell/language.ts";
import { showProblem } from "../../shell/problems.ts";
import { longDate } from "../../shell/time.ts";
import type { Connection } from "../connection/connection.ts";
import { hostPage } from "../hostPage.ts";
import type { MatchTab } from "../tab.ts";
import { texts as matchTexts } from "../texts.ts";
import { eraseItem, type Item, itemsOf } from "./items.tsx";
import type { MenuContext, Sheet } from "./sheet.tsx";
import { texts } from "./texts.ts";

function Phrases({ menu: { match, close } }: { menu: MenuContext }): JSX.Element | null {
  const { you, status } = match.snapshot.value;
  const [seat] = you;
  if (seat === undefined || status === "lobby") return null;
  return (
    <fieldset class="phrases row">
      <legend class="visually-hidden">{texts().say}</legend>
      {PHRASES.map((phrase) => (
        <button
          key={phrase}
          type="button"
          class="button"
          onClick={() => {
            match.signal(seat, { kind: "phrase", phrase });
            close();
          }}
        >
          {matchTexts().phrases[phrase]}
        </button>
      ))}
    </fieldset>
  );
}

function MenuButton({ icon, label, choose }: Item): JSX.Element {
  return (
    <button type="button" class="button quiet" onClick={() => Promise.resolve(choose()).catch(showProblem)}>
      <Icon of={icon} /> {label}
    </button>
  );
}

function List({ menu }: { menu: MenuContext }): JSX.Element {
  const snapshot = menu.match.feed.mirror.snapshot.value;
  if (!snapshot)
    return (
      <div class="menu">
        <MenuButton {...eraseItem(menu)} />
      </div>
    );
  const { id, game, event, expiresAt } = snapshot;
  const listing = listingOf(game);
  return (
    <div class="menu">
      <Phrases menu={menu} />
      <SwitchPerson access={menu.tab.access} event={event} onSwitch={menu.close} />
      <a class="button quiet" href={`${listing?.rules}?match=${id}`} target="_blank" rel="noopener">
        <Icon of={BookOpen} /> {matchTexts().rules}
      </a>
      {event && (
        <a class="button quiet" href={eventPath(event)} target="_blank" rel="noopener">
          <Icon of={Trophy} /> {texts().event}
        </a>
      )}
      {menu.match.hosting &&
        listing?.hostLinks.map(({ path, label }) => (
          <a key={path} class="button quiet" href={hostPage(menu.match, path)} target="_blank" rel="noopener">
            <Icon of={ExternalLink} /> {localised(label)}
          </a>
        ))}
      {itemsOf(menu).map((item) => (
        <MenuButton key={item.label} {...item} />
      ))}
      <p class="muted">{texts().expires(longDate(expiresAt))}</p>
    </div>
  );
}

export function Menu({ tab, match, onClose }: { tab: MatchTab; match: Connection; onClose: () => void }): JSX.Element {
  const sheet = useSignal<Sheet | null>(null);
  const menu: MenuContext = {
    tab,
    match,
    show(next) {
      sheet.value = next;
    },
    close: onClose,
    send(command) {
      onClose();
      match.command(command);
    },
  };
  return (
    <Dialog key={sheet.value} title={sheet.value?.title ?? matchTexts().menu} onClose={onClose}>
      {sheet.value?.body ?? <List menu={menu} />}
    </Dialog>
  );
}
