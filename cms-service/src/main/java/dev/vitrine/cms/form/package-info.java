/** A template's form: reading its JSON Schema, and checking, comparing and merging page data by it. */
@NullMarked
package dev.vitrine.cms.form;

import org.jspecify.annotations.NullMarked;
