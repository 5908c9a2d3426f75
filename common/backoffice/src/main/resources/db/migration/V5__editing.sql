-- A template's form, as the JSON Schema that its author wrote.
CREATE TABLE template_forms (
  name VARBINARY(255) NOT NULL PRIMARY KEY,
  source LONGTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4;

-- `words` is what a search looks in, in lower case. It is in the index, so that a search reads no page's data.
ALTER TABLE drafts ADD title VARCHAR(200) NOT NULL DEFAULT '';
ALTER TABLE drafts ADD words VARCHAR(600) NOT NULL DEFAULT '';
CREATE INDEX drafts_by_time ON drafts (saved_at DESC, page_id DESC, tag, words);
CREATE INDEX drafts_by_template_and_time ON drafts (template, saved_at DESC);

ALTER TABLE assets ADD words VARCHAR(1024) NOT NULL DEFAULT '';
CREATE INDEX assets_by_time ON assets (saved_at DESC);
CREATE INDEX assets_by_hash ON assets (hash);

-- A picture at several widths. At its own width, the variant is the picture itself.
CREATE TABLE asset_variants (
  hash CHAR(32) NOT NULL,
  width INT NOT NULL,
  variant CHAR(32) NOT NULL,
  PRIMARY KEY (hash, width)
) DEFAULT CHARSET = utf8mb4;
CREATE INDEX asset_variants_by_variant ON asset_variants (variant);
