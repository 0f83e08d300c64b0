import type { JSX } from "preact";
import { SideMark } from "../../../../common/SideMark.tsx";
import { FAME_KINDS } from "../../../../rules/reload-ctf/numbers.ts";
import { teamOf } from "../../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../../rules/reload-ctf/teams.ts";
import type { CardId, Seat } from "../../../../rules/reload-ctf/types.ts";
import { Dialog } from "../../../shell/Dialog.tsx";
import { Art } from "../../board/Art.tsx";
import { Card, CharacterCard } from "../../board/Card.tsx";
import { Dice, times } from "../../board/Die.tsx";
import { glossary } from "../../texts/glossary.ts";
import { sheetTexts } from "../../texts/sheets.ts";
import { texts } from "../../texts/table.ts";
import { Spaces } from "../CharacterBoard.tsx";
import type { Part, Sheet } from "../controls.ts";
import { Log } from "../Log.tsx";
import { Primer } from "../Primer.tsx";
import { flagOf } from "../things.ts";
import { ROWS } from "../types.ts";
import { Fight } from "./Fight.tsx";

function CharacterSheet({ table, seat }: Part & { seat: Seat }): JSX.Element {
  const t = sheetTexts();
  const { things, spaces } = glossary();
  const view = table.view.value;
  const character = view.characters[seat];
  const { id, line, pool, injuries, equipped, backpack, backpackSize, beacons } = character;
  const zones = { line, pool: times(pool, null), injuries: times(injuries, "injury" as const) };
  const states = [
    !character.at && t.offBoard,
    flagOf(view, seat) && t.carrying,
    character.stealth && t.inStealth,
    character.stunned && t.stunned,
    beacons > 0 && `${beacons} × ${things.beacon.name}.`,
  ].filter(Boolean);
  const cards = (list: CardId[]): JSX.Element[] => list.map((card, index) => <Card key={index} card={card} />);
  return (
    <div class="stack">
      {id && <CharacterCard id={id} team={teamOf(seat)} />}
      {states.length > 0 && <p>{states.join(" ")}</p>}
      <div class="rl-zones">
        {(["line", "pool", "injuries"] as const).map((zone) => (
          <p key={zone}>
            <small>{things[zone].name}</small> {zones[zone].length > 0 ? <Dice faces={zones[zone]} /> : "–"}
          </p>
        ))}
      </div>
      <div class="rl-zones">
        {ROWS.map((row) => (
          <p key={row}>
            <small>{spaces[row].name}</small> <Spaces character={character} seat={seat} space={row} />
          </p>
        ))}
      </div>
      <h3>{texts().equipped}</h3>
      {equipped.length > 0 ? cards(equipped) : <p class="muted">{t.nothing}</p>}
      <h3>
        {things.backpack.name} ({backpackSize})
      </h3>
      {cards(backpack ?? [])}
      <p class="muted">{things.backpack.about}</p>
    </div>
  );
}

function FameSheet({ table }: Part): JSX.Element {
  const t = sheetTexts();
  const view = table.view.value;
  return (
    <div class="stack">
      <p>{view.result ? texts().won(view.result) : t.ending(view)}</p>
      <table class="rl-sources">
        <thead>
          <tr>
            <th>{t.source}</th>
            {TEAMS.map((team) => (
              <th key={team}>
                <SideMark side={team} /> {texts().teams[team]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FAME_KINDS.map((kind) => (
            <tr key={kind}>
              <th scope="row">
                <Art of={`fame-${kind}`} /> {glossary().fame[kind].name} +{view.fameValues[kind]}
                <small>{glossary().fame[kind].about}</small>
              </th>
              {TEAMS.map((team) => (
                <td key={team}>
                  {view.fame[team].tokens.reduce((sum, token) => sum + (token.kind === kind ? token.value : 0), 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Primer />
      <a class="button" href="/rules/reload-ctf" target="_blank" rel="noopener">
        {t.rules}
      </a>
    </div>
  );
}

export function Sheets({ table, sheet }: Part & { sheet: Sheet }): JSX.Element {
  const t = sheetTexts();
  const dialog = (title: string, body: JSX.Element): JSX.Element => (
    <Dialog
      title={title}
      onClose={() => {
        table.sheet.value = null;
      }}
    >
      {body}
    </Dialog>
  );
  if (sheet === "fame") return dialog(t.fame, <FameSheet table={table} />);
  if (sheet === "log") return dialog(texts().log, <Log table={table} />);
  if (typeof sheet === "string") return dialog(table.playerOf(sheet), <CharacterSheet table={table} seat={sheet} />);
  return dialog(t.fight[sheet.kind], <Fight table={table} event={sheet} />);
}
