import { Bot } from "lucide";
import type { JSX } from "preact";
import { LEVEL_NAMES } from "../../../common/names.ts";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Art, CardArt, Portrait } from "../board/Art.tsx";
import { texts } from "../texts/table.ts";
import type { Part } from "./controls.ts";
import { Defence } from "./Defence.tsx";
import { flagOf } from "./things.ts";

/** The four characters in turn order, each with its defence. */
export function Roster({ table }: Part): JSX.Element {
  const t = texts();
  const view = table.view.value;
  const { you, seats } = table.match.snapshot.value;
  return (
    <div class="rl-roster">
      {SEATS.map((seat) => {
        const character = view.characters[seat];
        const flag = flagOf(view, seat);
        const { name, bot, botName } = seats.find((one) => one.seat === seat) ?? {};
        const [title, number] = table.nameOf(seat).split(/(?= \d$)/);
        const [piece, player] = [table.nameOf(seat), table.playerOf(seat)];
        const byline = (name ?? botName) ? player !== piece && player : bot && t.bot(localised(LEVEL_NAMES[bot]));
        const presence = table.match.presence.value[seat];
        const link = name && !bot && presence !== undefined && (presence === true ? "online" : "offline");
        return (
          <button
            key={seat}
            type="button"
            class={`rl-seat ${teamOf(seat)} ${character.at || view.turn === 0 ? "" : "away"}`}
            data-spot={`seat:${seat}`}
            aria-current={view.waiting.includes(seat)}
            onClick={() => {
              table.sheet.value = seat;
            }}
          >
            <Portrait id={character.id} team={teamOf(seat)} seat={seat} />
            <b>
              {/* A long name is cut short, but never the number that tells teammates apart. */}
              <span>{title}</span>
              {number}
              {flag && <Art of={`flag-${flag}`} />}
            </b>
            <small>
              {link && <span class={`rl-link rl-${link}`} role="img" aria-label={t[link]} title={t[link]} />}
              {name && bot && <Icon of={Bot} />}
              {you.includes(seat) && !bot ? t.you : byline}
            </small>
            <Defence character={character} />
            <span class="rl-worn">
              {character.equipped.map((card, index) => (
                <CardArt key={index} card={card} />
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
