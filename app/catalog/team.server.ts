export { default as team } from "#app/generated/team.ts";
