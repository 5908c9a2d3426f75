CREATE TABLE redirects (
  -- That of a page at the source.
  id CHAR(32) NOT NULL PRIMARY KEY,
  source VARBINARY(4200) NOT NULL,
  target_id CHAR(32) NOT NULL,
  target VARBINARY(4200) NOT NULL,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX redirects_by_target ON redirects (target_id);

CREATE TABLE sites (
  name VARCHAR(64) NOT NULL PRIMARY KEY,
  -- Where it begins. Null once it is deleted: its history stays.
  url VARBINARY(4200),
  revision INT NOT NULL
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE site_revisions (
  name VARCHAR(64) NOT NULL,
  revision INT NOT NULL,
  content LONGTEXT NOT NULL,
  saved_by VARCHAR(100) NOT NULL,
  saved_at BIGINT NOT NULL,
  note TEXT,
  PRIMARY KEY (name, revision)
) DEFAULT CHARSET = utf8mb4;

-- One republishing of the live pages that use a template.
CREATE TABLE batches (
  id BIGINT NOT NULL PRIMARY KEY,
  template VARBINARY(255) NOT NULL,
  -- Names the templates and assets as they were when it was ordered.
  tag CHAR(32) NOT NULL,
  state VARCHAR(20) NOT NULL,
  total INT NOT NULL,
  release_id BIGINT,
  problem TEXT,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL,
  note TEXT
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE batch_pages (
  batch_id BIGINT NOT NULL,
  page_id CHAR(32) NOT NULL,
  -- The release whose data it took.
  base BIGINT NOT NULL,
  snapshot_id BIGINT,
  outcome VARCHAR(20) NOT NULL,
  reason TEXT,
  PRIMARY KEY (batch_id, page_id)
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE campaigns (
  id BIGINT NOT NULL PRIMARY KEY,
  name VARCHAR(200) NOT NULL,
  zone VARCHAR(64) NOT NULL,
  starts_at BIGINT NOT NULL,
  ends_at BIGINT,
  state VARCHAR(20) NOT NULL,
  -- Its next start or end. Null when nothing more is to happen.
  due_at BIGINT,
  -- The releases with which it started and ended.
  started BIGINT,
  ended BIGINT,
  -- Why what is due has not happened yet.
  problem TEXT,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX campaigns_by_due ON campaigns (due_at);

CREATE TABLE campaign_pages (
  campaign_id BIGINT NOT NULL,
  page_id CHAR(32) NOT NULL,
  snapshot_id BIGINT NOT NULL,
  -- The snapshot that its end brings back. Null before the start, and for a page that was offline.
  restores BIGINT,
  outcome VARCHAR(20),
  PRIMARY KEY (campaign_id, page_id)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX campaign_pages_by_page ON campaign_pages (page_id);

-- The columns are db-scheduler's. Its times are in UTC.
CREATE TABLE cms_jobs (
  task_name VARCHAR(100) NOT NULL,
  task_instance VARCHAR(100) NOT NULL,
  task_data BLOB,
  execution_time DATETIME(6) NOT NULL,
  picked BOOLEAN NOT NULL,
  picked_by VARCHAR(50),
  last_success DATETIME(6),
  last_failure DATETIME(6),
  consecutive_failures INT,
  last_heartbeat DATETIME(6),
  version BIGINT NOT NULL,
  priority SMALLINT,
  PRIMARY KEY (task_name, task_instance)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX cms_jobs_by_time ON cms_jobs (execution_time);
