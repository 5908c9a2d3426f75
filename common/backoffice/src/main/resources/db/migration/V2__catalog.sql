-- Ids are binary, so that case and trailing spaces count. A deleted record keeps its row, with no body.
CREATE TABLE catalog_records (
  kind VARBINARY(255) NOT NULL,
  id VARBINARY(1020) NOT NULL,
  body LONGTEXT,
  PRIMARY KEY (kind, id)
) DEFAULT CHARSET = utf8mb4;

-- A row is a JSON array of change messages that Kafka has not acknowledged yet.
CREATE TABLE catalog_outbox (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  lane VARCHAR(16) NOT NULL,
  changes LONGTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4;

CREATE INDEX catalog_outbox_by_lane ON catalog_outbox (lane, id);
