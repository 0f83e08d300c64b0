import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { gameName, levelNames } from "../../common/names.ts";
import type { BotLevel } from "../../rules/game.ts";
import type { Listing } from "../listing.ts";
import { Poster } from "../Poster.tsx";
import { language, localised } from "../shell/language.ts";
import { createAgainstBots, createDuel, createMatch, type Made, openMatch } from "../shell/matches.ts";
import { showProblem } from "../shell/problems.ts";
import { Segments } from "../shell/Segments.tsx";
import { recall, remember } from "../shell/storage.ts";
import { useIntro } from "../useIntro.tsx";
import { texts } from "./texts.ts";

export function GameCard({ listing }: { listing: Listing }): JSX.Element {
  const t = texts();
  const { id: game, friends, duel, alone } = listing;
  const level = useSignal(recall<BotLevel>("level") ?? "easy");
  const busy = useSignal(false);
  // The page is drawn before its script runs, and a press in that moment would be lost.
  const ready = useSignal(false);
  useEffect(() => {
    ready.value = true;
  }, [ready]);

  const play = (make: () => Promise<Made>) => async (): Promise<void> => {
    busy.value = true;
    await make().then(openMatch, showProblem);
    busy.value = false;
  };
  const choose = (chosen: BotLevel): void => {
    level.value = chosen;
    remember("level", chosen);
  };
  const levels = levelNames(language.value);
  const disabled = busy.value || !ready.value;
  const [introduce, card] = useIntro(alone);
  const withBots = (options?: object) => (): Promise<void> =>
    introduce(
      options,
      play(() => createAgainstBots({ game, options }, alone.seats, alone.levels ? level.value : "normal")),
    );

  return (
    <article class="game-card">
      <Poster game={game} />
      <div class="stack">
        <h2>{gameName(game, language.value)}</h2>
        <p>{localised(listing.pitch)}</p>
        <p class="game-facts muted">{listing.facts.map(localised).join(" · ")}</p>
        <div class="game-play">
          {friends.path ? (
            <a class="button primary big" href={friends.path}>
              {localised(friends.label)}
            </a>
          ) : (
            <button
              type="button"
              class="button primary big"
              disabled={disabled}
              onClick={play(() => createMatch({ game, options: friends.options }))}
            >
              {localised(friends.label)}
            </button>
          )}
          {duel && (
            <button
              type="button"
              class="button game-duel"
              disabled={disabled}
              onClick={play(() => createDuel({ game, options: alone.options }, alone.seats))}
            >
              {localised(duel.label)}
            </button>
          )}
          <button type="button" class="button big" disabled={disabled} onClick={withBots(alone.options)}>
            {localised(alone.label)}
          </button>
          {alone.variants?.map(({ label, options }) => (
            <button key={localised(label)} type="button" class="button" disabled={disabled} onClick={withBots(options)}>
              {localised(label)}
            </button>
          ))}
          {alone.levels && <Segments legend={t.level} bare labels={levels} chosen={level.value} onPick={choose} />}
        </div>
        <p class="game-links">
          {[...listing.links, { path: listing.rules, label: t.rules }].map(({ path, label }) => (
            <a key={path} href={path}>
              {localised(label)}
            </a>
          ))}
        </p>
      </div>
      {card}
    </article>
  );
}
