-- When the lead first became contacted or booked.
ALTER TABLE leads ADD COLUMN first_reply_at INTEGER;

-- Its place in the inbox, highest first: urgent requests that are still open, then the newest.
-- As one number it is also the cursor for the next page.
ALTER TABLE leads ADD COLUMN inbox_order INTEGER GENERATED ALWAYS AS (
  id + (kind = 'urgent' AND status IN ('new', 'contacted')) * 1000000000000
) VIRTUAL;

CREATE INDEX leads_in_inbox ON leads (status, inbox_order) WHERE burst_id IS NULL OR status <> 'new';
CREATE INDEX leads_held ON leads (burst_id, id) WHERE burst_id IS NOT NULL AND status = 'new';

-- Notes, and who changed what. Rows are only added, so two people never overwrite each other.
CREATE TABLE lead_events (
  id INTEGER PRIMARY KEY,
  lead_id INTEGER NOT NULL REFERENCES leads (id) ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  author TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('note', 'status', 'release')),
  -- The note's text, or the new status.
  value TEXT NOT NULL
);

CREATE INDEX lead_events_by_lead ON lead_events (lead_id, id);

-- The checker's model: its last failure, in the site's own words.
CREATE TABLE model_errors (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  failed_at INTEGER NOT NULL,
  reason TEXT NOT NULL
);

-- The search index, by lead id. Trigrams match any part of a word, an address or a number.
CREATE VIRTUAL TABLE lead_search USING fts5 (
  name, email, phone, details, notes,
  tokenize = 'trigram remove_diacritics 1', columnsize = 0
);

-- What is indexed. The spaces round each value let a query ask for its start or its end.
-- A phone number is reduced to its digits, as in app/features/desk/phone.ts.
CREATE VIEW lead_search_text (id, name, email, phone, details, notes) AS
SELECT
  id,
  ' ' || name || ' ',
  ' ' || trim(email) || ' ',
  ' ' || (
    WITH RECURSIVE scan (position, symbol, digits) AS (
      SELECT 1, '', ''
      UNION ALL
      SELECT
        position + 1,
        CAST(substr(CAST(phone AS BLOB), position, 1) AS TEXT),
        digits || iif(symbol GLOB '[0-9]', symbol, '')
      FROM scan
      WHERE position <= length(CAST(phone AS BLOB)) + 1
        AND NOT (length(digits) >= 7 AND symbol GLOB '[A-Za-z#,]')
    )
    SELECT ltrim(max(digits), '0') FROM scan
  ) || ' ',
  ' ' || coalesce(service, '') || ' ' || message || ' ' || deadline || ' ',
  (
    SELECT ' ' || group_concat(value, ' ') || ' ' FROM lead_events
    WHERE lead_id = leads.id AND lead_events.kind = 'note'
  )
FROM leads;

INSERT INTO lead_search (rowid, name, email, phone, details, notes) SELECT * FROM lead_search_text;

-- Triggers keep the index true whatever writes to `leads`, an earlier release included.
CREATE TRIGGER index_new_lead AFTER INSERT ON leads
BEGIN
  INSERT INTO lead_search (rowid, name, email, phone, details, notes)
  SELECT * FROM lead_search_text WHERE id = NEW.id;
END;

CREATE TRIGGER index_changed_lead
AFTER UPDATE OF name, email, phone, deadline, message, service ON leads
BEGIN
  DELETE FROM lead_search WHERE rowid = NEW.id;
  INSERT INTO lead_search (rowid, name, email, phone, details, notes)
  SELECT * FROM lead_search_text WHERE id = NEW.id;
END;

CREATE TRIGGER unindex_deleted_lead AFTER DELETE ON leads
BEGIN
  DELETE FROM lead_search WHERE rowid = OLD.id;
END;

CREATE TRIGGER index_new_note AFTER INSERT ON lead_events WHEN NEW.kind = 'note'
BEGIN
  UPDATE lead_search SET notes = (SELECT notes FROM lead_search_text WHERE id = NEW.lead_id)
  WHERE rowid = NEW.lead_id;
END;

CREATE TRIGGER unindex_deleted_note AFTER DELETE ON lead_events WHEN OLD.kind = 'note'
BEGIN
  UPDATE lead_search SET notes = (SELECT notes FROM lead_search_text WHERE id = OLD.lead_id)
  WHERE rowid = OLD.lead_id;
END;
