-- A lead is any enquiry. Rows from before this migration are all urgent requests.
ALTER TABLE leads ADD COLUMN kind TEXT NOT NULL DEFAULT 'urgent'
  CHECK (kind IN ('urgent', 'message', 'waitlist', 'question'));
ALTER TABLE leads ADD COLUMN message TEXT NOT NULL DEFAULT '';
-- The treatment that it is about, by its slug.
ALTER TABLE leads ADD COLUMN service TEXT;

-- What staff have done with it.
ALTER TABLE leads ADD COLUMN status TEXT NOT NULL DEFAULT 'new'
  CHECK (status IN ('new', 'contacted', 'booked', 'closed', 'spam'));
-- When staff first opened or changed it.
ALTER TABLE leads ADD COLUMN seen_at INTEGER;

-- When its e-mail alert went out. `delivered_at` is the same for the form service.
ALTER TABLE leads ADD COLUMN alerted_at INTEGER;

-- Leads that came in a rush from one person or network, held together for staff to judge.
CREATE TABLE bursts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  -- 'honeypot' gathers the forms whose hidden field was filled in, whoever sent them.
  reason TEXT NOT NULL DEFAULT 'burst' CHECK (reason IN ('burst', 'honeypot')),
  -- The group's one notice goes through each channel as a lead does, so these mirror `leads`.
  delivered_at INTEGER,
  attempts INTEGER NOT NULL DEFAULT 0,
  next_attempt_at INTEGER NOT NULL DEFAULT 0,
  claimed_until INTEGER NOT NULL DEFAULT 0,
  last_error TEXT,
  alerted_at INTEGER,
  alert_attempts INTEGER NOT NULL DEFAULT 0,
  alert_next_attempt_at INTEGER NOT NULL DEFAULT 0,
  alert_claimed_until INTEGER NOT NULL DEFAULT 0,
  alert_last_error TEXT
);
CREATE INDEX bursts_by_time ON bursts (created_at);
-- Set while the lead is held. Clearing it releases the lead to be delivered like any other.
ALTER TABLE leads ADD COLUMN burst_id INTEGER REFERENCES bursts (id);
-- The visitor was told that it did not go through. Sending it again replaces this copy.
ALTER TABLE leads ADD COLUMN was_refused INTEGER NOT NULL DEFAULT 0;

-- The alert is retried as the forward is, in columns of its own. The reminder reuses them.
ALTER TABLE leads ADD COLUMN alert_attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leads ADD COLUMN alert_next_attempt_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leads ADD COLUMN alert_claimed_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE leads ADD COLUMN alert_last_error TEXT;
ALTER TABLE leads ADD COLUMN reminded_at INTEGER;
-- 0 for a lead from before there were alerts, which gets no e-mail of its own.
ALTER TABLE leads ADD COLUMN wants_alert INTEGER NOT NULL DEFAULT 0;

-- Who sent each lead of the last hour, in the forms that bursts are recognised by.
CREATE TABLE recent_senders (
  lead_id INTEGER PRIMARY KEY REFERENCES leads (id) ON DELETE CASCADE,
  created_at INTEGER NOT NULL,
  email TEXT NOT NULL,
  phone TEXT NOT NULL,
  -- 16 bits of a hash, which is too few to give the address back.
  network INTEGER
);
CREATE INDEX recent_senders_by_email ON recent_senders (email);
CREATE INDEX recent_senders_by_phone ON recent_senders (phone);
CREATE INDEX recent_senders_by_network ON recent_senders (network);

-- The latest success and failure of each way of reaching the clinic: 'email' and 'form'.
CREATE TABLE channel_results (
  channel TEXT PRIMARY KEY,
  succeeded_at INTEGER,
  failed_at INTEGER,
  error TEXT
);

-- The cron run looks for work every minute. Each of these holds only the rows that it may find.
DROP INDEX leads_by_delivery;
CREATE INDEX leads_to_forward ON leads (created_at)
  WHERE delivered_at IS NULL AND burst_id IS NULL AND status NOT IN ('closed', 'spam');
CREATE INDEX leads_to_alert ON leads (created_at)
  WHERE alerted_at IS NULL AND burst_id IS NULL AND status = 'new';
CREATE INDEX leads_unnoticed ON leads (created_at)
  WHERE alerted_at IS NULL AND burst_id IS NULL AND status = 'new'
    AND delivered_at IS NULL AND seen_at IS NULL;
CREATE INDEX leads_to_remind ON leads (created_at)
  WHERE reminded_at IS NULL AND seen_at IS NULL AND status = 'new' AND kind = 'urgent';
CREATE INDEX leads_only_forwarded ON leads (delivered_at)
  WHERE seen_at IS NULL AND status = 'new' AND kind <> 'waitlist';
CREATE INDEX leads_finished ON leads (status, created_at)
  WHERE status IN ('booked', 'closed', 'spam');
CREATE INDEX leads_by_burst ON leads (burst_id) WHERE burst_id IS NOT NULL;
CREATE INDEX leads_refused ON leads (created_at) WHERE was_refused = 1;
