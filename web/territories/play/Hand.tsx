import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Team } from "../../../rules/territories/teams.ts";
import { CARDS, type Card } from "../../../rules/territories/types.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { Choices } from "../board/TerritoryList.tsx";
import { aimOf, playsOf, type Race } from "../race.ts";
import { refusals } from "../refusals.ts";
import { texts } from "../texts.ts";
import { effectOf, TRUMPS } from "../trumps.ts";

interface Props {
  race: Race;
  team: Team;
}

function TrumpSheet({ race, team, card, onClose }: Props & { card: Card; onClose: () => void }): JSX.Element {
  const { hand: t, step } = texts();
  const name = localised(TRUMPS[card].name);
  const obstacle = race.view.teams[team].obstacles?.[card];
  const plays = playsOf(race, card);
  const targets = plays.flatMap((action) => race.territory(aimOf(action)) ?? []);
  const play = (territory?: string): void => {
    race.act({ type: "play", card, territory });
    onClose();
  };
  const nothingToReplace = race.view.hidden === 0 || race.territories.filter(({ owner }) => !owner).length < 2;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <div class={`tr-trump-face ${card}`}>
          <TrumpArt card={card} />
          <p>{localised(effectOf(card, race.view.options.teams))}</p>
        </div>
        {obstacle === undefined && <p>{t.howToGet}</p>}
        {obstacle && (
          <p>
            <strong>{t.notNow}</strong> {refusals()[obstacle]}
          </p>
        )}
        {obstacle === null && plays.length === 0 && <p>{step.following}</p>}
        {obstacle === null && card === "shuffle" && nothingToReplace && <p class="tr-doubt">{t.noEffect}</p>}
        {targets.length > 0 && (
          <>
            <h3>{t.playOn}</h3>
            <Choices race={race} territories={targets} onPick={({ id }) => play(id)} />
          </>
        )}
        {plays.length > targets.length && (
          <button type="button" class="tr-go" onClick={() => play()}>
            {t.play(name)}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** One slot for each trump in the deck, so a card is always in the same place and can be read before it is drawn. */
export function Hand({ race, team }: Props): JSX.Element {
  const t = texts().hand;
  const [reading, setReading] = useState<Card | null>(null);
  const { hand, obstacles } = race.view.teams[team];
  return (
    <section class="tr-hand" aria-label={t.label}>
      {CARDS.filter((card) => race.view.options.deck[card] > 0).map((card) => {
        const copies = hand?.filter((held) => held === card).length ?? 0;
        const name = localised(TRUMPS[card].name);
        return (
          <button
            key={card}
            type="button"
            class={`tr-trump ${card} ${copies > 0 ? "held" : ""} ${obstacles?.[card] === null ? "ready" : ""}`}
            aria-label={`${name}, ${t.held(copies)}`}
            onClick={() => setReading(card)}
          >
            <TrumpArt card={card} />
            <span>{name}</span>
            {copies > 0 && <b key={copies}>{copies}</b>}
          </button>
        );
      })}
      {reading && <TrumpSheet race={race} team={team} card={reading} onClose={() => setReading(null)} />}
    </section>
  );
}
