-- What each record can be found by. A search reads these short rows, and not the records.
CREATE TABLE catalog_words (
  kind VARBINARY(255) NOT NULL,
  id VARBINARY(1020) NOT NULL,
  words VARCHAR(8000) NOT NULL,
  PRIMARY KEY (kind, id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Column mappings, as JSON. The fingerprint is a digest of the columns' names.
CREATE TABLE catalog_mappings (
  name VARCHAR(160) NOT NULL PRIMARY KEY,
  fingerprint CHAR(32) NOT NULL,
  mapping LONGTEXT NOT NULL,
  saved_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
