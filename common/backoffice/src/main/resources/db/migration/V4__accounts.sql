-- Roles are their labels, with commas between. Names are stored in lower case, and the collation may take two that
-- differ only by an accent for one: nobody should have to tell such names apart.

-- Locked by each change to accounts or tokens.
INSERT INTO counters (name, reading) VALUES ('accounts', 0);

-- An account has a password, or else the subject by which the OpenID Connect provider knows the person.
CREATE TABLE accounts (
  name VARCHAR(100) NOT NULL PRIMARY KEY,
  roles VARCHAR(200) NOT NULL,
  password_hash VARCHAR(200),
  subject CHAR(64) UNIQUE,
  disabled BOOLEAN NOT NULL,
  created_at BIGINT NOT NULL,
  signed_in_at BIGINT
) DEFAULT CHARSET = utf8mb4;

CREATE TABLE sessions (
  hash CHAR(64) NOT NULL PRIMARY KEY,
  account VARCHAR(100) NOT NULL,
  started_at BIGINT NOT NULL,
  used_at BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE sign_in_attempts (
  name VARCHAR(64) NOT NULL,
  address VARCHAR(64) NOT NULL,
  attempts INT NOT NULL,
  started_at BIGINT NOT NULL,
  PRIMARY KEY (name, address)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX sign_in_attempts_by_age ON sign_in_attempts (started_at);

ALTER TABLE tokens ADD COLUMN roles VARCHAR(200) NOT NULL DEFAULT 'administrator';
ALTER TABLE tokens ADD COLUMN created_by VARCHAR(100);
ALTER TABLE tokens ADD COLUMN created_at BIGINT;

CREATE TABLE audit_log (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  happened_at BIGINT NOT NULL,
  actor VARCHAR(100) NOT NULL,
  via VARCHAR(20) NOT NULL,
  action VARCHAR(200) NOT NULL,
  target VARCHAR(1000) NOT NULL,
  detail VARCHAR(2000) NOT NULL
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX audit_log_by_actor ON audit_log (actor, id);
