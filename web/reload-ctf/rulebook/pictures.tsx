import { ArrowRight } from "lucide";
import type { JSX } from "preact";
import type { FightRole } from "../../../rules/reload-ctf/events.ts";
import { DICE, RELOAD_AT, SPACES } from "../../../rules/reload-ctf/numbers.ts";
import type { CharacterId, Face, GameMap, Hex, Team } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Dice, Die, type DieFace, times } from "../board/Die.tsx";
import { Figure } from "../board/Figure.tsx";
import { centreOf, onHex } from "../board/geometry.ts";
import { Island, type Pieces } from "../board/Island.tsx";
import { glossary } from "../texts/glossary.ts";
import { EXAMPLES } from "./examples.ts";
import { texts } from "./texts.ts";

const CHASE: GameMap = {
  name: "",
  hexes: [
    { at: "-1,-1", terrain: "jungle" },
    { at: "0,-1", terrain: "mountain" },
    { at: "1,-1", terrain: "village" },
    { at: "2,-1", terrain: "plains", portal: true },
    { at: "-2,0", terrain: "hq", team: "red" },
    { at: "-1,0", terrain: "plains" },
    { at: "0,0", terrain: "plains" },
    { at: "1,0", terrain: "plains" },
    { at: "2,0", terrain: "hq", team: "blue" },
    { at: "-2,1", terrain: "plains" },
    { at: "-1,1", terrain: "tower" },
    { at: "0,1", terrain: "jungle" },
    { at: "1,1", terrain: "jungle" },
  ],
  walls: [],
};

const CHASE_PIECES: Pieces = {
  crates: [{ at: "1,-1", stars: 2 }],
  beacons: [],
  walls: [{ between: ["-1,1", "0,1"], owner: "red2" }],
  traps: [],
  hideouts: [],
  flags: { red: { at: "-2,0" }, blue: { carrier: "red1" } },
};

const RUNNERS: [Hex, CharacterId, Team][] = [
  ["0,0", "blitz", "red"],
  ["-2,1", "diana", "red"],
  ["1,0", "kaiser", "blue"],
  ["1,1", "echo", "blue"],
];

export const Chase = (): JSX.Element => (
  <Island
    map={CHASE}
    pieces={CHASE_PIECES}
    label={texts().heroPicture}
    ground={<path class="rl-rules-route" d={`M${centreOf("0,0")}L${centreOf("-2,0")}`} />}
  >
    {RUNNERS.map(([at, id, team]) => (
      <g key={id} transform={`${onHex(at)} scale(.66)`}>
        <Figure id={id} team={team} flag={id === "blitz" ? "blue" : undefined} mirrored={at !== "-2,1"} />
      </g>
    ))}
  </Island>
);

const Row = ({ name, children }: { name: string; children: JSX.Element | JSX.Element[] }): JSX.Element => (
  <p class="rl-rules-row">
    <span>{name}</span>
    <span class="rl-dice">{children}</span>
  </p>
);

const spaces = (faces: readonly DieFace[], filled: number): JSX.Element[] =>
  faces.map((face, index) => <Die key={index} face={face} tone={index < filled ? "red" : "space"} />);

export function SpentDice(): JSX.Element {
  const [t, words] = [texts(), glossary()];
  const line = [...SPACES.run.slice(0, 2), SPACES.loot[0]].sort((a, b) => b - a);
  return (
    <figure class="rl-rules-spent">
      <div>
        <b>{t.spent}</b>
        <Row name={words.spaces.run.name}>{spaces(SPACES.run, 2)}</Row>
        <Row name={words.spaces.loot.name}>{spaces(SPACES.loot, 1)}</Row>
      </div>
      <Icon of={ArrowRight} />
      <div>
        <b>{t.defence}</b>
        <Row name={words.things.line.name}>{spaces(line, DICE)}</Row>
        <Row name={words.things.pool.name}>
          <Dice faces={times(DICE - line.length, null)} />
        </Row>
      </div>
    </figure>
  );
}

const BOARD: Record<keyof ReturnType<typeof glossary>["spaces"], readonly (Face | null)[]> = {
  ...SPACES,
  heal: [null],
  close: ["skull"],
};

export const ActionSpaces = (): JSX.Element => (
  <figure>
    <div class="rl-rules-spaces">
      {Object.entries(glossary().spaces).map(([row, { name }]) => (
        <Row key={row} name={name}>
          <Dice faces={BOARD[row as keyof typeof BOARD]} />
        </Row>
      ))}
    </div>
    <figcaption>{texts().spacesCaption}</figcaption>
  </figure>
);

export const FourInjuries = (): JSX.Element => (
  <figure class="rl-rules-reload">
    <Dice faces={times(RELOAD_AT, "injury")} /> <Icon of={ArrowRight} /> RELOAD
  </figure>
);

/** Two rows of dice, with each beaten die crossed out. */
export function Duel({ kind }: { kind: keyof typeof EXAMPLES }): JSX.Element {
  const t = texts();
  const { pairs, harm } = EXAMPLES[kind];
  const row = (side: FightRole, tone: Team, last: Face): JSX.Element[] =>
    [
      ...pairs.map((pair) => ({ face: pair[side], beaten: pair.winner !== null && pair.winner !== side })),
      ...times(harm.target.skulls, { face: last, beaten: side === "target" }),
    ].flatMap(({ face, beaten }, index) =>
      face === null
        ? []
        : [
            <span key={index} class={beaten ? "rl-rules-beaten" : undefined}>
              <Die face={face} tone={tone} />
            </span>,
          ],
    );
  return (
    <figure class="rl-rules-duel">
      <Row name={kind === "ranged" ? t.shots : t.attacker}>{row("attacker", "red", "skull")}</Row>
      <Row name={t.target}>{row("target", "blue", 1)}</Row>
      <figcaption>{t[`${kind}Example`]}</figcaption>
    </figure>
  );
}
