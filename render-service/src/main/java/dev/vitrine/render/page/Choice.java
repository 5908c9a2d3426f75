package dev.vitrine.render.page;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Rules;
import dev.vitrine.render.http.Reply;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the rules make of a request. */
public sealed interface Choice {
    enum Rule {
        TAKEDOWN,
        PREVIEW,
        NO_PAGE,
        REDIRECT,
        PIN,
        GRAY,
        CURRENT;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    Rule rule();

    /** The page that the request belongs to, if it came to that. */
    @Nullable
    PageUrl url();

    /** What is published there, if it came to that. */
    @Nullable
    HeldPage page();

    default Map<String, Version> held() {
        return page() instanceof HeldPage page ? page.channels() : Map.of();
    }

    record Refuse(
            Rule rule,
            Reply reply,
            @Nullable PageUrl url,
            @Nullable HeldPage page) implements Choice {}

    /** {@code gray} is the one in force on the page, whichever side of it the visitor is on. */
    record Serve(Rule rule, Job job, HeldPage page, Rules.@Nullable Gray gray) implements Choice {
        @Override
        public PageUrl url() {
            return job.edition().identity().url();
        }
    }
}
