/** The screens on control's API. */
@NullMarked
package dev.vitrine.cms.operations;

import org.jspecify.annotations.NullMarked;
