import "./plans.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { levelNames } from "../../../common/names.ts";
import type { BotLevel } from "../../../rules/game.ts";
import { fits } from "../../../rules/length.ts";
import { type Briefing, isPhone } from "../../../wire/briefing.ts";
import { Refused } from "../../../wire/failure.ts";
import { LIMITS } from "../../../wire/limits.ts";
import { language } from "../../shell/language.ts";
import { explain } from "../../shell/problems.ts";
import { Segments } from "../../shell/Segments.tsx";
import { thisTab } from "../../shell/storage.ts";
import type { Connection } from "../connection/connection.ts";
import { order } from "./order.ts";
import { texts } from "./texts.ts";
import { localTime } from "./times.ts";

interface Fields extends Briefing {
  start: string;
  bots: BotLevel;
}

interface Fault {
  field?: keyof Fields;
  sentence: string;
}

const LONGEST = [
  ["place", LIMITS.briefingPlace],
  ["phone", LIMITS.briefingPhone],
  ["text", LIMITS.briefingText],
] as const;

function faultIn(briefing: Briefing): Fault | undefined {
  const t = texts().form;
  if (briefing.phone.trim() && !isPhone(briefing.phone)) return { field: "phone", sentence: t.badPhone };
  const [field, most] = LONGEST.find(([field, most]) => !fits(briefing[field].trim(), most)) ?? [];
  return most && { field, sentence: t.tooLong(most) };
}

function scheduledBots({ log }: Connection): BotLevel {
  const last = log.value.findLast(({ type }) => type === "start-scheduled");
  return last && "bots" in last ? last.bots : "normal";
}

/** The start and the briefing, or only the briefing once the match has begun. */
export function PlanForm({ match, onDone }: { match: Connection; onDone(): void }): JSX.Element {
  const { form: t, ...words } = texts();
  const { status, seating, seats, startsAt, briefing } = match.snapshot.value;
  const form = useRef<HTMLFormElement>(null);
  // Only the fields that were touched. They outlast a sheet that is closed by a stray tap.
  const key = `plans:${match.id}`;
  const [typed, setTyped] = useState(() => thisTab.recall<Partial<Fields>>(key) ?? {});
  const [fault, setFault] = useState<Fault | undefined>(undefined);
  const [isSending, setSending] = useState(false);
  const saved = { start: startsAt ? localTime(startsAt) : "", text: "", place: "", phone: "", ...briefing };
  const { start, bots, ...written }: Fields = { bots: scheduledBots(match), ...saved, ...typed };
  const input = (name: keyof Fields): HTMLInputElement | null => form.current?.querySelector(`[name=${name}]`) ?? null;

  function change(fields: Partial<Fields>): void {
    thisTab.remember(key, { ...typed, ...fields });
    setTyped({ ...typed, ...fields });
    setFault(undefined);
  }
  function show(found: Fault): void {
    setFault(found);
    if (found.field) input(found.field)?.focus();
  }
  async function save(): Promise<void> {
    const found = input("start")?.validity.badInput
      ? ({ field: "start", sentence: t.halfATime } as const)
      : faultIn(written);
    if (found) return show(found);
    setSending(true);
    try {
      if (status === "lobby" && (start !== saved.start || typed.bots))
        await order(match, { type: "schedule", at: start ? Date.parse(start) : null, bots });
      if (LONGEST.some(([field]) => field in typed)) await order(match, { type: "brief", ...written });
      thisTab.remember(key, undefined);
      onDone();
    } catch (problem) {
      const isOfTheStart = problem instanceof Refused && problem.code.startsWith("start-");
      show({ field: isOfTheStart ? "start" : undefined, sentence: explain(problem) });
      setSending(false);
    }
  }

  const control = (name: keyof Fields): object => ({
    name,
    value: { start, bots, ...written }[name],
    "aria-invalid": fault?.field === name,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => change({ [name]: currentTarget.value }),
  });
  const faultOf = (field?: keyof Fields): JSX.Element | undefined =>
    fault && fault.field === field ? (
      <p class="fault" role="alert">
        {fault.sentence}
      </p>
    ) : undefined;
  const levels = levelNames(language.value);
  return (
    <form
      ref={form}
      class="stack plan-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSending) save();
      }}
    >
      {status === "lobby" && (
        <div class="stack plan-start">
          <div class="plan-when">
            <label class="field">
              {t.start}
              <input type="datetime-local" max="9999-12-31T23:59" {...control("start")} />
            </label>
            <button type="button" class="button" onClick={() => change({ start: "" })}>
              {t.clear}
            </button>
          </div>
          {faultOf("start")}
          <small class="muted">{t.zone(Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "))}</small>
          {start && seats.some(({ side, name }) => side && name === null) && (
            <Segments legend={t.bots} labels={levels} chosen={bots} onPick={(bots) => change({ bots })} />
          )}
        </div>
      )}
      <small class="muted">{t.readers(seating === "open")}</small>
      <label class="field">
        {words.place}
        <input placeholder={t.placeHint} autocomplete="off" {...control("place")} />
      </label>
      {faultOf("place")}
      <label class="field">
        {words.phone}
        <input type="tel" autocomplete="tel" {...control("phone")} />
      </label>
      {faultOf("phone")}
      <label class="field">
        {t.text}
        <textarea rows={4} {...control("text")} />
      </label>
      {faultOf("text")}
      {faultOf()}
      <button type="submit" class="button primary" aria-disabled={isSending}>
        {t.save}
      </button>
    </form>
  );
}
