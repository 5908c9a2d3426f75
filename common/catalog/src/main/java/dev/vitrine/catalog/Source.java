package dev.vitrine.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;

/**
 * One of a shop's own systems. Its texts may hold {@code ${NAME}}, which only the heterogeneous worker resolves.
 *
 * @param address a JDBC URL if {@code isSql}, else the start of every request's URL
 * @param rate calls a second from one worker
 * @param deletionLimit how many records it may take away within ten minutes before a person is asked
 */
public record Source(
        boolean isSql,
        String address,
        String user,
        String password,
        Map<String, String> headers,
        Duration timeout,
        int concurrency,
        int rate,
        int deletionLimit) {
    /** The name of the CMS's catalogue, which serves every kind that names no other source. */
    public static final String BUILT_IN = "built-in";

    @JsonCreator
    static Source declared(
            @Nullable String http,
            @Nullable String sql,
            @Nullable String user,
            @Nullable String password,
            @Nullable Map<String, String> headers,
            @Nullable String timeout,
            @Nullable Integer concurrency,
            @Nullable Integer rate,
            @Nullable Integer deletionLimit) {
        Mistake.unless((http == null) != (sql == null), "a source needs either `http` or `sql`");
        Mistake.unless(http == null || http.matches("(https?://|\\$\\{).+"), "`http` must be a URL", "http");
        Mistake.unless(sql == null || sql.matches("(jdbc:|\\$\\{).+"), "`sql` must be a JDBC URL", "sql");
        Mistake.unless(sql == null || headers == null, "`headers` are for `http`", "headers");
        Mistake.unless(headers == null || !headers.containsValue(null), "a header has no value", "headers");
        Mistake.unless(
                http == null || (user == null && password == null),
                "`user` and `password` are for `sql`; give `http` an Authorization header",
                "user");
        return new Source(
                sql != null,
                requireNonNullElse(sql, requireNonNullElse(http, "")),
                requireNonNullElse(user, ""),
                requireNonNullElse(password, ""),
                requireNonNullElse(headers, Map.of()),
                duration(requireNonNullElse(timeout, "5s"), "timeout"),
                positive(concurrency, 8, "concurrency"),
                positive(rate, 200, "rate"),
                positive(deletionLimit, 20, "deletionLimit"));
    }

    static Duration duration(String text, String key) {
        Mistake.unless(text.matches("[1-9]\\d{0,5}(ms|s|m|h|d)"), "`" + key + "` must be like 500ms, 5s or 1h", key);
        return DurationStyle.SIMPLE.parse(text);
    }

    static int positive(@Nullable Integer value, int otherwise, String key) {
        Mistake.unless(value == null || value > 0, "`" + key + "` must be at least 1", key);
        return value == null ? otherwise : value;
    }
}
