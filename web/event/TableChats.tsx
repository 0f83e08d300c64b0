import { MessageCircle } from "lucide";
import { Fragment, type JSX } from "preact";
import { Conversation } from "../match/chat/Chat.tsx";
import { HelpCalls } from "../match/chat/HelpCalls.tsx";
import { Talk } from "../match/chat/talk.ts";
import type { Connection } from "../match/connection/connection.ts";
import { texts as matchTexts } from "../match/texts.ts";
import { Icon } from "../shell/Icon.tsx";
import type { LiveTable } from "./useLiveTables.ts";

const talks = new WeakMap<Connection, Talk>();

function talkAt(match: Connection): Talk {
  const talk = talks.get(match) ?? new Talk(match);
  talks.set(match, talk);
  return talk;
}

/** For an official: the chat of each table in play, and every team's call for help. */
export function TableChats({ tables }: { tables: LiveTable[] }): JSX.Element {
  const t = matchTexts();
  const rooms = tables.map(({ name, match }) => ({ table: name, talk: talkAt(match) }));
  return (
    <section class="panel stack" aria-label={t.chat}>
      <h2>{t.chat}</h2>
      <HelpCalls rooms={rooms} />
      <div class="row">
        {rooms.map(({ table, talk }) => (
          <Fragment key={talk.match.id}>
            <button type="button" class="button" onClick={() => talk.show()}>
              <Icon of={MessageCircle} /> {table}
              {talk.unread.value.length > 0 && <b class="chat-unread">{talk.unread.value.length}</b>}
            </button>
            <Conversation talk={talk} table={table} />
          </Fragment>
        ))}
      </div>
    </section>
  );
}
