import type { ReactElement } from "react";

export default function DeskInsights(): ReactElement {
  return <h1>Insights</h1>;
}
