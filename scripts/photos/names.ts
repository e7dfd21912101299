import { distance } from "fastest-levenshtein";

const PHOTO = /\.(jpe?g|jfif|png|hei[cf]|hif|webp|avif)$/i;
const DRAWING = /\.svg$/i;
/** What a computer adds to the name of a second copy: "waxing (1)", "waxing copy 2". */
const COPY_SUFFIX = /(-(copy|new|final|edited|\d)|-?\(\d+\))+$/;

/** The files whose entries name the pictures of a folder, when none replaces a drawing. */
const NAMED_IN: Record<string, string> = { results: "results.yaml", team: "team.yaml" };

export const isPhoto = (name: string): boolean => PHOTO.test(name);
export const isDrawing = (name: string): boolean => DRAWING.test(name);

/** The file that a reference shows. A photograph takes the place of the drawing of its name. */
export function choosePicture(reference: string, names: string[]): string | undefined {
  const namesakes = names.filter((name) => stem(name) === stem(reference));
  const photos = namesakes.filter(isPhoto);
  return photos.find((name) => name === reference) ?? photos[0] ?? namesakes.find(isDrawing);
}

/** Why no page shows a photograph, and the likely mend. `shown` are the files that pages do show. */
export function explainUnused(photo: string, shown: string[]): string {
  const rival = shown.find((name) => stem(name) === stem(photo));
  if (rival) {
    return `The site shows "${rival}" and not this photograph of the same name. Delete the one that you do not want.`;
  }

  const unused = "No page shows this photograph.";
  const meant = findMeant(photo, shown);
  if (meant) {
    const name = meant.replace(/\.\w+$/, "") + (PHOTO.exec(photo)?.[0].toLowerCase() ?? "");
    const first = isPhoto(meant) ? `delete "${meant}" and ` : "";
    return `${unused} If it is meant to replace "${meant}", ${first}make its name "${name}".`;
  }
  const list = NAMED_IN[folderOf(photo)];
  if (list) return `${unused} Name it in ${list}, or delete it.`;
  const example = shown.find((name) => folderOf(name) === folderOf(photo)) ?? shown[0];
  return `${unused} Give it the name and folder of the picture that it replaces${example ? `, such as "${stem(example)}"` : ""}, or delete it.`;
}

function findMeant(photo: string, shown: string[]): string | undefined {
  const typed = bareName(photo);
  // Patients' and staff's pictures are numbered, so a near name there is another person's.
  const isNumbered = folderOf(photo) in NAMED_IN;
  const readings = isNumbered ? [typed] : [typed, typed.replace(COPY_SUFFIX, "")];
  const allowed = isNumbered ? 0 : Math.min(2, typed.length / 4);
  return shown
    .map((name) => ({
      name,
      edits: Math.min(...readings.map((each) => distance(each, bareName(name)))),
    }))
    .filter(({ edits }) => edits <= allowed)
    .toSorted((a, b) => a.edits - b.edits)[0]?.name;
}

function stem(name: string): string {
  return name
    .replace(/\.\w+$/, "")
    .normalize()
    .toLowerCase();
}

function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("/")));
}

/** Windows hides extensions, so people type a second one. */
function bareName(name: string): string {
  return name
    .toLowerCase()
    .replace(/^.*\/|(\.\w{3,4})+$/g, "")
    .trim()
    .replace(/[\s_]+/g, "-");
}
