/** Templates, with every revision, and their freezing. */
@NullMarked
package dev.vitrine.cms.template;

import org.jspecify.annotations.NullMarked;
