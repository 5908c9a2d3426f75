/** What every service's HTTP side shares. */
@NullMarked
package dev.vitrine.web;

import org.jspecify.annotations.NullMarked;
