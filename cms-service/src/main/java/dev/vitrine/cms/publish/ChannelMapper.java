package dev.vitrine.cms.publish;

import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Page;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

/** Writes for many pages at once, so that a batch costs a few statements and not a few for each page. */
@Mapper
interface ChannelMapper {
    String IN_IDS = " IN (<foreach collection=\"ids\" item=\"id\" separator=\",\">#{id}</foreach>)";

    /** One of the releases that the store holds of a page, if there is any. */
    record Held(
            String id, long weight, long heldFrom, @Nullable Version releaseId) {}

    record Size(Version id, long size) {}

    /** {@code snapshot} is null where the channel is emptied. */
    record Change(
            String id, Page before, Page after, @Nullable Version snapshot, long weight, long heldFrom) {}

    @Select("<script>SELECT url, live, predeploy, gray FROM pages WHERE id" + IN_IDS
            + " ORDER BY id FOR UPDATE</script>")
    List<Page> lock(List<String> ids);

    @Select("""
            <script>SELECT p.id, p.weight, p.held_from, r.release_id
            FROM pages p LEFT JOIN release_pages r ON r.page_id = p.id AND r.release_id >= p.held_from
            WHERE p.id""" + IN_IDS + " ORDER BY r.release_id DESC</script>")
    List<Held> held(List<String> ids);

    @Select("<script>SELECT id, size FROM snapshots WHERE id" + IN_IDS + "</script>")
    List<Size> sizes(List<Version> ids);

    /** The content travels as UTF-8, which spares the driver escaping it as text. */
    @Insert("""
            INSERT INTO snapshots (id, template, draft_tag, size, content)
            VALUES (#{id}, #{template}, #{draftTag}, #{size}, #{content,jdbcType=VARBINARY})""")
    void addSnapshot(Version id, String template, String draftTag, int size, byte[] content);

    @Insert("INSERT INTO releases (id, published_by, published_at, note) VALUES (#{id}, #{by}, #{at}, #{note})")
    void addRelease(Version id, String by, Instant at, @Nullable String note);

    @Insert("""
            <script>INSERT INTO release_pages (page_id, release_id, snapshot_id, replaced) VALUES
            <foreach collection="changes" item="c" separator=",">(#{c.id}, #{release}, #{c.snapshot}, #{c.before.live})</foreach>
            </script>""")
    void addToRelease(Version release, List<Change> changes);

    /** The rows exist and are locked: this is one update with other values for each. */
    @Insert("""
            <script>INSERT INTO pages (id, url, live, predeploy, gray, weight, held_from) VALUES
            <foreach collection="changes" item="c" separator=",">
            (#{c.id}, '', #{c.after.live}, #{c.after.predeploy}, #{c.after.gray}, #{c.weight}, #{c.heldFrom})</foreach>
            ON DUPLICATE KEY UPDATE live = VALUES(live), predeploy = VALUES(predeploy), gray = VALUES(gray),
              weight = VALUES(weight), held_from = VALUES(held_from)</script>""")
    void setChannels(List<Change> changes);

    @Insert("""
            <script>INSERT INTO page_events (page_id, version, channel, snapshot_id, made_by, made_at, note) VALUES
            <foreach collection="changes" item="c" separator=",">
            (#{c.id}, #{version}, #{channel}, #{c.snapshot}, #{signature.by}, #{at}, #{signature.note})</foreach>
            </script>""")
    void addEvents(List<Change> changes, Version version, Channel channel, Signature signature, Instant at);

    @Delete("DELETE FROM redirects WHERE id = #{pageId}")
    void removeRedirect(String pageId);
}
