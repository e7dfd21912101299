import type { ReactElement } from "react";
import { ArrowLink, chevron } from "#app/ui/arrow-link.ts";
import { styled } from "#app/ui/styled.ts";
import { SampleTag } from "./sample-tag.tsx";

const Root = styled("div", {
  base: {
    borderTop: "rule",
    borderColor: "line",
    "& details": { borderBottom: "rule", borderColor: "line" },
    "& summary": {
      display: "grid",
      gridTemplateColumns: "minmax(0, 1fr) auto",
      alignItems: "center",
      columnGap: 6,
      py: 5,
      pe: 1,
      cursor: "pointer",
      listStyle: "none",
      "&::-webkit-details-marker": { display: "none" },
      _after: { ...chevron, boxSize: "0.6em", rotate: "135deg", color: "accent" },
      _hover: { color: "accent" },
    },
    "& [open] summary::after": { rotate: "-45deg" },
    "& summary small": { gridColumn: "1 / -1", mb: 1, textStyle: "label", color: "soft" },
    "& h3": { fontSize: "1.25rem" },
    "& details > div": { pb: 5 },
    "& p": { maxWidth: "measure", color: "soft" },
  },
});

export interface Question {
  question: string;
  answer: string;
  category?: string;
  sample?: boolean;
  link?: { label: string; url: string };
}

/** Questions that open to their answers, with no script. */
export function QuestionList({ questions }: { questions: Question[] }): ReactElement {
  return (
    <Root>
      {questions.map(({ question, answer, category, link, sample }) => (
        <details key={question}>
          <summary>
            {category && <small>{category}</small>}
            <h3>{question}</h3>
          </summary>
          <div>
            <p>
              {answer} {sample && <SampleTag />}
            </p>
            {link && <ArrowLink href={link.url}>{link.label}</ArrowLink>}
          </div>
        </details>
      ))}
    </Root>
  );
}
