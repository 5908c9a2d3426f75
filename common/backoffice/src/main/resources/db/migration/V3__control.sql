-- The revision of the set of rules. Its row is also the lock that puts all changes in one order.
INSERT INTO counters (name, reading) VALUES ('rules', 0);

CREATE TABLE rules (
  kind VARCHAR(20) NOT NULL,
  -- A hash of what the rule is about. For a page, that is its id.
  target_id CHAR(32) NOT NULL,
  content TEXT NOT NULL,
  revision BIGINT NOT NULL,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL,
  reason TEXT,
  PRIMARY KEY (kind, target_id)
) DEFAULT CHARSET = utf8mb4;

-- Never changed or deleted. Every revision has at least one row, and copies of control catch up from them.
CREATE TABLE rule_changes (
  revision BIGINT NOT NULL,
  kind VARCHAR(20) NOT NULL,
  target_id CHAR(32) NOT NULL,
  action VARCHAR(20) NOT NULL,
  -- The rule as it was set, or as it stood when it was removed.
  content TEXT NOT NULL,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL,
  reason TEXT,
  PRIMARY KEY (revision, kind, target_id)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX rule_changes_by_target ON rule_changes (target_id, revision);

-- How copies of control find each other.
CREATE TABLE control_copies (
  address VARCHAR(255) NOT NULL PRIMARY KEY,
  seen_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;

-- How far each webhook has been told of the two histories. Both are numbered in the order of their commits.
CREATE TABLE webhooks (
  name VARBINARY(100) NOT NULL PRIMARY KEY,
  revision BIGINT NOT NULL,
  version BIGINT NOT NULL,
  -- No copy of control sends before this: one is sending, or the next try is not due.
  busy_until BIGINT NOT NULL DEFAULT 0,
  failures INT NOT NULL DEFAULT 0,
  last_error TEXT
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX page_events_by_version ON page_events (version);
