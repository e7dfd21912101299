import type { CmsConfig, Collection, CollectionFile, Field } from "@sveltia/cms";
import { editorPaths } from "#app/catalog/paths.ts";
import { apiRootOf, BRANCH, type Connection } from "#app/features/editor/connection.ts";
import { toFields } from "./forms/fields.ts";
import { type Form, JOBS, OTHER_FORMS } from "./forms/forms.ts";
import { shapeOf } from "./forms/shape.ts";
import { PICTURES, rootShape } from "./forms/values.ts";
import { CONTENT } from "./git/repository.ts";
import { PREVIEWS } from "./previews/previews.tsx";

/** Half as wide again as the widest picture that the site shows. */
const WIDEST_PHOTO = 2400;

function describe({
  name,
  label,
  icon,
  schema,
}: Form): Pick<CollectionFile, "name" | "label" | "icon" | "fields" | "format" | "editor"> {
  const fields: Field[] = schema
    ? toFields(name, rootShape(shapeOf(schema)))
    : [{ name: "text", label, widget: name, required: false }];
  return {
    name,
    label,
    icon,
    fields,
    format: `form-${name}`,
    editor: { preview: name in PREVIEWS },
  };
}

function toFile(form: Form): CollectionFile {
  return { ...describe(form), file: CONTENT + form.file };
}

function toCollection(form: Form): Collection {
  const isFaqs = form.name === "faqs";
  return {
    ...describe(form),
    folder: CONTENT + form.file.slice(0, -1),
    extension: "yaml",
    ...(isFaqs
      ? {
          label_singular: "Topic",
          summary: "{{fields.items.0.category}} ({{slug}})",
          slug: { template: "{{fields.items.0.category}}", editable: false },
        }
      : {
          label_singular: "Treatment",
          identifier_field: "name",
          slug: { template: "{{name}}", editable: false },
        }),
    // A treatment is hidden instead, which keeps its address and its warnings.
    delete: false,
    create: true,
    duplicate: false,
    thumbnail: false,
  };
}

export function createConfig(connection: Connection): CmsConfig {
  const { host, hostUrl, repository, hasSignIn } = connection;
  const isFolder = ({ file }: Form): boolean => file.endsWith("/");
  return {
    load_config_file: false,
    app_title: "Edit the site",
    backend: {
      name: host,
      repo: repository,
      branch: BRANCH,
      api_root: apiRootOf(connection),
      base_url: host === "github" ? location.origin : hostUrl,
      ...(hasSignIn && { auth_endpoint: editorPaths.signIn }),
      auth_methods: hasSignIn ? ["oauth"] : ["token"],
      commit_messages: { create: "Add {{collection}}: {{slug}}", update: "Change {{path}}" },
    },
    media_folder: PICTURES,
    public_folder: PICTURES,
    media_libraries: {
      stock_assets: false,
      all: {
        slugify_filename: true,
        transformations: {
          raster_image: { format: "webp", quality: 90, width: WIDEST_PHOTO, height: WIDEST_PHOTO },
        },
      },
    },
    slug: { encoding: "ascii", clean_accents: true },
    collections: [
      ...JOBS.filter(isFolder).map(toCollection),
      {
        name: "other",
        label: "Everything else",
        icon: "more_horiz",
        files: OTHER_FORMS.map(toFile),
      },
    ],
    singletons: JOBS.filter((form) => !isFolder(form)).map(toFile),
  };
}
