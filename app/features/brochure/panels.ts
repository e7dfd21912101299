export interface Entry {
  name: string;
  shortDesc: string;
  price?: string;
}

export interface Group {
  title: string;
  services: Entry[];
}

export const PANELS_A_SIDE = 3;

// Heights in em, from sheet.ts. The counts of characters are low, so that a guess errs on the long side.
const PANEL_HEIGHT = 62;
const HEADING = 3.2;
const lines = (text: string, perLine: number): number => Math.ceil(text.length / perLine);

function entryHeight({ name, shortDesc, price = "" }: Entry): number {
  return 1.5 + 1.55 * lines(name, 32) + 1.45 * (lines(shortDesc, 44) + lines(price, 36));
}

function heightOf(panel: Group[]): number {
  return panel.reduce(
    (sum, { services }) => services.reduce((all, entry) => all + entryHeight(entry), sum + HEADING),
    0,
  );
}

/** A picture that has less room than this is only a strip. */
export function hasRoomForPicture(panel: Group[]): boolean {
  return PANEL_HEIGHT - heightOf(panel) >= 5;
}

/**
 * The inside's panels, three to a side. Groups stay whole if they then fit on one side. Otherwise
 * the services flow from panel to panel, onto as many sides as they need.
 */
export function layOutPanels(groups: Group[]): Group[][] {
  const whole = shareWholeGroups(groups);
  if (whole.every((panel) => heightOf(panel) <= PANEL_HEIGHT)) return whole;

  const count = Math.ceil(flow(groups, PANEL_HEIGHT).length / PANELS_A_SIDE) * PANELS_A_SIDE;
  // The lowest panels that need no more paper are the most even.
  let height = PANEL_HEIGHT;
  while (height > 1 && flow(groups, height - 1).length <= count) height -= 1;
  const panels = flow(groups, height);
  return Array.from({ length: count }, (_, i) => panels[i] ?? []);
}

/** Largest first into the emptiest. Groups keep their order within a panel and across panels. */
function shareWholeGroups(groups: Group[]): Group[][] {
  const panels = Array.from({ length: PANELS_A_SIDE }, (): Group[] => []);
  const place = (group: Group | undefined): number =>
    group ? groups.indexOf(group) : groups.length;

  for (const group of groups.toSorted((a, b) => heightOf([b]) - heightOf([a]))) {
    panels
      .reduce((emptiest, panel) => (heightOf(panel) < heightOf(emptiest) ? panel : emptiest))
      .push(group);
  }
  return panels
    .map((panel) => panel.toSorted((a, b) => place(a) - place(b)))
    .toSorted((a, b) => place(a[0]) - place(b[0]));
}

function flow(groups: Group[], height: number): Group[][] {
  let panel: Group[] = [];
  const panels = [panel];
  for (const { title, services } of groups) {
    let part: Group | undefined;
    for (const [i, entry] of services.entries()) {
      const needed = entryHeight(entry) + (part ? 0 : HEADING);
      if (panel.length > 0 && heightOf(panel) + needed > height) {
        panels.push((panel = []));
        part = undefined;
      }
      if (!part)
        panel.push((part = { title: i > 0 ? `${title}, continued` : title, services: [] }));
      part.services.push(entry);
    }
  }
  return panels;
}
