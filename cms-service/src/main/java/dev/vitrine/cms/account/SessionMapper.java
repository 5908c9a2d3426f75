package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Roles;
import java.time.Instant;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface SessionMapper {
    record Session(String name, Roles roles, Instant usedAt) {}

    @Insert("INSERT INTO sessions (hash, account, started_at, used_at) VALUES (#{hash}, #{account}, #{now}, #{now})")
    void add(String hash, String account, Instant now);

    @Select("""
            SELECT a.name, a.roles, s.used_at FROM sessions s JOIN accounts a ON a.name = s.account
            WHERE s.hash = #{hash} AND s.started_at > #{startedAfter} AND s.used_at > #{usedAfter} AND NOT a.disabled""")
    @Nullable
    Session find(String hash, Instant startedAfter, Instant usedAfter);

    @Update("UPDATE sessions SET used_at = #{now} WHERE hash = #{hash}")
    void touch(String hash, Instant now);

    @Delete("DELETE FROM sessions WHERE hash = #{hash}")
    void end(String hash);

    @Delete("DELETE FROM sessions WHERE account = #{account}")
    void endAll(String account);

    @Delete("DELETE FROM sessions WHERE started_at <= #{time}")
    void endStartedBy(Instant time);
}
