package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Roles;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface AccountMapper {
    String ACCOUNTS =
            "SELECT name, roles, subject IS NOT NULL AS `external`, disabled, created_at, signed_in_at FROM accounts ";

    /** Changes to accounts and tokens take turns, on a row that is always there. */
    @Select("SELECT reading FROM counters WHERE name = 'accounts' FOR UPDATE")
    long lock();

    @Select(ACCOUNTS + "ORDER BY name")
    List<Account> all();

    @Select(ACCOUNTS + "WHERE name = #{name}")
    @Nullable
    Account find(String name);

    @Select(ACCOUNTS + "WHERE subject = #{subject}")
    @Nullable
    Account findBySubject(String subject);

    @Select("SELECT password_hash FROM accounts WHERE name = #{name} AND NOT disabled")
    @Nullable
    String passwordHash(String name);

    @Select(
            "SELECT (SELECT COUNT(*) FROM accounts WHERE name = #{name}) + (SELECT COUNT(*) FROM tokens WHERE name = #{name}) > 0")
    boolean isTaken(String name);

    @Insert("""
            INSERT INTO accounts (name, roles, password_hash, subject, disabled, created_at)
            VALUES (#{name}, #{roles}, #{passwordHash}, #{subject}, FALSE, #{now})""")
    void add(String name, Roles roles, @Nullable String passwordHash, @Nullable String subject, Instant now);

    @Update("UPDATE accounts SET roles = #{roles}, disabled = #{disabled} WHERE name = #{name}")
    void update(String name, Roles roles, boolean disabled);

    @Update("UPDATE accounts SET password_hash = #{hash} WHERE name = #{name}")
    void setPassword(String name, String hash);

    @Update("UPDATE accounts SET signed_in_at = #{now} WHERE name = #{name}")
    void signedIn(String name, Instant now);
}
