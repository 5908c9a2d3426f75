package dev.vitrine.cms.page;

import dev.vitrine.model.page.PageUrl;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface PageMapper {
    String PAGE = "SELECT url, live, predeploy, gray FROM pages";
    String STATUS = """
            SELECT p.url, d.title, d.template, p.live, p.predeploy, p.gray, d.saved_by, d.saved_at,
                   (s.draft_tag IS NULL OR NOT s.draft_tag = d.tag) AS draft_ahead
            """;
    String DETAILS = """
             JOIN drafts d ON d.page_id = p.id
            LEFT JOIN release_pages r ON r.page_id = p.id AND r.release_id = p.live
            LEFT JOIN snapshots s ON s.id = r.snapshot_id
            """;

    record DraftRow(String template, String data, String tag, String savedBy, Instant savedAt) {}

    @Select(PAGE + " WHERE id = #{id}")
    @Nullable
    Page find(String id);

    @Select(PAGE + " WHERE id = #{id} FOR UPDATE")
    @Nullable
    Page lock(String id);

    @Select(PAGE + " WHERE shape = #{shape}")
    List<Page> ofShape(String shape);

    @Select("SELECT url FROM pages WHERE shape IS NOT NULL AND live IS NOT NULL")
    List<PageUrl> releasedPatterns();

    @Insert("INSERT INTO pages (id, url, shape) VALUES (#{id}, #{url}, #{shape})")
    void add(String id, PageUrl url, @Nullable String shape);

    @Select(STATUS + "FROM pages p" + DETAILS + "WHERE p.id = #{id}")
    @Nullable
    PageStatus status(String id);

    @Select(STATUS
            + "FROM (SELECT id, url, live, predeploy, gray FROM pages WHERE url > #{after} ORDER BY url LIMIT #{limit}) p"
            + DETAILS + "ORDER BY p.url")
    List<PageStatus> list(String after, int limit);

    @Select("SELECT template, data, tag, saved_by, saved_at FROM drafts WHERE page_id = #{id}")
    @Nullable
    DraftRow draft(String id);

    @Insert("""
            INSERT INTO drafts (page_id, template, data, tag, saved_by, saved_at)
            VALUES (#{id}, #{draft.template}, #{draft.data}, #{draft.tag}, #{draft.savedBy}, #{draft.savedAt})""")
    void addDraft(String id, DraftRow draft);

    @Update("""
            UPDATE drafts SET template = #{draft.template}, data = #{draft.data}, tag = #{draft.tag},
                              saved_by = #{draft.savedBy}, saved_at = #{draft.savedAt}
            WHERE page_id = #{id}""")
    void updateDraft(String id, DraftRow draft);

    @Update("UPDATE drafts SET title = #{title}, words = #{words} WHERE page_id = #{id}")
    void index(String id, String title, String words);
}
