export { default as policies } from "#app/generated/policies.ts";
