/** The pipeline's public API and its screen. The heterogeneous worker does the work. */
@NullMarked
package dev.vitrine.cms.pipeline;

import org.jspecify.annotations.NullMarked;
