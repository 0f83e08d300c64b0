import type { ComponentChildren, JSX } from "preact";

interface GroundProps<Id extends string> {
  label: string;
  choices: [id: Id, name: string][];
  /** More choices, each list under its heading. */
  groups?: [heading: string, choices: [id: Id, name: string][]][];
  chosen: Id;
  onPick: (id: Id) => void;
  picture: JSX.Element;
  /** The picture is drawn for a light background. */
  light?: boolean;
  children: ComponentChildren;
}

const optionsOf = (choices: [id: string, name: string][]): JSX.Element[] =>
  choices.map(([id, name]) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

/** The map or the board, beside its picture. */
export function Ground<Id extends string>(props: GroundProps<Id>): JSX.Element {
  return (
    <div class="ev-ground">
      <div class={props.light ? "ev-picture light" : "ev-picture"}>{props.picture}</div>
      <label class="field">
        {props.label}
        <select value={props.chosen} onChange={({ currentTarget }) => props.onPick(currentTarget.value as Id)}>
          {optionsOf(props.choices)}
          {props.groups?.map(([heading, choices]) => (
            <optgroup key={heading} label={heading}>
              {optionsOf(choices)}
            </optgroup>
          ))}
        </select>
      </label>
      <p class="ev-small muted">{props.children}</p>
    </div>
  );
}
