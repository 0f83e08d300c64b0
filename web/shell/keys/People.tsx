import "./keys.css";
import { ArrowLeftRight } from "lucide";
import type { JSX } from "preact";
import { seatName } from "../../../common/names.ts";
import { privatePath } from "../../../wire/event.ts";
import { Dialog } from "../Dialog.tsx";
import { Icon } from "../Icon.tsx";
import { type Person, peopleAt } from "../keyring.ts";
import { language } from "../language.ts";
import type { Access } from "./access.ts";
import { texts } from "./texts.ts";

/** "Ana (Red 1)". Two players may have the same name, so the seat is part of it. */
function nameOf({ token, who }: Person): string {
  const t = texts();
  if (!token) return t.host;
  const seats = who?.labels?.map((seat) => seatName(seat, language.value)).join(", ");
  // The name is isolated, so that one written right to left cannot reorder the sentence around it.
  const own = who?.name && who.name !== seats ? `\u2068${who.name}\u2069` : "";
  const name = own && seats ? `${own} (${seats})` : own || seats || t.someone;
  return who?.follows ? t.follower(name) : name;
}

/** Asks before somebody else's link changes who this browser is. Closing it changes nothing. */
export function LinkQuestion({ access }: { access: Access }): JSX.Element | null {
  const t = texts();
  const question = access.question.value;
  if (!question) return null;
  const { mine, offered } = question;
  return (
    <Dialog title={t.linkIsFor(nameOf(offered))} class="keys" onClose={() => access.become(mine)}>
      <div class="stack">
        <p>
          {t.youAre(nameOf(mine))} {t.switchBack}
        </p>
        <button type="button" class="button primary" onClick={() => access.become(mine)}>
          {t.stay(nameOf(mine))}
        </button>
        <button type="button" class="button" onClick={() => access.become(offered)}>
          {t.switchTo(nameOf(offered))}
        </button>
      </div>
    </Dialog>
  );
}

interface Switch {
  access: Access;
  /** At an event's table, the browser's other teams are offered too. Each one's own page leads to its table. */
  event?: string | null;
  onSwitch?: () => void;
}

/** A button for each other person whose key this browser holds here. Usually there is none. */
export function SwitchPerson({ access, event, onSwitch }: Switch): JSX.Element {
  const here = peopleAt(access.place).map(({ token }) => token);
  const teams = event ? peopleAt(`team:${event}`).filter(({ token }) => !here.includes(token)) : [];
  const button = (person: Person, choose: () => void): JSX.Element => (
    <button
      key={person.token ?? person.host}
      type="button"
      class="button quiet keys"
      onClick={() => {
        choose();
        onSwitch?.();
      }}
    >
      <Icon of={ArrowLeftRight} /> {texts().switchTo(nameOf(person))}
    </button>
  );
  return (
    <>
      {access.others.map((person) => button(person, () => access.become(person)))}
      {event && teams.map((team) => button(team, () => location.assign(privatePath(event, "team", team.token))))}
    </>
  );
}

/** News about this browser's keys, which stays until it has been read. */
export function KeyNotice({ title, text, onRead }: { title: string; text: string; onRead: () => void }): JSX.Element {
  return (
    <Dialog title={title} class="keys" onClose={onRead}>
      <div class="stack">
        <p role="alert">{text}</p>
        <button type="button" class="button primary" onClick={onRead}>
          {texts().understood}
        </button>
      </div>
    </Dialog>
  );
}
