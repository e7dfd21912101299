export function action(): Response {
  return new Response(null, { status: 204 });
}
