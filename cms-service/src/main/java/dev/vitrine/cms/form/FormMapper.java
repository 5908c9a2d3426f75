package dev.vitrine.cms.form;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface FormMapper {
    @Select("SELECT source FROM template_forms WHERE name = #{name}")
    @Nullable
    String source(String name);

    @Select("SELECT name FROM template_forms ORDER BY name")
    List<String> names();

    @Select("SELECT name FROM template_forms WHERE source LIKE '%$ref%' ORDER BY name")
    List<String> referring();

    @Insert("""
            INSERT INTO template_forms (name, source) VALUES (#{name}, #{source})
            ON DUPLICATE KEY UPDATE source = #{source}""")
    void put(String name, String source);

    @Delete("DELETE FROM template_forms WHERE name = #{name}")
    void remove(String name);
}
