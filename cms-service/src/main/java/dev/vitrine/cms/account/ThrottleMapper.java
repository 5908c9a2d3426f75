package dev.vitrine.cms.account;

import java.time.Instant;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** A name is its hash, since people type passwords there too. An empty name or address stands for all. */
@Mapper
interface ThrottleMapper {
    String ROW = " WHERE name = #{name} AND address = #{address}";

    @Insert("""
            INSERT INTO sign_in_attempts (name, address, attempts, started_at) VALUES (#{name}, #{address}, 1, #{now})
            ON DUPLICATE KEY UPDATE attempts = attempts + 1""")
    void add(String name, String address, Instant now);

    @Select("SELECT started_at FROM sign_in_attempts" + ROW + " AND attempts > #{limit}")
    @Nullable
    Instant startIfOver(String name, String address, int limit);

    @Update("UPDATE sign_in_attempts SET attempts = attempts - 1" + ROW)
    void takeBack(String name, String address);

    @Delete("DELETE FROM sign_in_attempts" + ROW)
    void forget(String name, String address);

    @Delete("DELETE FROM sign_in_attempts WHERE name = #{name}")
    void forgetName(String name);

    @Delete("DELETE FROM sign_in_attempts WHERE started_at < #{time}")
    void forgetBefore(Instant time);
}
