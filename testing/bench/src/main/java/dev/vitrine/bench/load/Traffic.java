package dev.vitrine.bench.load;

import java.util.HashMap;
import java.util.Map;

/**
 * Requests that are spread evenly over some pages. They accept gzip unless told otherwise.
 *
 * @param url a path, in which a number below {@code pages} takes the place of {@code {product}}
 * @param visitors whether each carries the cookie of one of many visitors
 * @param status that of every answer
 */
public record Traffic(String url, int pages, Map<String, String> headers, boolean visitors, int status) {
    static final int VISITORS = 1_000_000;

    public static Traffic over(String url, int pages) {
        return new Traffic(url, pages, Map.of("Accept-Encoding", "gzip"), false, 200);
    }

    public static Traffic to(String path) {
        return over(path, 1);
    }

    public Traffic with(String header, String value) {
        var all = new HashMap<>(headers);
        all.put(header, value);
        return new Traffic(url, pages, all, visitors, status);
    }

    public Traffic withVisitors() {
        return new Traffic(url, pages, headers, true, status);
    }

    public Traffic answered(int expected) {
        return new Traffic(url, pages, headers, visitors, expected);
    }

    public String path(int page) {
        return url.replace("{product}", String.valueOf(page));
    }
}
