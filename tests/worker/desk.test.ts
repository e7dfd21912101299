import * as fc from "fast-check";
import Papa from "papaparse";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { phoneDigits } from "#app/features/desk/phone.ts";
import { sampleLeads } from "#scripts/bench/desk/sample-data.ts";
import { addLead, type Desk, STAFF, startDesk } from "../support/desk.ts";
import { startFormServer } from "../support/form-server.ts";
import { startModelServer } from "../support/model-server.ts";

const NURSE = "nurse@example.com";

let desk: Desk;
let form: Awaited<ReturnType<typeof startFormServer>>;
let model: Awaited<ReturnType<typeof startModelServer>>;
beforeAll(async () => {
  [form, model] = await Promise.all([startFormServer(), startModelServer()]);
  desk = await startDesk({ ...model.settings, LEAD_FORM_URL: form.url });
});
beforeEach(async () => {
  form.reset();
  await desk.site.sql("DELETE FROM leads");
});
afterAll(async () => {
  form.close();
  model.close();
  await desk.close();
});

const add = (fields = {}) => addLead(desk, fields);
const idsIn = (page: string) =>
  [...page.matchAll(/href="\/desk\/leads\/(\d+)"/g)].map(([, id]) => Number(id));
const listed = async (path: string) => idsIn(await desk.text(path));
const search = (q: string) => listed(`/desk/leads?${new URLSearchParams({ q })}`);
const row = async (id: number) => (await desk.site.sql(`SELECT * FROM leads WHERE id = ${id}`))[0];
const events = () => desk.site.sql("SELECT author, kind, value FROM lead_events ORDER BY id");
const edit = (id: number, fields: Record<string, string>, email?: string) =>
  desk.submit(`/desk/leads/${id}`, { from: "new", ...fields }, email);

/** Renames a table for one test, which makes its queries fail. */
async function breakTable(table: string) {
  await desk.site.sql(`ALTER TABLE ${table} RENAME TO broken`);
  onTestFinished(() => desk.site.sql(`ALTER TABLE broken RENAME TO ${table}`));
}

describe("the inbox", () => {
  test("puts open urgent requests first, then the newest, each under its own status", async () => {
    const [urgent, older, newer] = [await add({ kind: "urgent" }), await add(), await add()];
    const closed = [
      await add({ kind: "urgent", status: "closed" }),
      await add({ status: "closed" }),
    ];
    expect(await listed("/desk")).toEqual([urgent, newer, older]);
    expect(await listed("/desk/leads?status=closed")).toEqual(closed.toReversed());
    expect(await listed("/desk/leads?status=nonsense&before=x")).toEqual([urgent, newer, older]);
  });

  test.each([
    ["status=new", "status = 'new' AND burst_id IS NULL"],
    ["q=would", "1"],
  ])("pages through %s, missing and repeating nothing", async (query, where) => {
    for (const statement of sampleLeads(1, 90, 7)) await desk.site.sql(statement);
    const seen: number[] = [];
    for (let next: string | undefined = query; next;) {
      const page = await desk.text(`/desk/leads?${next}`);
      seen.push(...idsIn(page));
      next = /href="\?([^"]+)"/.exec(page)?.[1]?.replaceAll("&amp;", "&");
    }
    const stored = await desk.site.sql(`SELECT id FROM leads WHERE ${where} ORDER BY id`);
    expect(stored.length).toBeGreaterThan(20);
    expect(seen.toSorted((a, b) => a - b).map((id) => ({ id }))).toEqual(stored);
  });

  test("finds part of a name, an address, a number, a message or a note", async () => {
    await add({ name: "Other", email: "o@example.org", phone: "4155559999" });
    const id = await add({
      name: "José Li",
      phone: "(925) 555-0142",
      message: "100% sure_thing",
      status: "spam",
    });
    await edit(id, { note: "Prefers mornings" });
    for (const q of [
      "jose",
      "JOSÉ",
      "li",
      "Li jos",
      "jane@",
      "0142",
      "+1 925.555.0142",
      "100%",
      "e_th",
      "morning",
    ])
      expect(await search(q), q).toEqual([id]);
    for (const q of ["j", "%%%", "jose other", "jose OR other", "name:jose", '"', "jos*"])
      expect(await search(q), q).toEqual([]);
  });

  test("takes any text as a search", async () => {
    const symbols = fc.constantFrom(
      ...Array.from("\"'()*:^-+ \0\u001b\u0301😀aN1"),
      "NEAR",
      " OR ",
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: symbols, maxLength: 120 }), async (q) => {
        const query = new URLSearchParams({ q, email: q, phone: q });
        expect((await desk.get(`/desk/leads?${query}`)).status).toBe(200);
        expect((await desk.get(`/desk/erase?${query}`)).status).toBe(200);
      }),
      { numRuns: 25 },
    );
  });

  test("a visitor's text stays text in the page, its links and the CSV", async () => {
    const id = await add({
      name: "=1+1<img src=x>\u202e\u001b[2J",
      email: "a?bcc=b&body=c@example.com",
      phone: "9255550100,,*21#",
      message: "\t@SUM(1)\r\n</script><script>alert(1)</script>",
    });
    for (const path of ["/desk/leads", `/desk/leads/${id}`, `/desk/erase?lead=${id}`]) {
      const page = await desk.text(path);
      expect(page).toContain("=1+1&lt;img src=x&gt;");
      for (const raw of ["<img", "<script>alert", "\u202e", "\u001b"])
        expect(page).not.toContain(raw);
    }
    expect(
      (await desk.text(`/desk/leads/${id}`)).match(/(?<=href=")(tel|sms|mailto):[^"]*/g),
    ).toEqual([
      "tel:+19255550100",
      "sms:+19255550100",
      "mailto:a%3Fbcc%3Db%26body%3Dc@example.com",
    ]);
    const [cells] = Papa.parse(await desk.text("/desk/leads.csv"), { header: true }).data;
    expect(cells).toMatchObject({
      Name: "'=1+1<img src=x>  [2J",
      Message: expect.stringMatching(/^'@SUM\(1\) +</),
    });
  });

  test("the CSV holds every lead, past one batch, with its notes", async () => {
    for (const statement of sampleLeads(1, 1001, 7)) await desk.site.sql(statement);
    const csv = Papa.parse<Record<string, string>>(await desk.text("/desk/leads.csv"), {
      header: true,
      skipEmptyLines: true,
    });
    expect(csv.data.map(({ Id }) => Number(Id))).toEqual(
      Array.from({ length: 1001 }, (_, i) => 1001 - i),
    );
    expect(csv.data.at(-4)).toMatchObject({
      Status: "contacted",
      Notes: `${STAFF}: Left a voicemail.`,
    });
  });
});

describe("one lead", () => {
  test("is seen when first opened or changed, and replied to when first contacted or booked", async () => {
    const [opened, changed] = [await add(), await add()];
    await desk.get("/desk/leads");
    expect(await row(opened)).toMatchObject({ seen_at: null });
    await desk.get(`/desk/leads/${opened}`);
    const { seen_at } = await row(opened);
    expect(seen_at).toBeGreaterThan(0);

    await edit(changed, { to: "closed" });
    expect(await row(changed)).toMatchObject({ seen_at: expect.any(Number), first_reply_at: null });

    await edit(opened, { to: "contacted" });
    const { first_reply_at } = await row(opened);
    expect(first_reply_at).toBeGreaterThan(0);
    await edit(opened, { from: "contacted", to: "booked" });
    expect(await row(opened)).toMatchObject({ status: "booked", seen_at, first_reply_at });
  });

  test("two people editing at once keep both notes, and the second is told of the first's change", async () => {
    const id = await add();
    const answers = await Promise.all([
      edit(id, { to: "booked", note: "Booked for Friday" }),
      edit(id, { to: "closed", note: "No answer" }, NURSE),
    ]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([303, 409]));

    const { status } = await row(id);
    const winner = status === "booked" ? STAFF : NURSE;
    const page = await answers.find((answer) => answer.status === 409)?.text();
    expect(page).toContain(`${winner} marked this lead ${status}`);
    expect(await events()).toHaveLength(3);
    expect(await events()).toEqual(
      expect.arrayContaining([
        { author: STAFF, kind: "note", value: "Booked for Friday" },
        { author: NURSE, kind: "note", value: "No answer" },
        { author: winner, kind: "status", value: status },
      ]),
    );
  });

  test("a double tap is saved once, and a note from a stale page changes no status", async () => {
    const id = await add();
    const tap = () => edit(id, { to: "contacted", note: "Rang" });
    expect((await Promise.all([tap(), tap()])).map(({ status }) => status)).toEqual([303, 303]);
    expect(await events()).toHaveLength(2);
    expect((await edit(id, { note: "Rang again" })).status).toBe(303);
    expect(await row(id)).toMatchObject({ status: "contacted" });
  });

  test("a note that cannot be saved is handed back", async () => {
    const id = await add();
    async function expectBack(lead: number, note: string, status: number) {
      const response = await edit(lead, { note, to: "booked" });
      expect([response.status >= status, await response.text()]).toEqual([
        true,
        expect.stringContaining(`${note}</textarea>`),
      ]);
    }
    await expectBack(id, "x".repeat(2001), 400);
    await expectBack(id + 1, "For a deleted lead", 404);
    await breakTable("lead_events");
    await expectBack(id, "While the database is down", 500);
    expect(await row(id)).toMatchObject({ status: "new" });
    expect(desk.site.logs()).not.toContain("While the database");
  });

  test("a form or an id that makes no sense changes nothing", async () => {
    const id = await add();
    expect((await edit(id, { to: "deleted" })).status).toBe(400);
    expect((await edit(id, { note: "  " })).status).toBe(400);
    expect((await edit(id, { note: "x".repeat(300_000) })).status).toBe(413);
    for (const bad of ["abc", "1e3", "-1", "9".repeat(30)])
      expect((await desk.get(`/desk/leads/${bad}`)).status).toBe(404);
    expect(await events()).toEqual([]);
  });
});

describe("a held burst", () => {
  const hold = (name: string) => add({ name, burst_id: 7 });

  test("is one group, whose leads are released or marked as spam one by one", async () => {
    const [real, junk, left] = [await hold("Real"), await hold("Junk"), await hold("Left")];
    const inbox = await desk.text("/desk/leads");
    expect([idsIn(inbox), inbox.match(/\d+ held leads?/g)]).toEqual([[], ["3 held leads"]]);

    await desk.submit("/desk/held/7", { judgement: "release", lead: String(real) });
    await desk.submit("/desk/held/7", { judgement: "spam", lead: String(junk) });
    expect(await listed("/desk/leads")).toEqual([real]);
    expect(await listed("/desk/leads?status=spam")).toEqual([junk]);
    expect(await listed("/desk/held/7")).toEqual([left]);

    await desk.site.runCron(Date.now());
    expect(
      form.accepted.map(({ name }) => name).filter((name) => /Real|Junk|Left/.test(name ?? "")),
    ).toEqual(["Real"]);

    await edit(junk, { from: "spam", to: "new" });
    await edit(left, { to: "release" });
    expect(await listed("/desk/leads")).toEqual([left, junk, real]);
  });

  test.each([
    ["spam", "?status=spam"],
    ["release", ""],
  ])(
    "%s for the whole group spares a lead that came after the page was opened",
    async (judgement, query) => {
      const shown = [await hold("One"), await hold("Two")];
      const through =
        /name="through" value="(\d+)"/.exec(await desk.text("/desk/held/7"))?.[1] ?? "";
      const later = await hold("Later");
      await desk.submit("/desk/held/7", { judgement, through });
      expect(await listed(`/desk/leads${query}`)).toEqual(shown.toReversed());
      expect(await listed("/desk/held/7")).toEqual([later]);
      expect(await events()).toHaveLength(2);
    },
  );
});

describe("deleting a person", () => {
  const ticked = async (path: string) =>
    [...(await desk.text(path)).matchAll(/<input[^>]* checked=""[^>]*value="(\d+)"/g)].map(
      ([, id]) => Number(id),
    );

  test("finds their address and number however either was typed, and nobody else's", async () => {
    const theirs = [await add({ email: "Jane@Example.COM", phone: "" })];
    for (const phone of [
      "+1 (925) 555-0100",
      "925.555.0100 x12",
      "0019255550100",
      "555\u20130100",
      "cell 9255550100",
    ])
      theirs.push(await add({ email: `${theirs.length}@example.org`, phone }));
    await add({ email: "maryjane@example.com", phone: "415 555 0100" });
    await add({
      email: "jane@example.com.au",
      phone: "",
      message: "Ask jane@example.com 9255550100",
    });
    const query = new URLSearchParams({ email: " JANE@example.com ", phone: "1-925-555-0100" });
    expect(await ticked(`/desk/erase?${query}`)).toEqual(theirs.toReversed());
  });

  test("the index reads a number as the code does", async () => {
    const typed = fc.string({
      unit: fc.constantFrom(...Array.from("00123456789 -+(x#,é\0")),
      maxLength: 20,
      size: "max",
    });
    for (const phone of await fc.sample(typed, 30)) {
      const [indexed] = await desk.site.sql(
        `SELECT phone FROM lead_search WHERE rowid = ${await add({ phone })}`,
      );
      expect(indexed.phone, phone).toBe(` ${phoneDigits(phone).replace(/^0+/, "")} `);
    }
  });

  test("deletes only what was shown and ticked, and leaves no trace of it", async () => {
    const own = await add({ name: "Zqxj", email: "zqx@example.com" });
    const [relative, stranger] = [await add(), await add({ email: "s@example.org", phone: "" })];
    await edit(own, { note: "Wvkp", to: "booked" });
    const path = "/desk/erase?email=zqx@example.com";
    expect([await listed(path), await ticked(path)]).toEqual([[own, relative], [own]]);

    const traces = () =>
      desk.site
        .sql(`SELECT 1 FROM lead_search_data WHERE instr(block, CAST('qx' AS BLOB)) OR instr(block, CAST('vkp' AS BLOB))
        UNION ALL SELECT 1 FROM lead_search WHERE rowid = ${own} UNION ALL SELECT 1 FROM lead_events`);
    expect((await traces()).length).toBeGreaterThan(3);
    const response = await desk.submit(
      path,
      [own, stranger].map((id) => ["confirm", String(id)]),
    );
    expect(await response.text()).toContain("Deleted 1 lead");
    expect(await listed("/desk/leads")).toEqual([stranger, relative]);
    expect(await traces()).toEqual([]);
  });

  test("a lead that expires is purged from the index's pages that night", async () => {
    await add({ name: "Zqxj", status: "spam", created_at: 0 });
    const pages = () =>
      desk.site.sql("SELECT 1 FROM lead_search_data WHERE instr(block, CAST('qx' AS BLOB))");
    expect(await pages()).not.toEqual([]);
    await desk.site.runCron(new Date().setUTCHours(9, 0));
    expect(await pages()).toEqual([]);
  });

  test("a lead with no contact details can be deleted, and matches no other", async () => {
    const [id] = [await add({ email: "", phone: "" }), await add({ email: "", phone: "" })];
    expect(await listed(`/desk/erase?lead=${id}&email=&phone=`)).toEqual([id]);
  });

  test("details that are blanked, and notes that are deleted, leave the index", async () => {
    const id = await add();
    await edit(id, { note: "mornings" });
    await desk.site.sql("UPDATE leads SET name = '', email = '', phone = ''");
    await desk.site.sql("DELETE FROM lead_events");
    for (const q of ["jane", "0100", "mornings"]) expect(await search(q)).toEqual([]);
  });
});

describe("Status", () => {
  test("sends a test through a channel, and says how it went", async () => {
    const send = async (channel: string) => (await desk.submit("/desk/status", { channel })).text();
    expect(await send("form")).toMatch(/the test was sent.*Working/s);
    expect(form.accepted).toHaveLength(1);
    form.answer = () => 500;
    expect(await send("form")).toMatch(/the test failed.*500.*Failing/s);
    expect(await send("email")).toContain("not set up");
    expect((await desk.submit("/desk/status", { channel: "fax" })).status).toBe(400);
  });

  test("shows the model's last error, and nothing of what was checked", async () => {
    model.fault = 401;
    await desk.site.post("/api/analyze-product", { productName: "Secret Balm" });
    const page = await desk.text("/desk/status");
    expect(page).toMatch(/status 401.*refused the key/s);
    expect(page + JSON.stringify(await desk.site.sql("SELECT * FROM model_errors"))).not.toMatch(
      /Secret|test-key/i,
    );
  });

  test("still opens when the database cannot be read", async () => {
    await breakTable("channel_results");
    expect(await desk.text("/desk/status")).toMatch(/database cannot be read.*Live commit/s);
  });
});
