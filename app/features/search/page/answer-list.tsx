import type { ReactElement } from "react";
import { SampleTag } from "#app/site/sample-tag.tsx";
import { ArrowLink } from "#app/ui/arrow-link.ts";
import { styled } from "#app/ui/styled.ts";
import type { Answer } from "../response.ts";
import { splitForMarks } from "./split-for-marks.ts";

const List = styled("ol", {
  base: {
    "& > li": { display: "grid", gap: 2, pt: 5, pb: 3, borderTop: "rule", borderColor: "line" },
    "& > li:target": { px: 5, borderRadius: "field", borderColor: "transparent", bg: "white" },
    "& small": { textStyle: "label", color: "soft" },
    "& h3 a": { textDecoration: "none", _hover: { textDecoration: "underline" } },
    "& p": { maxWidth: "measure", color: "soft", _last: { mb: 3 } },
    "& mark": { color: "fg" },
  },
});

function Highlighted({ text, words }: { text: string; words: Set<string> }): ReactElement {
  if (words.size === 0) return <>{text}</>;
  return (
    <>
      {splitForMarks(text, words).map((part, i) =>
        words.has(part.toLowerCase()) ? <mark key={`${i}-${part}`}>{part}</mark> : part,
      )}
    </>
  );
}

interface AnswerListProps {
  label: string;
  answers: (Answer & { id?: string })[];
  highlights?: string[];
  showsCategory?: boolean;
}

/** Answers in full. Each question links to its own place on this page. */
export function AnswerList({
  label,
  answers,
  highlights,
  showsCategory,
}: AnswerListProps): ReactElement {
  const words = new Set(highlights);
  return (
    <List aria-label={label}>
      {answers.map(({ id, question, answer, category, url, link, sample }) => (
        <li key={question} id={id}>
          {showsCategory && <small>{category}</small>}
          <h3>
            <a href={url}>
              <Highlighted text={question} words={words} />
            </a>
          </h3>
          <p>
            <Highlighted text={answer} words={words} /> {sample && <SampleTag />}
          </p>
          {link && <ArrowLink href={link.url}>{link.label}</ArrowLink>}
        </li>
      ))}
    </List>
  );
}
