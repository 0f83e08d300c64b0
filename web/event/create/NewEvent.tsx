import { asRequest, FormatFields, SignUpFields, TimetableFields } from "./Fields.tsx";
import "../board/board.css";
import "./create.css";
import { Bot } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LEVEL_NAMES } from "../../../common/names.ts";
import { type RosterFault, readRoster, rosterFault } from "../../../rules/event/roster.ts";
import { schedule } from "../../../rules/event/schedule.ts";
import { type Entrant, usualRounds } from "../../../rules/event/types.ts";
import { EVENT_LIMITS, privatePath } from "../../../wire/event.ts";
import { LIMITS } from "../../../wire/limits.ts";
import type { Created } from "../../../wire/snapshot.ts";
import { LISTINGS } from "../../games.ts";
import { checkName } from "../../shell/checkName.ts";
import { callToCreate } from "../../shell/creating.ts";
import { Icon } from "../../shell/Icon.tsx";
import { keepEvent, unseenExpiry } from "../../shell/keyring.ts";
import { language, localised } from "../../shell/language.ts";
import { showProblem } from "../../shell/problems.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Site } from "../../shell/Site.tsx";
import { adjust, gamePart, type Plan, plan } from "./plan.ts";
import { texts } from "./texts.ts";

function sentenceFor(fault: RosterFault): string {
  const { faults } = texts();
  if (!("name" in fault)) return faults[fault.code](fault.limit, fault.count);
  return faults[fault.code](fault.name.slice(0, 2 * LIMITS.nameLength), LIMITS.nameLength);
}

function outline({ format, rounds, topCut, signUp }: Plan, teams: number): string {
  if (signUp) return texts().gathers;
  if (format === "swiss") {
    const [count, cut] = [rounds ?? usualRounds(teams), Math.min(topCut ?? 1, teams)];
    return texts().outline(
      teams,
      count * Math.floor(teams / 2) + cut - 1,
      count + Math.ceil(Math.log2(cut)),
      count * (teams % 2),
    );
  }
  const tables = schedule(format, { seeds: [...Array(teams).keys()] });
  const byes = tables.filter(({ status }) => status === "bye").length;
  return texts().outline(teams, tables.length - byes, tables.at(-1)?.round ?? 1, byes);
}

/** The list as it was understood. */
function Roster({ teams }: { teams: Entrant[] }): JSX.Element {
  return (
    <ol class="ev-roster">
      {teams.map(({ name, bot }) => (
        <li key={name}>
          <bdi>{name}</bdi>
          {bot && (
            <small>
              <Icon of={Bot} /> {localised(LEVEL_NAMES[bot])}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}

function addBot(teams: Entrant[]): void {
  let number = 1;
  while (teams.some(({ name }) => name === `Bot ${number}`)) number++;
  const { teams: pasted } = plan.value;
  // One line of several teams would become a single name once it had another under it.
  const isOneLine = teams.length > 1 && !pasted.trim().includes("\n");
  const list = isOneLine ? teams.map(({ name, bot }) => (bot ? `${name} (bot ${bot})` : name)).join("\n") : pasted;
  adjust({ teams: `${list.trimEnd()}\nBot ${number} (bot)`.trimStart() });
}

export default function NewEvent(): JSX.Element {
  const t = texts();
  const list = useRef<HTMLTextAreaElement>(null);
  const [busy, setBusy] = useState(false);
  const [tried, setTried] = useState(false);
  const { name, game, format, signUp, timetable } = plan.value;
  const { form, chosen } = gamePart();
  const teams = readRoster(plan.value.teams);
  const fault = rosterFault(teams, format, LIMITS.nameLength, signUp ? 0 : undefined);
  const shownFault = fault && (tried || fault.code !== "too-few-teams") ? sentenceFor(fault) : null;

  async function create(): Promise<void> {
    const body = { name, game, ...asRequest(plan.value), teams, options: form.options(chosen) };
    const { id, hostToken } = await callToCreate<Created>(`/api/events?lang=${language.value}`, body);
    keepEvent(id, { organiser: hostToken, summary: { name, game, finished: false, expiresAt: unseenExpiry() } });
    location.assign(privatePath(id, "organiser", hostToken));
  }
  async function submit(submitted: Event): Promise<void> {
    submitted.preventDefault();
    setTried(true);
    if (fault) return list.current?.focus();
    setBusy(true);
    await create().catch(showProblem);
    setBusy(false);
  }

  const games = Object.fromEntries(LISTINGS.map((listing) => [listing.id, localised(listing.name)]));
  return (
    <Site title={t.title} class="ev">
      <header class="ev-heading">
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{t.lead}</p>
        </div>
      </header>
      <form class="ev-new" onSubmit={submit}>
        <div class="panel stack">
          <label class="field">
            {t.name}
            <input
              required
              ref={(field) => checkName(field, EVENT_LIMITS.nameLength)}
              placeholder={t.nameExample}
              value={name}
              onInput={({ currentTarget }) => adjust({ name: currentTarget.value })}
            />
          </label>
          <Segments legend={t.game} labels={games} chosen={game} onPick={(game) => adjust({ game })} />
          <form.Fields chosen={chosen} adjust={adjust} />
        </div>
        <div class="panel stack">
          <FormatFields settings={plan.value} adjust={adjust} teams={teams.length} />
          <SignUpFields settings={plan.value} adjust={adjust} />
          <label class="field">
            {t.teams}
            <textarea
              ref={list}
              rows={signUp ? 3 : 8}
              spellcheck={false}
              placeholder={t.teamsExample}
              aria-invalid={shownFault !== null}
              aria-describedby="roster-note"
              value={plan.value.teams}
              onInput={({ currentTarget }) => adjust({ teams: currentTarget.value })}
            />
          </label>
          <div class="ev-bots">
            <p class="ev-small muted">{t.teamsHow}</p>
            <button type="button" class="button" onClick={() => addBot(teams)}>
              <Icon of={Bot} /> {t.addBot}
            </button>
          </div>
          {!fault && <Roster teams={teams} />}
          <p id="roster-note" class={shownFault ? "ev-fault" : ""} role="status">
            {fault ? shownFault : outline(plan.value, teams.length)}
          </p>
          <details
            class="ev-fold"
            open={timetable.startsAt !== null || undefined}
            onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
          >
            <summary>{t.timetable}</summary>
            <div class="stack">
              <TimetableFields settings={plan.value} adjust={adjust} game={game} options={form.options(chosen)} />
            </div>
          </details>
          <button type="submit" class="button primary big" disabled={busy}>
            {t.create}
          </button>
        </div>
      </form>
    </Site>
  );
}
