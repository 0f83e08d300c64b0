import { Hourglass, Megaphone, Pause } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rivalOf } from "../../../rules/game.ts";
import { Icon } from "../../shell/Icon.tsx";
import { recall, remember } from "../../shell/storage.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { Banner } from "./Banner.tsx";

const READ = "message-read";

/** Banners for everyone, players or not. */
export function Notices({ table }: { table: Table }): JSX.Element {
  const t = texts().alert;
  const { pausedAt, ending, message, shuffle } = table.view;
  const [read, setRead] = useState(() => recall<number>(READ));
  const dismiss = (): void => {
    setRead(message?.at);
    remember(READ, message?.at);
  };
  return (
    <>
      {pausedAt !== null && <Banner table={table} picture={<Icon of={Pause} />} title={t.paused} />}
      {ending && <Banner table={table} picture={<Icon of={Hourglass} />} title={t.ending} detail={t.endingWhy} />}
      {shuffle && table.team !== rivalOf(shuffle.by) && (
        <Banner
          table={table}
          picture={<TrumpArt card="shuffle" />}
          title={t.shuffle(table.teamName(shuffle.by))}
          detail={t.shuffleWait(table.teamName(rivalOf(shuffle.by)))}
          until={shuffle.deadline}
        />
      )}
      {message && message.at !== read && (
        <Banner
          table={table}
          picture={<Icon of={Megaphone} />}
          title={t.message}
          detail={message.text}
          ring={table.team ? "question" : undefined}
        >
          <button type="button" class="button" onClick={dismiss}>
            {t.dismiss}
          </button>
        </Banner>
      )}
    </>
  );
}
