export { default as menuExtras } from "#app/generated/menu-extras.ts";
