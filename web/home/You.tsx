import { Save } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../common/names.ts";
import { Icon } from "../shell/Icon.tsx";
import { localised } from "../shell/language.ts";
import { lazy } from "../shell/lazy.tsx";
import { tallies } from "../shell/record.ts";
import { SAVE_NOW, SEATS_PAGE } from "../shell/saving/saved.ts";
import { keysFrom, recall } from "../shell/storage.ts";
import { texts as shellTexts } from "../shell/texts.ts";
import { texts } from "./texts.ts";

const Rename = lazy(async () => (await import("./Rename.tsx")).Rename);

/** What this browser remembers of its owner: their name, their record, and the way to keep or bring back their seats. */
export function You(): JSX.Element {
  const t = texts();
  const [isRenaming, setRenaming] = useState(false);
  const [name, record] = [recall<string>("name"), tallies()];
  if (record.length + keysFrom("key:").length + keysFrom("board:").length === 0) {
    return (
      <a class="home-restore" href={SEATS_PAGE}>
        {t.restore}
      </a>
    );
  }
  return (
    <section class="panel stack home-you">
      <div class="row">
        <h2>{name ? t.playingAs(name) : t.you}</h2>
        <button type="button" class="button quiet" onClick={() => setRenaming(true)}>
          {name ? t.rename : t.giveName}
        </button>
        <a class="button" href={SAVE_NOW}>
          <Icon of={Save} /> {shellTexts().saveSeats}
        </a>
        <a class="button quiet" href={SEATS_PAGE}>
          {t.restore}
        </a>
      </div>
      {record.length > 0 && (
        <table>
          <thead>
            <tr>
              {t.record.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {record.map(({ name, bot, won, drew, lost }) => (
              <tr key={`${name} ${bot}`}>
                <th scope="row">{bot ? t.bots(localised(LEVEL_NAMES[bot])) : name}</th>
                <td>{won}</td>
                <td>{drew}</td>
                <td>{lost}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {isRenaming && <Rename onClose={() => setRenaming(false)} />}
    </section>
  );
}
