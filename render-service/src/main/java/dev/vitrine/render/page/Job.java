package dev.vitrine.render.page;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Surroundings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One page to produce.
 *
 * @param id what the URL's placeholder binds
 * @param changedAt when the choice of this edition last changed, in milliseconds
 */
public record Job(Edition edition, Role role, @Nullable String id, long changedAt, Surroundings around) {
    /** Why an edition is served. Each has its place in the cache, where a new release takes that of the one before. */
    enum Role {
        RELEASE,
        GRAY,
        PREDEPLOY,
        FALLBACK
    }

    /** The cache's key. Fallbacks are kept by label, as there may be several in a row. */
    record Place(PageUrl url, @Nullable String id, Object role, Surroundings around) {
        /** One page seldom has several surroundings, so they are not worth hashing on every request. */
        @Override
        public int hashCode() {
            return (url.hashCode() * 31 + Objects.hashCode(id)) * 31 + role.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place place
                    && Objects.equals(id, place.id)
                    && url.equals(place.url)
                    && role.equals(place.role)
                    && Objects.equals(around, place.around);
        }
    }

    Place place() {
        return new Place(edition.identity().url(), id, role == Role.FALLBACK ? edition.label() : role, around);
    }

    Job with(Edition other, Role as) {
        return new Job(other, as, id, changedAt, around);
    }
}
