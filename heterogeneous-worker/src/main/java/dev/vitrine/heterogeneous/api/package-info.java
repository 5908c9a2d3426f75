/** What the CMS asks for its pipeline API and screen. */
@NullMarked
package dev.vitrine.heterogeneous.api;

import org.jspecify.annotations.NullMarked;
