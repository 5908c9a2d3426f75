package dev.vitrine.cms.console;

import dev.vitrine.backoffice.Permission;

/** As a bean, puts a section in the menu of those who have the permission. */
public record MenuEntry(Section section, Permission needs) {}
