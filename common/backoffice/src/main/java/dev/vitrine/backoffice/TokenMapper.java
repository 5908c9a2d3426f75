package dev.vitrine.backoffice;

import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface TokenMapper {
    record Token(String name, String hash) {}

    @Select("SELECT name, hash FROM tokens")
    List<Token> all();

    @Select("SELECT name FROM tokens WHERE hash = #{hash}")
    @Nullable
    String nameOf(String hash);

    @Select("SELECT COUNT(*) FROM tokens")
    int count();

    @Insert("INSERT INTO tokens (name, hash) VALUES (#{name}, #{hash}) ON DUPLICATE KEY UPDATE hash = #{hash}")
    void put(String name, String hash);
}
