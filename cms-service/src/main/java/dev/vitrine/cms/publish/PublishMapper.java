package dev.vitrine.cms.publish;

import dev.vitrine.model.page.Version;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface PublishMapper {

    @Select("SELECT content FROM snapshots WHERE id = #{id}")
    String snapshot(Version id);

    @Select("SELECT snapshot_id FROM campaign_pages WHERE page_id = #{pageId} AND campaign_id = #{campaign}")
    @Nullable
    Version snapshotInCampaign(String pageId, Version campaign);

    @Select("SELECT snapshot_id FROM batch_pages WHERE page_id = #{pageId} AND batch_id = #{batch}")
    @Nullable
    Version snapshotInBatch(String pageId, Version batch);

    @Select("SELECT snapshot_id FROM release_pages WHERE page_id = #{pageId} AND release_id = #{version}")
    @Nullable
    Version snapshotOf(String pageId, Version version);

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
