/** People's accounts, how they sign in, API tokens and the audit log's screen. */
@NullMarked
package dev.vitrine.cms.account;

import org.jspecify.annotations.NullMarked;
