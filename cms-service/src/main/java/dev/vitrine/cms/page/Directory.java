package dev.vitrine.cms.page;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.Search;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.page.PageUrl;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Finds pages by their words, state or template, the last edited first. */
@Service
public class Directory {
    public static final int PAGE_SIZE = 40;

    /** The states that SQL can tell. */
    enum Filter {
        ALL(null),
        AHEAD("""
                p.live IS NOT NULL AND d.tag <> (SELECT s.draft_tag FROM release_pages r JOIN snapshots s ON s.id = r.snapshot_id
                                                 WHERE r.page_id = p.id AND r.release_id = p.live)"""),
        PREDEPLOY("p.predeploy IS NOT NULL"),
        GRAY("p.gray IS NOT NULL"),
        OFFLINE("p.live IS NULL");

        private final @Nullable String condition;

        Filter(@Nullable String condition) {
            this.condition = condition;
        }

        static Filter named(String name) {
            return Arrays.stream(values())
                    .filter(filter -> filter.name().equalsIgnoreCase(name))
                    .findAny()
                    .orElse(ALL);
        }
    }

    /** {@code more} says whether there are pages after these. */
    public record Found(List<PageStatus> pages, boolean more) {}

    /** How many pages' drafts use a template, and the last edited of them. */
    public record Users(int count, List<PageStatus> pages) {}

    private final DirectoryMapper mapper;
    private final Templates templates;

    Directory(DirectoryMapper mapper, Templates templates) {
        this.mapper = mapper;
        this.templates = templates;
    }

    public Found search(String query) {
        return search(query, Filter.ALL, null, 0);
    }

    /** {@code among} limits it to these pages. */
    Found search(String query, Filter filter, @Nullable Collection<PageUrl> among, int skip) {
        if (among != null && among.isEmpty()) return new Found(List.of(), false);
        List<String> ids =
                among == null ? null : among.stream().map(PageIds::of).toList();
        return found(mapper.ids(Search.patterns(query), filter.condition, ids, null, Math.max(skip, 0), PAGE_SIZE + 1));
    }

    /** Directly, or through the fragments that their template takes from it. */
    public Users using(String template) {
        List<String> roots = mapper.templates().stream()
                .filter(root -> templates.uses(root, template))
                .toList();
        if (roots.isEmpty()) return new Users(0, List.of());
        return new Users(
                mapper.count(roots),
                found(mapper.ids(List.of(), null, null, roots, 0, PAGE_SIZE)).pages());
    }

    private Found found(List<String> ids) {
        if (ids.isEmpty()) return new Found(List.of(), false);
        return new Found(mapper.statuses(ids.subList(0, Math.min(ids.size(), PAGE_SIZE))), ids.size() > PAGE_SIZE);
    }
}
