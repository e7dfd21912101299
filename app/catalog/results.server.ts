export { default as results } from "#app/generated/results.ts";
