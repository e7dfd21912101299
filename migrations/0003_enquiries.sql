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
  created_at INTEGER NOT NULL
);
-- Set while the lead is held. Clearing it releases the lead to be delivered like any other.
ALTER TABLE leads ADD COLUMN burst_id INTEGER REFERENCES bursts (id);
