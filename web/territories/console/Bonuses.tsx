import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Command } from "../../../rules/territories/types.ts";
import { lazy } from "../../shell/lazy.tsx";
import { signedPoints } from "../board/sentences.ts";
import { Confirm } from "../Confirm.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

const GiveBonus = lazy(async () => (await import("./GiveBonus.tsx")).GiveBonus);

/** The bonuses that stand, with their reasons. Whoever runs the match can add one, or take one back. */
export function Bonuses({ race }: { race: Race }): JSX.Element | null {
  const { console: t, request } = texts();
  const [giving, setGiving] = useState(false);
  // A page may first draw a view that an earlier release kept.
  const standing = race.view.bonuses?.filter(({ revoked }) => !revoked) ?? [];
  if (standing.length === 0 && !race.commanding) return null;
  return (
    <section class="panel stack tr-bonuses" aria-label={t.bonuses}>
      <h2>{t.bonuses}</h2>
      {standing.length > 0 && (
        <ul class="tr-list">
          {standing.map(({ id, team, points, reason }) => {
            const given = request.bonus(race.teamName(team), signedPoints(points));
            return (
              <li key={id} class="tr-past">
                <div>
                  <strong>
                    <SideMark side={team} /> {given}
                  </strong>
                  <p class="muted">{reason}</p>
                </div>
                {race.commanding && (
                  <Confirm
                    label={t.revoke}
                    warning={t.revokeWhy(given)}
                    onConfirm={() => race.match.command<Command>({ type: "revoke-bonus", bonus: id })}
                  />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {race.commanding && (
        <button type="button" class="button" onClick={() => setGiving(true)}>
          {t.giveBonus}
        </button>
      )}
      {giving && <GiveBonus race={race} onClose={() => setGiving(false)} />}
    </section>
  );
}
