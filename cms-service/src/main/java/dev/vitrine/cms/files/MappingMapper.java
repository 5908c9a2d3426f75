package dev.vitrine.cms.files;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface MappingMapper {
    record Row(String name, String mapping) {}

    @Insert("""
            INSERT INTO catalog_mappings (name, fingerprint, mapping, saved_at) VALUES (#{name}, #{fingerprint}, #{mapping}, #{savedAt})
            ON DUPLICATE KEY UPDATE fingerprint = VALUES(fingerprint), mapping = VALUES(mapping), saved_at = VALUES(saved_at)""")
    void save(String name, String fingerprint, String mapping, long savedAt);

    @Select("SELECT name FROM catalog_mappings ORDER BY name")
    List<String> names();

    @Select("SELECT name, mapping FROM catalog_mappings WHERE name = #{name}")
    @Nullable
    Row named(String name);

    @Select(
            "SELECT name, mapping FROM catalog_mappings WHERE fingerprint = #{fingerprint} ORDER BY saved_at DESC LIMIT 1")
    @Nullable
    Row latestFor(String fingerprint);

    @Delete("DELETE FROM catalog_mappings WHERE name = #{name}")
    void delete(String name);
}
