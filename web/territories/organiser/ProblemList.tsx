import { CircleAlert, TriangleAlert } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { explain, isError, type Problem } from "./import/problems.ts";

interface Props {
  title: string;
  /** All errors, or all warnings. */
  problems: Problem[];
  children?: ComponentChildren;
}

export function ProblemList({ title, problems, children }: Props): JSX.Element | null {
  if (problems.length === 0) return null;
  const areErrors = problems.some(isError);
  return (
    <section class={`or-problems ${areErrors ? "errors" : "warnings"}`} role={areErrors ? "alert" : "status"}>
      <p>
        <Icon of={areErrors ? CircleAlert : TriangleAlert} /> <strong>{title}</strong>
      </p>
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>{explain(problem, language.value)}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}
