package dev.vitrine.cms.template;

import java.time.Instant;

/** One saved state of a template. Revisions count from 1. */
public record Revision(String name, int revision, String savedBy, Instant savedAt) {}
