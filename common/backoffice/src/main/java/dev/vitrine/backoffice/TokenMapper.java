package dev.vitrine.backoffice;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface TokenMapper {
    record Grant(String name, String hash, Roles roles) {}

    @Select("SELECT name, hash, roles FROM tokens")
    List<Grant> grants();

    @Select("SELECT name, hash, roles FROM tokens WHERE hash = #{hash}")
    @Nullable
    Grant grant(String hash);

    @Select("SELECT name, roles, created_by, created_at FROM tokens ORDER BY name")
    List<Tokens.Token> all();

    @Insert(
            "INSERT INTO tokens (name, hash, roles) VALUES (#{name}, #{hash}, 'administrator') ON DUPLICATE KEY UPDATE hash = #{hash}")
    void put(String name, String hash);

    @Insert("""
            INSERT INTO tokens (name, hash, roles, created_by, created_at)
            VALUES (#{token.name}, #{hash}, #{token.roles}, #{token.createdBy}, #{token.createdAt})""")
    void add(Tokens.Token token, String hash);

    @Delete("DELETE FROM tokens WHERE name = #{name} AND created_at IS NOT NULL")
    int remove(String name);
}
