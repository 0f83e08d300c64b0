import type { JSX } from "preact";
import { NameField } from "../../common/NameField.tsx";
import { playersOf, yourSides } from "../../common/names.ts";
import { liveryOf } from "../../common/palette.ts";
import { SideMark } from "../../common/SideMark.tsx";
import { inLanguage } from "../../rules/text.ts";
import { type LobbyView, posts } from "./view.ts";

/** Who has each team. Nobody picks a seat in a duel, so there are no buttons. */
export function DuelTeams({ snapshot, language, t }: LobbyView): JSX.Element {
  const yours = yourSides(snapshot);
  return (
    <div class="lobby-teams">
      {snapshot.sides.map(({ id: side }) => {
        const name = playersOf(snapshot, side, language);
        return (
          <section key={side} class={`lobby-team ${side}`}>
            <h2>
              <SideMark side={side} /> {inLanguage(liveryOf(side).team, language)}
            </h2>
            <ul>
              <li class={`lobby-seat ${name ? "" : "free"}`}>
                <strong>
                  <bdi>{name || (yours.length > 0 ? t.duel.forFriend : t.duel.forYou)}</bdi>{" "}
                  {yours.includes(side) && <span class="lobby-you">{t.you}</span>}
                </strong>
              </li>
            </ul>
          </section>
        );
      })}
    </div>
  );
}

/** All that the invited friend has to do. A press made while the first is on its way would find the seats taken. */
export function DuelJoin(view: LobbyView): JSX.Element {
  const { t } = view;
  return (
    <form id="seats" class="stack" noValidate {...posts(view, "seats")} hx-sync="#lobby:drop">
      <p>{t.duel.joinHow}</p>
      <NameField id="name" label={t.yourName} />
      <button id="named" type="submit" class="button primary big">
        {t.duel.join}
      </button>
      <DuelTeams {...view} />
    </form>
  );
}
