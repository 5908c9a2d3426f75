package dev.vitrine.cms.template;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface TemplateMapper {
    String LATEST = " FROM templates t JOIN template_revisions r ON r.name = t.name AND r.revision = t.revision";
    String REVISION = "SELECT r.name, r.revision, r.saved_by, r.saved_at";

    @Select("SELECT r.source" + LATEST + " WHERE t.name = #{name}")
    @Nullable
    String latestSource(String name);

    @Select("SELECT source FROM template_revisions WHERE name = #{name} AND revision = #{revision}")
    @Nullable
    String source(String name, int revision);

    @Select(REVISION + LATEST + " WHERE t.name = #{name}")
    @Nullable
    Revision latest(String name);

    @Select(REVISION + LATEST + " WHERE t.name > #{after} ORDER BY t.name LIMIT #{limit}")
    List<Revision> list(String after, int limit);

    @Select(
            REVISION
                    + " FROM template_revisions r WHERE name = #{name} AND revision < #{below} ORDER BY revision DESC LIMIT #{limit}")
    List<Revision> revisions(String name, int below, int limit);

    @Select("SELECT revision FROM templates WHERE name = #{name} FOR UPDATE")
    @Nullable
    Integer lock(String name);

    /** Takes the next revision's number, and holds the template's lock until the commit. */
    @Insert(
            "INSERT INTO templates (name, revision) VALUES (#{name}, 1) ON DUPLICATE KEY UPDATE revision = revision + 1")
    void advance(String name);

    @Insert("""
            INSERT INTO template_revisions (name, revision, source, saved_by, saved_at)
            VALUES (#{name}, (SELECT revision FROM templates WHERE name = #{name}), #{source}, #{by}, #{at})""")
    void addRevision(String name, String source, String by, Instant at);
}
