/** Pages that are released together at a set time, and restored at another. */
@NullMarked
package dev.vitrine.cms.campaign;

import org.jspecify.annotations.NullMarked;
