package dev.vitrine.backoffice;

import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.function.Function;
import org.apache.ibatis.type.BaseTypeHandler;
import org.apache.ibatis.type.JdbcType;
import org.jspecify.annotations.Nullable;
import org.mybatis.spring.boot.autoconfigure.ConfigurationCustomizer;

/** Lets mappers take and give Vitrine's own values. */
final class Columns implements ConfigurationCustomizer {
    @Override
    public void customize(org.apache.ibatis.session.Configuration mybatis) {
        var types = mybatis.getTypeHandlerRegistry();
        types.register(PageUrl.class, new Column<>(PageUrl::toString, PageUrl::parse));
        types.register(Roles.class, new Column<>(Roles::toString, Roles::parse));
        types.register(Key.class, new Column<>(Key::text, Key::parse));
        types.register(Version.class, new Column<>(Version::millis, Version::parse));
        // Connector/J drops fractions of a second from a TIMESTAMP on MariaDB.
        types.register(
                Instant.class,
                new Column<>(Instant::toEpochMilli, millis -> Instant.ofEpochMilli(Long.parseLong(millis))));
    }

    private static final class Column<T> extends BaseTypeHandler<T> {
        private final Function<T, Object> write;
        private final Function<String, T> read;

        Column(Function<T, Object> write, Function<String, T> read) {
            this.write = write;
            this.read = read;
        }

        @Override
        public void setNonNullParameter(PreparedStatement statement, int index, T value, JdbcType type)
                throws SQLException {
            statement.setObject(index, write.apply(value));
        }

        @Override
        public @Nullable T getNullableResult(ResultSet row, String column) throws SQLException {
            return parse(row.getString(column));
        }

        @Override
        public @Nullable T getNullableResult(ResultSet row, int column) throws SQLException {
            return parse(row.getString(column));
        }

        @Override
        public @Nullable T getNullableResult(CallableStatement call, int column) throws SQLException {
            return parse(call.getString(column));
        }

        private @Nullable T parse(@Nullable String text) {
            return text == null ? null : read.apply(text);
        }
    }
}
