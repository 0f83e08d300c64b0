import type { JSX } from "preact";
import { sideName } from "../../../../common/names.ts";
import { SideMark } from "../../../../common/SideMark.tsx";
import { ALL_TEAMS, teamsOf } from "../../../../rules/territories/teams.ts";
import { checkName } from "../../../shell/checkName.ts";
import { language } from "../../../shell/language.ts";
import { texts } from "../texts.ts";
import { lobby } from "./lobby.ts";
import { adjust, plan } from "./plan.ts";

const COUNTS = ALL_TEAMS.map((_, index) => index + 1).slice(1);

/** Enter would create the match, with the teams after this one still unnamed. */
function toNextName(event: KeyboardEvent): void {
  const next = (event.currentTarget as Element).parentElement?.nextElementSibling?.querySelector("input");
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
}

export function Teams(): JSX.Element {
  const t = texts().setup;
  const { teams, names } = plan.value;
  // With open seating, whoever takes a seat names it.
  const named = lobby.value?.snapshot.seating === "open" ? [] : teamsOf({ teams });
  return (
    <section class="or-numbers or-teams">
      <h2>{t.teams}</h2>
      <select
        aria-label={t.howMany}
        value={teams}
        onChange={({ currentTarget }) => adjust({ teams: Number(currentTarget.value) })}
      >
        {COUNTS.map((count) => (
          <option key={count} value={count}>
            {t.teamCount(count)}
          </option>
        ))}
      </select>
      {named.map((team) => (
        <label key={team} class="field">
          <span>
            <SideMark side={team} /> {sideName(team, language.value)}
          </span>
          <input
            value={names[team] ?? ""}
            placeholder={t.teamName}
            ref={(field) => checkName(field)}
            autocomplete="off"
            onKeyDown={toNextName}
            onInput={({ currentTarget }) => adjust({ names: { ...names, [team]: currentTarget.value } })}
          />
        </label>
      ))}
    </section>
  );
}
