package dev.vitrine.model;

import java.util.Map;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.HttpExchange;

/**
 * Where a render node turns when the store cannot answer. The CMS is the origin of pages, routes and assets; the
 * heterogeneous worker is the origin of views (fetch-now). Neither needs Redis to answer.
 */
@HttpExchange("/internal/origin")
public interface Origin {
    /** The fields that the store would hold under this key, or none if the thing does not exist. */
    @GetExchange
    Map<String, byte[]> read(@RequestParam String key);
}
