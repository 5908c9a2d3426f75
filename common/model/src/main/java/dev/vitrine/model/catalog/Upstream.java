package dev.vitrine.model.catalog;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;
import org.springframework.web.service.annotation.PostExchange;

/** What the heterogeneous worker asks of a source. The CMS serves it for the built-in catalogue. */
@HttpExchange
public interface Upstream {
    /** Where the CMS serves it. */
    String BUILT_IN = "/internal/catalog";

    /** The present state of some records. Every id asked for must be among the items or named as not found. */
    @PostExchange("/{kind}/fetch")
    Fetched fetch(@PathVariable String kind, @RequestBody Fetch fetch);

    /** One page of all the kind's ids. It includes those that were deleted, so that a refill repairs them too. */
    @GetExchange("/{kind}/ids")
    Ids ids(@PathVariable String kind, @RequestParam(required = false) @Nullable String after);

    /** A source may leave out the fields of dimensions that are not asked for. */
    record Fetch(List<String> ids, List<String> dimensions) {}

    record Fetched(List<Map<String, @Nullable Object>> items, List<String> notFound) {}

    /** {@code next} is what to send as {@code after} for the next page, or null on the last. */
    record Ids(List<String> ids, @Nullable String next) {}
}
