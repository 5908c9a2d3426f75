package dev.vitrine.backoffice;

import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface TokenMapper {
    @Select("SELECT name FROM tokens WHERE hash = #{hash}")
    @Nullable
    String nameOf(String hash);

    @Select("SELECT COUNT(*) FROM tokens")
    int count();

    @Insert("INSERT INTO tokens (name, hash) VALUES (#{name}, #{hash}) ON DUPLICATE KEY UPDATE hash = #{hash}")
    void put(String name, String hash);
}
