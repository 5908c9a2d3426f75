package dev.vitrine.heterogeneous.source;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.vitrine.catalog.Fetch;
import dev.vitrine.catalog.IdListing;
import dev.vitrine.catalog.Source;
import dev.vitrine.catalog.View;
import dev.vitrine.model.catalog.Upstream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A shop's database. Ids are parameters, and a record and its children are read in one read-only transaction. */
final class SqlConnector implements Connector {
    private static final int MAX_ROWS = 50_000;

    private final String name;
    private final HikariDataSource pool = new HikariDataSource();
    private final NamedParameterJdbcTemplate jdbc;
    private final TransactionTemplate transactions = new TransactionTemplate(new JdbcTransactionManager(pool));

    /** The pool opens at first use, so the worker starts while the database is down. */
    SqlConnector(String name, Source source, UnaryOperator<String> resolve) {
        this.name = name;
        long millis = Math.max(250, source.timeout().toMillis());
        pool.setPoolName(name);
        pool.setJdbcUrl(resolve.apply(source.address()));
        if (!source.user().isEmpty()) pool.setUsername(resolve.apply(source.user()));
        if (!source.password().isEmpty()) pool.setPassword(resolve.apply(source.password()));
        pool.setReadOnly(true);
        pool.setAutoCommit(false);
        pool.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");
        pool.setMaximumPoolSize(source.concurrency());
        pool.setMinimumIdle(1);
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(millis);
        pool.addDataSourceProperty("connectTimeout", String.valueOf(millis));
        pool.addDataSourceProperty("socketTimeout", String.valueOf(millis));
        var template = new JdbcTemplate(pool);
        template.setMaxRows(MAX_ROWS + 1);
        this.jdbc = new NamedParameterJdbcTemplate(template);
    }

    @Override
    public Map<String, Answer> fetch(String kind, @Nullable Fetch fetch, List<String> dimensions, List<String> ids) {
        Map<String, Answer> answers = new HashMap<>();
        Set<String> asked = Set.copyOf(ids);
        Fetch how = requireNonNull(fetch);
        transactions.executeWithoutResult(_ -> {
            List<Map<String, @Nullable Object>> rows = rows(requireNonNull(how.query()), Map.of("ids", ids));
            how.children().forEach((field, query) -> {
                Map<String, List<@Nullable Object>> children = children(query, ids);
                rows.forEach(row ->
                        row.put(field, children.getOrDefault(Connector.text(View.at(row, how.id())), List.of())));
            });
            for (Map<String, @Nullable Object> row : rows) Connector.file(how, row, asked, answers);
        });
        ids.forEach(id -> answers.putIfAbsent(id, new Answer.Gone(name, false)));
        return answers;
    }

    /** By parent. A row whose one other column is {@code value} is that value. */
    private Map<String, List<@Nullable Object>> children(String query, List<String> ids) {
        Map<String, List<@Nullable Object>> children = new HashMap<>();
        for (Map<String, @Nullable Object> row : rows(query, Map.of("ids", ids))) {
            String parent = Connector.text(row.remove(Fetch.PARENT));
            if (parent == null) throw SourceFailure.ofSource("gave a child row with no column " + Fetch.PARENT);
            children.computeIfAbsent(parent, _ -> new ArrayList<>())
                    .add(row.keySet().equals(Set.of("value")) ? row.get("value") : row);
        }
        return children;
    }

    @Override
    public Upstream.Ids list(String kind, @Nullable IdListing listing, @Nullable String after) {
        IdListing how = requireNonNull(listing);
        List<String> ids = new ArrayList<>();
        transactions.executeWithoutResult(_ -> jdbc
                .query(
                        requireNonNull(how.query()),
                        Map.of("after", after == null ? how.start() : after),
                        (row, _) -> row.getString(1))
                .stream()
                .filter(Objects::nonNull)
                .forEach(ids::add));
        return new Upstream.Ids(ids, ids.isEmpty() ? null : ids.getLast());
    }

    private List<Map<String, @Nullable Object>> rows(String query, Map<String, ?> parameters) {
        List<Map<String, @Nullable Object>> rows = jdbc.query(query, parameters, (row, _) -> fields(row));
        if (rows.size() > MAX_ROWS) throw SourceFailure.ofRecord("gave more than %,d rows".formatted(MAX_ROWS));
        return rows;
    }

    private static Map<String, @Nullable Object> fields(ResultSet row) throws SQLException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        var columns = row.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            Object value = row.getObject(column);
            boolean plain =
                    value == null || value instanceof Boolean || value instanceof Number || value instanceof String;
            fields.put(columns.getColumnLabel(column), plain ? value : row.getString(column));
        }
        return fields;
    }

    @Override
    public void close() {
        pool.close();
    }
}
