import { ArrowDown, ArrowUp, Check, Pencil, Shuffle } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fieldOf } from "../../../rules/event/field.ts";
import { readRoster } from "../../../rules/event/roster.ts";
import { FEWEST_TEAMS, mostRounds, type TeamStatus } from "../../../rules/event/types.ts";
import { type EventSnapshot, eventPath } from "../../../wire/event.ts";
import { NameForm } from "../../match/lobby/NameForm.tsx";
import { Confirm } from "../../shell/Confirm.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { texts as shellTexts } from "../../shell/texts.ts";
import { takesLateTeams } from "../names.ts";
import { texts as eventTexts } from "../texts.ts";
import { entryName, type OrganiserProps, sender, wouldRedraw } from "./props.ts";
import { TeamDialog } from "./TeamDialog.tsx";
import { texts } from "./texts.ts";

const OUTSIDE: TeamStatus[] = ["pending", "waiting", "absent", "withdrawn"];

/** The rounds that the teams who would now be drawn can play, if that is fewer than were set. */
function fewerRounds({ teams, checkIn, signUp, rounds }: EventSnapshot): number | null {
  const count = fieldOf(teams, [...teams.keys()], checkIn, signUp?.capacity ?? Infinity).length;
  return count >= FEWEST_TEAMS && mostRounds(count) < (rounds ?? 0) ? mostRounds(count) : null;
}

/** Sign-up, check-in and the draw. */
function Gathering(props: OrganiserProps): JSX.Element {
  const t = texts();
  const { event } = props;
  const send = sender(props);
  const [asking, ask] = useState<"begin" | "undraw" | null>(null);
  const here = event.seeds.filter((team) => event.teams[team]?.present || event.teams[team]?.bot).length;
  const checkIn = event.checkIn ? t.closeCheckIn : t.openCheckIn;
  const close = (): void => ask(null);
  const isDrawn = event.status !== "gathering";
  const switchCheckIn = (): Promise<void> => send({ type: "edit", checkIn: !event.checkIn }, checkIn).then(close);
  const rounds = fewerRounds(event);
  const pending = event.teams.filter(({ status }) => status === "pending").length;
  const consequences = [
    event.checkIn ? t.beginPresent(event.seeds.length - here) : t.beginWhy,
    pending > 0 && t.beginPending(pending),
    rounds && t.beginShorter(rounds),
  ];
  async function begin(): Promise<void> {
    if (!rounds || (await send({ type: "edit", rounds }, t.begin))) await send({ type: "begin" }, t.begin);
    close();
  }
  return (
    <section class="panel stack">
      {event.signUp && (
        <>
          <h2>{t.signUpHere}</h2>
          <ShareLink path={eventPath(event.id)} label={eventTexts().publicLink} />
        </>
      )}
      <p role="status">{event.checkIn ? t.checkedIn(here, event.seeds.length) : t.checkInHow}</p>
      <button type="button" class="button" onClick={isDrawn ? () => ask("undraw") : switchCheckIn}>
        {checkIn}
      </button>
      {!isDrawn && (
        <button type="button" class="button primary big" onClick={() => ask("begin")}>
          {t.begin}
        </button>
      )}
      {!isDrawn && event.timetable.startsAt && <p class="ev-small muted">{t.beginsItself}</p>}
      {asking === "undraw" && (
        <Dialog title={checkIn} onClose={close}>
          <Confirm question={t.undraws} choices={[[checkIn, switchCheckIn]]} cancel={[shellTexts().cancel, close]} />
        </Dialog>
      )}
      {asking === "begin" && (
        <Dialog title={t.begin} onClose={close}>
          <Confirm
            question={consequences.filter(Boolean).join(" ")}
            choices={[[t.begin, begin]]}
            cancel={[shellTexts().cancel, close]}
          />
        </Dialog>
      )}
    </section>
  );
}

function AddTeam(props: OrganiserProps): JSX.Element | null {
  const t = texts();
  const { event } = props;
  const [added, setAdded] = useState(0);
  if (!takesLateTeams(event)) return <p class="muted">{shellTexts().errors["no-late-teams"]}</p>;
  async function add({ name = "" }: { name?: string }): Promise<void> {
    // The second line keeps a comma in the name from making two teams of it.
    const [entrant] = readRoster(`${name}\n.`);
    if (await sender(props)({ type: "add-team", name, ...entrant }, t.add)) setAdded(added + 1);
  }
  return (
    <NameForm key={added} label={event.started ? t.addLate : t.addName} name="" onSend={add}>
      {wouldRedraw(event) && <p class="ev-small muted">{t.redraws}</p>}
      <button type="submit" class="button">
        {t.add}
      </button>
    </NameForm>
  );
}

export function Teams(props: OrganiserProps): JSX.Element {
  const t = texts();
  const { event } = props;
  const [picked, pick] = useState<number | null>(null);
  const seeds = event.seeds.filter((team) => !event.teams[team]?.status);
  const seed = (order: number[]): unknown => sender(props)({ type: "seed", order }, t.reorder);
  const moved = (from: number, to: number): number[] =>
    seeds.with(from, seeds[to] as number).with(to, seeds[from] as number);
  const shuffled = (): number[] =>
    seeds
      .map((team) => ({ team, lot: Math.random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ team }) => team);
  function row(team: number, place?: number): JSX.Element {
    const name = entryName(props, team);
    const arrow = (to: number, label: string, icon: typeof ArrowUp): JSX.Element => (
      <button
        type="button"
        class="button quiet square"
        aria-label={label}
        disabled={seeds[to] === undefined}
        onClick={() => seed(moved(place ?? 0, to))}
      >
        <Icon of={icon} />
      </button>
    );
    return (
      <li key={team}>
        {place !== undefined && <b>{place + 1}</b>}
        <bdi>{name}</bdi>
        {event.checkIn && event.teams[team]?.present && (
          <span role="img" aria-label={eventTexts().present}>
            <Icon of={Check} />
          </span>
        )}
        {place !== undefined &&
          !event.started && [arrow(place - 1, t.up(name), ArrowUp), arrow(place + 1, t.down(name), ArrowDown)]}
        <button type="button" class="button quiet square" aria-label={t.change(name)} onClick={() => pick(team)}>
          <Icon of={Pencil} />
        </button>
      </li>
    );
  }
  return (
    <div class="ev-links">
      <section class="panel stack">
        <h2>{eventTexts().entered(seeds.length, event.signUp?.capacity)}</h2>
        <ol class="ev-entries">{seeds.map(row)}</ol>
        {!event.started && seeds.length > 2 && (
          <button type="button" class="button quiet" onClick={() => seed(shuffled())}>
            <Icon of={Shuffle} /> {t.shuffle}
          </button>
        )}
        <AddTeam {...props} />
        {OUTSIDE.map((status) => {
          const teams = event.teams.flatMap((entry, team) => (entry.status === status ? team : []));
          return (
            teams.length > 0 && (
              <div key={status}>
                <h3>{eventTexts().teamStatus[status]}</h3>
                <ul class="ev-entries">{teams.map((team) => row(team))}</ul>
              </div>
            )
          );
        })}
      </section>
      {!event.started && <Gathering {...props} />}
      {picked !== null && <TeamDialog {...props} team={picked} onClose={() => pick(null)} />}
    </div>
  );
}
