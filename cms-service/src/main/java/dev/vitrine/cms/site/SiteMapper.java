package dev.vitrine.cms.site;

import dev.vitrine.model.page.PageUrl;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface SiteMapper {
    record Row(
            String name,
            int revision,
            boolean deleted,
            String content,
            String savedBy,
            Instant savedAt,
            @Nullable String note) {}

    String ROW = """
            SELECT s.name, r.revision, (s.url IS NULL) AS deleted, r.content, r.saved_by, r.saved_at, r.note
            FROM sites s JOIN site_revisions r ON r.name = s.name
            """;

    @Select(ROW + "WHERE r.revision = s.revision AND s.url IS NOT NULL ORDER BY s.name")
    List<Row> all();

    @Select(ROW + "WHERE r.revision = s.revision AND s.name = #{name}")
    @Nullable
    Row latest(String name);

    @Select(ROW + "WHERE s.name = #{name} AND r.revision < #{below} ORDER BY r.revision DESC LIMIT #{limit}")
    List<Row> revisions(String name, long below, int limit);

    @Select("SELECT url FROM pages WHERE shape IS NOT NULL AND live IS NOT NULL")
    List<PageUrl> releasedPatterns();

    @Insert("""
            INSERT INTO sites (name, url, revision) VALUES (#{name}, #{url}, #{revision})
            ON DUPLICATE KEY UPDATE url = VALUES(url), revision = VALUES(revision)""")
    void set(String name, @Nullable PageUrl url, int revision);

    @Insert("""
            INSERT INTO site_revisions (name, revision, content, saved_by, saved_at, note)
            VALUES (#{name}, #{revision}, #{content}, #{savedBy}, #{savedAt}, #{note})""")
    void addRevision(Row row);
}
