-- Runs on MySQL, MariaDB and H2. Times are milliseconds since 1970. Names that people choose are keyed as binary,
-- because the default collations ignore case and trailing spaces.

CREATE TABLE tokens (
  name VARCHAR(100) NOT NULL PRIMARY KEY,
  hash CHAR(64) NOT NULL UNIQUE
) DEFAULT CHARSET = utf8mb4;

-- version: the last one given out. routes: the version at which the set of URLs last changed. pages: how many exist.
CREATE TABLE counters (
  name VARCHAR(20) NOT NULL PRIMARY KEY,
  reading BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;
INSERT INTO counters (name, reading) VALUES ('version', 0), ('routes', 0), ('pages', 0);

CREATE TABLE templates (
  name VARBINARY(255) NOT NULL PRIMARY KEY,
  revision INT NOT NULL
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE template_revisions (
  name VARBINARY(255) NOT NULL,
  revision INT NOT NULL,
  source LONGTEXT NOT NULL,
  saved_by VARCHAR(100) NOT NULL,
  saved_at BIGINT NOT NULL,
  PRIMARY KEY (name, revision)
) DEFAULT CHARSET = utf8mb4;

-- Never changed or deleted: any release may refer to one.
CREATE TABLE asset_files (
  hash CHAR(32) NOT NULL PRIMARY KEY,
  media_type VARCHAR(255) NOT NULL,
  size INT NOT NULL
) DEFAULT CHARSET = utf8mb4;

-- A file's bytes in pieces, each well within the server's largest packet.
CREATE TABLE asset_pieces (
  hash CHAR(32) NOT NULL,
  piece INT NOT NULL,
  bytes LONGBLOB NOT NULL,
  PRIMARY KEY (hash, piece)
) DEFAULT CHARSET = utf8mb4;

-- The file that was last uploaded under each path.
CREATE TABLE assets (
  path VARBINARY(1024) NOT NULL PRIMARY KEY,
  hash CHAR(32) NOT NULL,
  saved_by VARCHAR(100) NOT NULL,
  saved_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE pages (
  -- A hash of the URL, which is too long for an index.
  id CHAR(32) NOT NULL PRIMARY KEY,
  url VARBINARY(4200) NOT NULL,
  -- Equal for patterns that would answer the same requests. Null for a literal URL.
  shape CHAR(32),
  -- The version of the live release. Null while the page is new or offline.
  live BIGINT,
  -- Snapshots.
  predeploy BIGINT,
  gray BIGINT,
  -- The oldest release that the store holds.
  held_from BIGINT NOT NULL DEFAULT 0,
  -- At most how many bytes the store holds, by which batches are sized. Zero until the first publish.
  weight BIGINT NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX pages_by_shape ON pages (shape);

CREATE TABLE drafts (
  page_id CHAR(32) NOT NULL PRIMARY KEY,
  template VARBINARY(255) NOT NULL,
  data LONGTEXT NOT NULL,
  tag CHAR(32) NOT NULL,
  saved_by VARCHAR(100) NOT NULL,
  saved_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;

-- Never changed or deleted.
CREATE TABLE snapshots (
  id BIGINT NOT NULL PRIMARY KEY,
  template VARBINARY(255) NOT NULL,
  -- Of the draft that was frozen.
  draft_tag CHAR(32) NOT NULL,
  size INT NOT NULL,
  content LONGTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4;

-- One act of releasing, of one page or many. Its id is also the version of each.
CREATE TABLE releases (
  id BIGINT NOT NULL PRIMARY KEY,
  published_by VARCHAR(100) NOT NULL,
  published_at BIGINT NOT NULL,
  note TEXT
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE release_pages (
  page_id CHAR(32) NOT NULL,
  release_id BIGINT NOT NULL,
  snapshot_id BIGINT NOT NULL,
  -- The release that was live before. Null if the page was new or offline.
  replaced BIGINT,
  PRIMARY KEY (page_id, release_id)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX release_pages_by_release ON release_pages (release_id);

-- Every change to a page's channels.
CREATE TABLE page_events (
  page_id CHAR(32) NOT NULL,
  version BIGINT NOT NULL,
  channel VARCHAR(20) NOT NULL,
  -- Null where the channel was emptied.
  snapshot_id BIGINT,
  made_by VARCHAR(100) NOT NULL,
  made_at BIGINT NOT NULL,
  note TEXT,
  PRIMARY KEY (page_id, version)
) DEFAULT CHARSET = utf8mb4;

-- Keys of the store that are behind SQL.
CREATE TABLE page_outbox (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  stage VARCHAR(10) NOT NULL,
  store_key VARBINARY(4300) NOT NULL,
  weight BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX page_outbox_by_stage ON page_outbox (stage, id);
