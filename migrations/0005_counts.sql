-- What visitors did, as daily totals. Nothing here tells one visitor from another.
CREATE TABLE counts (
  -- YYYY-MM-DD, in the clinic's time zone.
  day TEXT NOT NULL,
  -- The page's canonical path.
  page TEXT NOT NULL,
  action TEXT NOT NULL CHECK (action IN ('view', 'book', 'call', 'text')),
  -- One of the names in app/features/insights/sources.ts, such as 'direct' or 'instagram'.
  source TEXT NOT NULL,
  -- A treatment's slug, or empty.
  treatment TEXT NOT NULL DEFAULT '',
  total INTEGER NOT NULL,
  PRIMARY KEY (day, page, action, source, treatment)
) WITHOUT ROWID;

-- `counts`, summed by day and by month along one dimension at a time. The desk reads only this, so
-- its cost follows the period shown and not the years stored. The triggers below alone write it.
CREATE TABLE count_rollups (
  unit TEXT NOT NULL CHECK (unit IN ('day', 'month')),
  dimension TEXT NOT NULL CHECK (dimension IN ('site', 'page', 'source', 'treatment')),
  -- YYYY-MM-DD or YYYY-MM.
  date TEXT NOT NULL,
  -- The page, source or treatment. Empty for the whole site.
  name TEXT NOT NULL,
  views INTEGER NOT NULL,
  books INTEGER NOT NULL,
  calls INTEGER NOT NULL,
  texts INTEGER NOT NULL,
  PRIMARY KEY (unit, dimension, date, name)
) WITHOUT ROWID;

-- SQLite has no procedures. Inserting into this empty view stands in for one, which both triggers
-- on `counts` call.
CREATE VIEW roll_up (day, page, action, source, treatment, added) AS
SELECT day, page, action, source, treatment, total FROM counts WHERE 0;

CREATE TRIGGER add_to_rollups INSTEAD OF INSERT ON roll_up
BEGIN
  INSERT INTO count_rollups (unit, dimension, date, name, views, books, calls, texts)
  SELECT unit, dimension, date, name,
    NEW.added * (NEW.action = 'view'), NEW.added * (NEW.action = 'book'),
    NEW.added * (NEW.action = 'call'), NEW.added * (NEW.action = 'text')
  FROM (
    SELECT 'day' AS unit, NEW.day AS date
    UNION ALL SELECT 'month', substr(NEW.day, 1, 7)
  ), (
    SELECT 'site' AS dimension, '' AS name
    UNION ALL SELECT 'page', NEW.page
    UNION ALL SELECT 'source', NEW.source
    UNION ALL SELECT 'treatment', NEW.treatment
  )
  WHERE dimension = 'site' OR name <> ''
  ON CONFLICT DO UPDATE SET
    views = views + excluded.views, books = books + excluded.books,
    calls = calls + excluded.calls, texts = texts + excluded.texts;
END;

CREATE TRIGGER count_inserted AFTER INSERT ON counts
BEGIN
  INSERT INTO roll_up
  VALUES (NEW.day, NEW.page, NEW.action, NEW.source, NEW.treatment, NEW.total);
END;

CREATE TRIGGER count_updated AFTER UPDATE OF total ON counts
BEGIN
  INSERT INTO roll_up
  VALUES (NEW.day, NEW.page, NEW.action, NEW.source, NEW.treatment, NEW.total - OLD.total);
END;

-- The two answers of each finished Treatment Finder. Each is added to its day and to its month.
CREATE TABLE finder_counts (
  unit TEXT NOT NULL CHECK (unit IN ('day', 'month')),
  date TEXT NOT NULL,
  concern TEXT NOT NULL,
  priority TEXT NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (unit, date, concern, priority)
) WITHOUT ROWID;

-- Insights reads the newest real enquiries, however much junk lies between them.
CREATE INDEX real_leads_by_time ON leads (created_at)
  WHERE status <> 'spam' AND burst_id IS NULL;
CREATE INDEX real_questions_by_time ON leads (created_at)
  WHERE status <> 'spam' AND burst_id IS NULL AND kind = 'question';
