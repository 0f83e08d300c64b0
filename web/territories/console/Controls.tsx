import { Pause, Play, Tv } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import { cutTo } from "../../../rules/length.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { type Command, MAX_MESSAGE } from "../../../rules/territories/types.ts";
import { tickingNow } from "../../shell/countdown.ts";
import { Icon } from "../../shell/Icon.tsx";
import { timeAgo } from "../../shell/time.ts";
import { Confirm } from "../Confirm.tsx";
import { timeLeft } from "../Countdown.tsx";
import { messageDraft } from "../drafts.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

const EXTENSIONS = [-5, 5, 15];
const PRESENCE_MS = 30_000;

function LastContact({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = texts().console;
  const { presence, snapshot, log, link } = race.match;
  const { out } = race.view.teams[team];
  const seen = presence.value[team];
  const byBot = snapshot.value.seats.some(({ seat, bot }) => seat === team && bot);
  // The service counts nobody as away since before the start, so that time is no contact.
  const start = log.value.find(({ type }) => type === "match-started")?.time ?? 0;
  const present = link.value === "offline" ? t.unknown : t.online;
  const words = seen === true ? present : seen && seen > start ? timeAgo(tickingNow(race) - seen) : t.never;
  return (
    <li class="tr-contact">
      <strong>
        <SideMark side={team} /> {race.teamName(team)}
      </strong>
      <span>{out ? texts().doing.out : byBot ? t.bot : words}</span>
      {race.many && out && (
        <Confirm
          label={t.bringBack(race.teamName(team))}
          brief={t.bringBackBrief}
          warning={t.bringBackWhy}
          onConfirm={() => race.match.command<Command>({ type: "bring-back", team })}
        />
      )}
      {race.many && !out && (
        <Confirm
          label={t.takeOut(race.teamName(team))}
          brief={t.takeOutBrief}
          warning={t.takeOutWhy}
          onConfirm={() => race.match.command<Command>({ type: "take-out", team })}
        />
      )}
    </li>
  );
}

export function MessageForm({ race }: { race: Race }): JSX.Element {
  const t = texts().console;
  const { text, set: setText } = messageDraft(race);
  return (
    <form
      class="tr-message"
      onSubmit={async (event) => {
        event.preventDefault();
        // The outbox has it from here. Left in the field, it would be sent twice.
        setText("");
        if (!(await race.match.command<Command>({ type: "message", text }))) setText(text);
      }}
    >
      <label class="field">
        {t.message}
        <input type="text" value={text} onInput={(event) => setText(cutTo(event.currentTarget.value, MAX_MESSAGE))} />
      </label>
      <button type="submit" class="button" disabled={!text.trim()}>
        {t.send}
      </button>
    </form>
  );
}

export function Controls({ race }: { race: Race }): JSX.Element {
  const t = texts().console;
  const { pausedAt, ending, endsAt, closesAt } = race.view;
  const left = timeLeft(race, Math.min(endsAt, closesAt ?? endsAt));
  const order = (command: Command) => (): Promise<boolean> => race.match.command(command);
  // Nothing announces a phone that has lost its signal, so the console keeps asking.
  useEffect(() => {
    const asking = setInterval(() => race.match.askPresence?.(), PRESENCE_MS);
    return () => clearInterval(asking);
  }, [race.match]);
  const forcing = ending === "host" || ending === "time";
  return (
    <section class="panel stack">
      <h2>{t.controls}</h2>
      <div class="row">
        <button
          type="button"
          class={`button ${pausedAt ? "primary" : ""}`}
          onClick={order({ type: pausedAt ? "resume" : "pause" })}
        >
          <Icon of={pausedAt ? Play : Pause} /> {pausedAt ? t.resume : t.pause}
        </button>
        {EXTENSIONS.map((minutes) => (
          <button
            key={minutes}
            type="button"
            class="button"
            disabled={ending !== null || left + minutes * 60_000 <= 0}
            onClick={order({ type: "extend", minutes })}
          >
            {t.extend(minutes)}
          </button>
        ))}
        <a class="button" href={`/m/${race.match.snapshot.value.id}?screen=big`} target="_blank" rel="noreferrer">
          <Icon of={Tv} /> {t.bigScreen}
        </a>
        <Confirm
          label={forcing ? t.endNow : t.end}
          warning={forcing ? t.endNowWhy : t.endWhy}
          onConfirm={order({ type: "end" })}
        />
      </div>
      <MessageForm race={race} />
      <h3>{t.teams}</h3>
      <ul class="tr-list" aria-label={t.teams}>
        {race.teams.map((team) => (
          <LastContact key={team} race={race} team={team} />
        ))}
      </ul>
    </section>
  );
}
