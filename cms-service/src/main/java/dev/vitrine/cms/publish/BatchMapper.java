package dev.vitrine.cms.publish;

import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface BatchMapper {
    String RELEASED = """
            FROM pages p JOIN release_pages r ON r.page_id = p.id AND r.release_id = p.live
            JOIN snapshots s ON s.id = r.snapshot_id
            """;

    String LIVE_PAGES = """
            <script>SELECT p.url, p.live, s.id AS snapshot, s.template, s.draft_tag,
              EXISTS (SELECT 1 FROM snapshots o WHERE o.id = p.predeploy AND o.draft_tag != s.draft_tag) AS predeploy_busy,
              EXISTS (SELECT 1 FROM campaign_pages cp JOIN campaigns c ON c.id = cp.campaign_id
                      WHERE cp.page_id = p.id AND c.state = 'RUNNING') AS in_campaign
            """ + RELEASED;

    String BATCH = "SELECT id, template, tag, state, total, release_id, problem, made_by, made_at, note FROM batches ";

    /** A template that live pages are built on, and the newest snapshot among them. */
    record Root(String template, Version snapshot) {}

    record Content(Version id, String content) {}

    record Row(
            Version id,
            String template,
            String tag,
            Batch.State state,
            int total,
            @Nullable Version releaseId,
            @Nullable String problem,
            String madeBy,
            Instant madeAt,
            @Nullable String note) {}

    record Count(Batch.Outcome outcome, int pages) {}

    @Select("SELECT s.template, MAX(s.id) AS snapshot " + RELEASED + "GROUP BY s.template")
    List<Root> roots();

    @Select(LIVE_PAGES + "WHERE s.template" + ChannelMapper.IN_IDS + " ORDER BY p.url</script>")
    List<LivePage> builtOn(Collection<String> ids);

    @Select(LIVE_PAGES + "WHERE p.id" + ChannelMapper.IN_IDS + "</script>")
    List<LivePage> livePages(Collection<String> ids);

    @Select("<script>SELECT id, content FROM snapshots WHERE id" + ChannelMapper.IN_IDS + "</script>")
    List<Content> contents(List<Version> ids);

    @Insert("""
            INSERT INTO batches (id, template, tag, state, total, made_by, made_at, note)
            VALUES (#{id}, #{template}, #{tag}, #{state}, #{total}, #{madeBy}, #{madeAt}, #{note})""")
    void add(Row batch);

    @Select(BATCH + "WHERE id = #{id}")
    @Nullable
    Row find(Version id);

    @Select(BATCH + "WHERE id = #{id} FOR UPDATE")
    Row lock(Version id);

    @Select(BATCH + "WHERE template = #{template} ORDER BY id DESC LIMIT #{limit}")
    List<Row> recent(String template, int limit);

    @Update("UPDATE batches SET state = #{state}, release_id = #{release}, problem = #{problem} WHERE id = #{id}")
    void setState(Version id, Batch.State state, @Nullable Version release, @Nullable String problem);

    @Select("SELECT outcome, COUNT(*) AS pages FROM batch_pages WHERE batch_id = #{id} GROUP BY outcome")
    List<Count> counts(Version id);

    @Select("""
            SELECT p.url, b.base, b.snapshot_id AS snapshot, b.outcome, b.reason
            FROM batch_pages b JOIN pages p ON p.id = b.page_id
            WHERE b.batch_id = #{id} AND p.url > #{after} ORDER BY p.url LIMIT #{limit}""")
    List<Batch.Member> members(Version id, String after, int limit);

    @Select("<script>SELECT page_id FROM batch_pages WHERE batch_id = #{batch} AND page_id" + ChannelMapper.IN_IDS
            + "</script>")
    Set<String> done(Version batch, List<String> ids);

    @Insert("""
            <script>INSERT INTO batch_pages (batch_id, page_id, base, snapshot_id, outcome, reason) VALUES
            <foreach collection="members" index="pageId" item="m" separator=",">
            (#{id}, #{pageId}, #{m.base}, #{m.snapshot}, #{m.outcome}, #{m.reason})</foreach></script>""")
    void addMembers(Version id, Map<String, Batch.Member> members);

    @Update("<script>UPDATE batch_pages SET outcome = #{outcome} WHERE batch_id = #{batch} AND page_id"
            + ChannelMapper.IN_IDS + "</script>")
    void setOutcome(Version batch, List<String> ids, Batch.Outcome outcome);
}
