package dev.vitrine.control.fleet;

import java.util.List;

/**
 * The answer to a change.
 *
 * @param applied how many of the live {@code nodes} have the revision
 * @param behind the names of the others
 * @param message what was done, and anything that keeps shoppers from seeing it
 */
public record Applied(long revision, int applied, int nodes, List<String> behind, String message) {}
