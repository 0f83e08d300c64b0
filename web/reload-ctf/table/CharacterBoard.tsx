import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { CardId, CharacterView, Seat, Space } from "../../../rules/reload-ctf/types.ts";
import { Art, CardArt } from "../board/Art.tsx";
import { Dice, Die, type DieFace, times } from "../board/Die.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "../texts/table.ts";
import { adviser } from "./adviser.ts";
import type { Part } from "./controls.ts";
import { flagOf } from "./things.ts";
import { ROWS } from "./types.ts";

/** A die on an action space, which flies in from the pool when it first appears. */
function Placed({ face, seat }: { face: DieFace; seat: Seat }): JSX.Element {
  const die = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    // Measured with the frame, when the rest of the table has been redrawn and one layout serves for all.
    requestAnimationFrame(() => {
      const from = die.current?.closest(".rl-board")?.querySelector(".rl-pool")?.getBoundingClientRect();
      const to = die.current?.getBoundingClientRect();
      if (!from || !to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const start = {
        translate: `${from.right - to.left}px ${from.top - to.top}px`,
        rotate: "-270deg",
        scale: 1.3,
        offset: 0,
      };
      die.current?.animate([start], { duration: 420, easing: "ease-out" });
    });
  }, []);
  return (
    <span ref={die} class="rl-dice">
      <Die face={face} tone={teamOf(seat)} />
    </span>
  );
}

interface SpacesProps {
  character: CharacterView;
  seat: Seat;
  space: Space;
  /** How many more a previewed action would fill. */
  planned?: number;
}

export function Spaces({ character, seat, space, planned = 0 }: SpacesProps): JSX.Element {
  const faces = character.spaces[space] ?? [];
  const used = character.used[space] ?? 0;
  const open = faces.length - (space === "run" ? character.blockedRuns : 0);
  const rolled = character.assigned.find((die) => die.space === space)?.face ?? null;
  return (
    <span class="rl-dice rl-spaces" role="img" aria-label={texts().spacesLeft(Math.max(0, open - used), faces.length)}>
      {faces.map((face, index) => (
        <span key={`${seat}${index}`} class={index === Math.min(used, faces.length - 1) ? "rl-dice next" : "rl-dice"}>
          {index < used ? (
            <Placed face={face ?? rolled} seat={seat} />
          ) : (
            <Die face={face} tone={index >= open ? "blocked" : index < used + planned ? "ghost" : "space"} />
          )}
        </span>
      ))}
    </span>
  );
}

function Cards({ table, seat, character }: Part & { seat: Seat; character: CharacterView }): JSX.Element {
  const words = glossary();
  const view = table.view.value;
  const flag = flagOf(view, seat);
  const actions = table.turn.value?.actions ?? [];
  const chip = (card: CardId, index: number, stowed: boolean): JSX.Element => {
    const ready = actions.some(
      (one) => "card" in one && one.card === card && (stowed ? ["equip", "use"] : ["shoot"]).includes(one.type),
    );
    return (
      <button
        key={`${card}${index}`}
        type="button"
        class={`rl-chip ${stowed ? "stowed" : ""} ${ready ? "ready" : ""}`}
        data-spot={`card:${card}`}
        aria-label={`${words.cards[card]} (${stowed ? words.things.backpack.name : texts().equipped})`}
        onClick={() => table.open({ kind: "card", card })}
      >
        <CardArt card={card} />
        <span class="rl-chip-name">{words.cards[card]}</span>
        {!stowed && character.spaces[card] && <Spaces character={character} seat={seat} space={card} />}
      </button>
    );
  };
  const carried = (picture: "beacon" | `flag-${"red" | "blue"}`, name: string): JSX.Element => (
    <button
      type="button"
      class="rl-chip"
      aria-label={name}
      onClick={() => table.open({ kind: "hex", at: character.at ?? "" })}
    >
      <Art of={picture} />
      <span class="rl-chip-name">{name}</span>
    </button>
  );
  return (
    <div class="rl-cards">
      {!flag && character.beacons + character.equipped.length + character.backpackSize === 0 && (
        <small class="rl-bare">{texts().noGear}</small>
      )}
      {flag && carried(`flag-${flag}`, words.things.flag.name)}
      {character.beacons > 0 && carried("beacon", `${character.beacons} × ${words.things.beacon.name}`)}
      {character.equipped.map((card, index) => chip(card, index, false))}
      {character.backpackSize > 0 && (
        <span class="rl-pack" role="img" aria-label={`${words.things.backpack.name}: ${character.backpackSize}`}>
          <Art of="backpack" />
          {!character.backpack && `× ${character.backpackSize}`}
        </span>
      )}
      {character.backpack?.map((card, index) => chip(card, index, true))}
    </div>
  );
}

export function CharacterBoard({ table }: Part): JSX.Element {
  const words = glossary();
  const seat = table.featured.value;
  const view = table.view.value;
  const turn = table.turn.value;
  const focus = table.focus.value ?? table.hover.value;
  const character = view.characters[seat];
  const [first] = (turn && focus && adviser.value?.choicesFor(turn, focus, table.routes.value)) || [];
  const planned = (turn && first && adviser.value?.preview(turn.view, seat, first.actions)?.dice) || [];
  return (
    <section class={`rl-board ${teamOf(seat)}`} aria-label={texts().boardOf(table.nameOf(seat))}>
      <button type="button" class="rl-tray" data-spot="defence" onClick={() => table.open({ kind: "dice" })}>
        <small>{texts().diceOf(table.nameOf(seat))}</small>
        <span class="rl-dice">
          {character.line.length + character.pool + character.injuries === 0 && <small>{texts().allSpent}</small>}
          <Dice faces={character.line} />
          <span class="rl-pool">
            <Dice faces={times(character.pool, null)} tone={view.marks.includes("closed") ? "plain" : teamOf(seat)} />
          </span>
          <Dice faces={times(character.injuries, "injury")} />
        </span>
      </button>
      <Cards table={table} seat={seat} character={character} />
      <div class="rl-rows">
        {ROWS.map((row) => (
          <button
            key={row}
            type="button"
            class={turn?.actions.some(({ type }) => type === row) ? "rl-row ready" : "rl-row"}
            data-spot={`row:${row}`}
            onClick={() => table.open({ kind: "row", row })}
          >
            <small>{words.spaces[row].name}</small>
            <Spaces
              character={character}
              seat={seat}
              space={row}
              planned={planned.filter(({ space }) => space === row).length}
            />
          </button>
        ))}
      </div>
    </section>
  );
}
