package dev.vitrine.cms.publish;

import dev.vitrine.cms.page.Page;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface PublishMapper {
    @Insert("""
            INSERT INTO snapshots (id, template, draft_tag, size, content)
            VALUES (#{id}, #{template}, #{draftTag}, #{size}, #{content})""")
    void addSnapshot(Version id, String template, String draftTag, int size, String content);

    @Select("SELECT content FROM snapshots WHERE id = #{id}")
    String snapshot(Version id);

    @Select("SELECT size FROM snapshots WHERE id = #{id}")
    long snapshotSize(Version id);

    @Insert("INSERT INTO releases (id, published_by, published_at, note) VALUES (#{id}, #{by}, #{at}, #{note})")
    void addRelease(Version id, String by, Instant at, @Nullable String note);

    @Insert("""
            INSERT INTO release_pages (page_id, release_id, snapshot_id, replaced)
            VALUES (#{pageId}, #{release}, #{snapshot}, #{replaced})""")
    void addToRelease(String pageId, Version release, Version snapshot, @Nullable Version replaced);

    @Select("SELECT release_id FROM release_pages WHERE page_id = #{pageId} ORDER BY release_id DESC LIMIT #{limit}")
    List<Version> lastVersions(String pageId, int limit);

    @Select("SELECT snapshot_id FROM release_pages WHERE page_id = #{pageId} AND release_id = #{version}")
    @Nullable
    Version snapshotOf(String pageId, Version version);

    @Delete("DELETE FROM redirects WHERE id = #{pageId}")
    void removeRedirect(String pageId);

    @Update("UPDATE pages SET held_from = #{oldest} WHERE id = #{pageId}")
    void holdFrom(String pageId, Version oldest);

    @Update("""
            UPDATE pages SET live = #{page.live}, predeploy = #{page.predeploy}, gray = #{page.gray},
                             weight = GREATEST(weight, #{weight})
            WHERE id = #{pageId}""")
    void setChannels(String pageId, Page page, long weight);

    @Select("SELECT weight FROM pages WHERE id = #{pageId}")
    long weight(String pageId);

    @Insert("""
            INSERT INTO page_events (page_id, version, channel, snapshot_id, made_by, made_at, note)
            VALUES (#{pageId}, #{event.version}, #{event.channel}, #{event.snapshot}, #{event.madeBy}, #{event.madeAt},
                    #{event.note})""")
    void addEvent(String pageId, PageEvent event);

    @Select("""
            SELECT version, channel, snapshot_id AS snapshot, made_by, made_at, note FROM page_events
            WHERE page_id = #{pageId} AND version < #{below} ORDER BY version DESC LIMIT #{limit}""")
    List<PageEvent> events(String pageId, long below, int limit);

    @Select("""
            SELECT rp.release_id AS version, rp.snapshot_id AS snapshot, s.template, rp.replaced,
                   (p.live IS NOT NULL AND p.live = rp.release_id) AS live, r.published_by, r.published_at, r.note
            FROM release_pages rp
            JOIN releases r ON r.id = rp.release_id
            JOIN snapshots s ON s.id = rp.snapshot_id
            JOIN pages p ON p.id = rp.page_id
            WHERE rp.page_id = #{pageId} AND rp.release_id < #{below}
            ORDER BY rp.release_id DESC LIMIT #{limit}""")
    List<Release> releases(String pageId, long below, int limit);
}
