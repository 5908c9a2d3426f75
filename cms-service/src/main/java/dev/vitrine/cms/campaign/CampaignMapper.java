package dev.vitrine.cms.campaign;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface CampaignMapper {
    String CAMPAIGN =
            "SELECT id, name, zone, starts_at, ends_at, state, due_at, started, ended, problem, made_by, made_at FROM campaigns ";

    @Insert("""
            INSERT INTO campaigns (id, name, zone, starts_at, ends_at, state, due_at, made_by, made_at)
            VALUES (#{id}, #{name}, #{zone}, #{startsAt}, #{endsAt}, #{state}, #{dueAt}, #{madeBy}, #{madeAt})""")
    void add(Campaign campaign);

    @Update("""
            UPDATE campaigns SET state = #{state}, due_at = #{dueAt}, started = #{started}, ended = #{ended}, problem = NULL
            WHERE id = #{id}""")
    void update(Campaign campaign);

    @Update("UPDATE campaigns SET problem = #{problem} WHERE id = #{id} AND due_at IS NOT NULL")
    void setProblem(Version id, String problem);

    @Select(CAMPAIGN + "WHERE id = #{id}")
    @Nullable
    Campaign find(Version id);

    @Select(CAMPAIGN + "WHERE id = #{id} FOR UPDATE")
    Campaign lock(Version id);

    @Select(CAMPAIGN + "WHERE id < #{below} ORDER BY id DESC LIMIT #{limit}")
    List<Campaign> list(long below, int limit);

    @Select(CAMPAIGN + """
            WHERE due_at IS NOT NULL AND id IN (SELECT campaign_id FROM campaign_pages WHERE page_id = #{pageId})
            ORDER BY starts_at""")
    List<Campaign> pendingOn(String pageId);

    @Select("""
            SELECT p.url FROM drafts d JOIN pages p ON p.id = d.page_id
            WHERE LOCATE(#{text}, p.url) > 0 ORDER BY d.saved_at DESC LIMIT #{limit}""")
    List<PageUrl> lastEdited(String text, int limit);

    record Step(Version id, Instant dueAt) {}

    /** Those of other campaigns with a page in common. At the same moment, the older campaign is first. */
    @Select("""
            SELECT DISTINCT c.id, c.due_at FROM campaign_pages mine
            JOIN campaign_pages theirs ON theirs.page_id = mine.page_id JOIN campaigns c ON c.id = theirs.campaign_id
            WHERE mine.campaign_id = #{id} AND c.id <> #{id} AND (c.due_at < #{due} OR (c.due_at = #{due} AND c.id < #{id}))
            ORDER BY c.due_at, c.id""")
    List<Step> stepsBefore(Version id, Instant due);

    @Insert("INSERT INTO campaign_pages (campaign_id, page_id, snapshot_id) VALUES (#{id}, #{pageId}, #{snapshot})")
    void addPage(Version id, String pageId, Version snapshot);

    @Select("""
            SELECT p.url, c.snapshot_id AS snapshot, c.restores, c.outcome, r.snapshot_id AS live_snapshot,
              (d.tag <> s.draft_tag) AS draft_changed
            FROM campaign_pages c JOIN pages p ON p.id = c.page_id
            JOIN drafts d ON d.page_id = p.id JOIN snapshots s ON s.id = c.snapshot_id
            LEFT JOIN release_pages r ON r.page_id = p.id AND r.release_id = p.live
            WHERE c.campaign_id = #{id} ORDER BY p.url""")
    List<Campaign.Member> members(Version id);

    @Update("UPDATE campaign_pages SET restores = #{restores} WHERE campaign_id = #{id} AND page_id = #{pageId}")
    void setRestores(Version id, String pageId, @Nullable Version restores);

    /** A campaign that started over this snapshot is now to restore what that one would have. */
    @Update("""
            UPDATE campaign_pages SET restores = #{restores}
            WHERE page_id = #{pageId} AND restores = #{snapshot} AND outcome IS NULL""")
    void handOn(String pageId, Version snapshot, @Nullable Version restores);

    @Update("UPDATE campaign_pages SET outcome = #{outcome} WHERE campaign_id = #{id} AND page_id = #{pageId}")
    void setOutcome(Version id, String pageId, Campaign.Outcome outcome);
}
