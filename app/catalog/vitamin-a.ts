/** Such a product carries the pregnancy caution without being listed for it. */
export function isNamedForVitaminA(name: string): boolean {
  return /\bvitamin a\b|\bretin/i.test(name);
}
