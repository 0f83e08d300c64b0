import type { ComponentChildren, JSX } from "preact";

interface GroundProps<Id extends string> {
  label: string;
  choices: [id: Id, name: string][];
  chosen: Id;
  onPick: (id: Id) => void;
  picture: JSX.Element;
  /** The picture is drawn for a light background. */
  light?: boolean;
  children: ComponentChildren;
}

/** The map or the board, beside its picture. */
export function Ground<Id extends string>(props: GroundProps<Id>): JSX.Element {
  return (
    <div class="ev-ground">
      <div class={props.light ? "ev-picture light" : "ev-picture"}>{props.picture}</div>
      <label class="field">
        {props.label}
        <select value={props.chosen} onChange={({ currentTarget }) => props.onPick(currentTarget.value as Id)}>
          {props.choices.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="ev-small muted">{props.children}</p>
    </div>
  );
}
