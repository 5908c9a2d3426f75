package dev.vitrine.backoffice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.UUID;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class TokensTest {
    private static final String FIRST = "the-first-long-token";
    private static final String SECOND = "the-second-long-token";

    private SqlSession session;

    @BeforeEach
    void migrate() {
        var database = new DriverManagerDataSource(
                "jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_DELAY=-1");
        Flyway.configure().dataSource(database).load().migrate();
        var mybatis = new SqlSessionFactoryBuilder()
                .build(new org.apache.ibatis.session.Configuration(
                        new Environment("test", new JdbcTransactionFactory(), database)));
        new Columns().customize(mybatis.getConfiguration());
        mybatis.getConfiguration().setMapUnderscoreToCamelCase(true);
        mybatis.getConfiguration().addMapper(TokenMapper.class);
        session = mybatis.openSession(true);
    }

    @AfterEach
    void close() {
        session.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "short", "long enough, but with spaces"})
    void aNewDatabaseNeedsAStrongToken(String configured) {
        assertThatThrownBy(() -> start(configured)).hasMessageContaining("VITRINE_TOKEN");
    }

    @Test
    void aStoredTokenWorksWithoutTheSetting() {
        start(FIRST);

        Tokens tokens = start("");

        assertThat(caller(tokens, FIRST)).isEqualTo("administrator");
        assertThat(tokens.caller("")).isNull();
    }

    @Test
    void aNewTokenRevokesTheOld() {
        Tokens running = start(FIRST);

        start(SECOND);

        assertThat(caller(running, SECOND)).isEqualTo("administrator");
        assertThat(running.caller(FIRST)).isNull();
    }

    private Tokens start(String configured) {
        var tokens = new Tokens(session.getMapper(TokenMapper.class), configured);
        tokens.afterPropertiesSet();
        return tokens;
    }

    private static String caller(Tokens tokens, String token) {
        return tokens.caller(token).name();
    }
}
