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
