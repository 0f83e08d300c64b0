import { NO_TIMETABLE } from "../../../rules/event/timetable.ts";
import "./create.css";
import { Plus, X } from "lucide";
import type { JSX } from "preact";
import { MOST_TEAMS, mostRounds, type Timetable, TOP_CUTS, usualRounds } from "../../../rules/event/types.ts";
import { EVENT_LIMITS, type EventSnapshot } from "../../../wire/event.ts";
import { LIMITS } from "../../../wire/limits.ts";
import { minutesOf, offersCardboard } from "../../games.ts";
import { localTime } from "../../match/plans/times.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { texts } from "./texts.ts";

/** What the form for a new event and the organiser's settings have in common. */
export type Settings = Pick<EventSnapshot, "format" | "rounds" | "topCut" | "signUp" | "cardboard" | "timetable">;

interface Props {
  settings: Settings;
  adjust(change: Partial<Settings>): void;
}

const WEEK_IN_MINUTES = 7 * 24 * 60;

interface WholeProps {
  label: string;
  value: number | null;
  min?: number;
  max: number;
  /** What leaving it empty means. Without that, it may not be. */
  empty?: string;
  onChange(value: number | null): void;
}

function Whole({ label, value, min = 1, max, empty, onChange }: WholeProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        required={empty === undefined}
        placeholder={empty}
        value={value || ""}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber || null)}
      />
    </label>
  );
}

export function Tick({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  return (
    <label class="ev-tick">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />{" "}
      {label}
    </label>
  );
}

/** Leaves out what the format has no use for. */
export function asRequest({ format, rounds, topCut, signUp, cardboard, timetable }: Settings): Settings {
  const isSwiss = format === "swiss";
  const breaks = timetable.roundMinutes ? timetable.breaks : [];
  return {
    format,
    rounds: isSwiss ? rounds : null,
    topCut: isSwiss ? topCut : null,
    signUp,
    cardboard,
    timetable: timetable.startsAt ? { ...timetable, breaks } : NO_TIMETABLE,
  };
}

/** `teams` is how many there are so far. */
export function FormatFields({ settings, adjust, teams }: Props & { teams: number }): JSX.Element {
  const t = texts();
  const { format, rounds, topCut, signUp } = settings;
  const most = Math.max(signUp?.capacity ?? 0, teams) || MOST_TEAMS.swiss;
  const cuts = Object.fromEntries([["0", t.noCut], ...TOP_CUTS.map((size) => [`${size}`, t.top(size)])]);
  return (
    <>
      <Segments legend={t.format} labels={t.formats} chosen={format} onPick={(format) => adjust({ format })} />
      <p class="ev-small muted">{t.formatHow[format]}</p>
      {format === "swiss" && (
        <>
          <Whole
            label={t.rounds}
            value={rounds}
            max={mostRounds(most)}
            empty={signUp || teams < 2 ? t.enough : `${usualRounds(teams)}`}
            onChange={(rounds) => adjust({ rounds })}
          />
          {(rounds ?? 0) > mostRounds(most) && (
            <p class="fault" role="alert">
              {t.mostRounds(most, mostRounds(most))}
            </p>
          )}
          <Segments
            legend={t.topCut}
            labels={cuts}
            chosen={`${topCut ?? 0}`}
            onPick={(size) => adjust({ topCut: Number(size) || null })}
          />
        </>
      )}
    </>
  );
}

export function SignUpFields({ settings: { format, signUp }, adjust }: Props): JSX.Element {
  const t = texts();
  const first = { capacity: Math.min(32, MOST_TEAMS[format]), waitingList: true, approval: false };
  return (
    <>
      <Tick label={t.signUp} checked={signUp !== null} onChange={(isOn) => adjust({ signUp: isOn ? first : null })} />
      {signUp && (
        <div class="stack ev-indented">
          <Whole
            label={t.capacity}
            value={signUp.capacity}
            min={2}
            max={MOST_TEAMS[format]}
            onChange={(capacity) => adjust({ signUp: { ...signUp, capacity: capacity ?? 0 } })}
          />
          <Tick
            label={t.waitingList}
            checked={signUp.waitingList}
            onChange={(waitingList) => adjust({ signUp: { ...signUp, waitingList } })}
          />
          <Tick
            label={t.approval}
            checked={signUp.approval}
            onChange={(approval) => adjust({ signUp: { ...signUp, approval } })}
          />
        </div>
      )}
    </>
  );
}

function Breaks({
  breaks,
  onChange,
}: {
  breaks: Timetable["breaks"];
  onChange(breaks: Timetable["breaks"]): void;
}): JSX.Element {
  const t = texts();
  return (
    <>
      {breaks.map((one, index) => {
        const change = (fields: Partial<typeof one>): void => onChange(breaks.with(index, { ...one, ...fields }));
        return (
          <div key={index} class="ev-break">
            <label class="field">
              {t.breakName}
              <input
                value={one.name}
                maxLength={LIMITS.nameLength}
                onInput={({ currentTarget }) => change({ name: currentTarget.value })}
              />
            </label>
            <Whole
              label={t.afterRound}
              value={one.afterRound}
              max={99}
              onChange={(round) => change({ afterRound: round ?? 0 })}
            />
            <Whole
              label={t.minutes}
              value={one.minutes}
              max={WEEK_IN_MINUTES}
              onChange={(minutes) => change({ minutes: minutes ?? 0 })}
            />
            <button
              type="button"
              class="button quiet square"
              aria-label={t.removeBreak}
              onClick={() => onChange(breaks.filter((other) => other !== one))}
            >
              <Icon of={X} />
            </button>
          </div>
        );
      })}
      {breaks.length < EVENT_LIMITS.breaks && (
        <button
          type="button"
          class="button"
          onClick={() =>
            onChange([...breaks, { name: "", afterRound: (breaks.at(-1)?.afterRound ?? 1) + 1, minutes: 60 }])
          }
        >
          <Icon of={Plus} /> {t.addBreak}
        </button>
      )}
    </>
  );
}

export function TimetableFields({
  settings: { timetable, cardboard },
  adjust,
  game,
  options,
}: Props & { game: string; options: unknown }): JSX.Element {
  const t = texts();
  const { startsAt, roundMinutes, breaks, graceMinutes } = timetable;
  const minutes = minutesOf({ game, options });
  const change = (fields: Partial<Timetable>): void => adjust({ timetable: { ...timetable, ...fields } });
  return (
    <>
      <label class="field">
        {t.startsAt}
        <input
          type="datetime-local"
          defaultValue={startsAt ? localTime(startsAt) : ""}
          onInput={({ currentTarget }) => change({ startsAt: Date.parse(currentTarget.value) || null })}
        />
      </label>
      <p class="ev-small muted">{t.zone(Intl.DateTimeFormat().resolvedOptions().timeZone)}</p>
      {startsAt && (
        <Whole
          label={t.roundMinutes}
          value={roundMinutes}
          max={WEEK_IN_MINUTES}
          empty={t.atOnce}
          onChange={(roundMinutes) => change({ roundMinutes })}
        />
      )}
      {startsAt && roundMinutes && roundMinutes < minutes && (
        <p class="notice" role="status">
          {t.shortRounds(minutes)}
        </p>
      )}
      {startsAt && roundMinutes && <Breaks breaks={breaks} onChange={(breaks) => change({ breaks })} />}
      {startsAt && (
        <Whole
          label={t.grace}
          value={graceMinutes}
          max={WEEK_IN_MINUTES}
          empty={t.never}
          onChange={(graceMinutes) => change({ graceMinutes })}
        />
      )}
      {offersCardboard({ game, cardboard }) && (
        <Tick label={t.cardboard} checked={cardboard} onChange={(cardboard) => adjust({ cardboard })} />
      )}
    </>
  );
}
