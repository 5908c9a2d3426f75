package dev.vitrine.cms.origin;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Redirect;
import dev.vitrine.model.page.SiteMap;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface OriginMapper {
    /** A page's channels, beside one of the releases that the store holds, if there is any. */
    record Holding(
            PageUrl url,
            @Nullable Version live,
            @Nullable Version predeploy,
            @Nullable Version gray,
            @Nullable Version releaseId,
            @Nullable Version snapshotId,
            @Nullable Instant changesAt) {}

    record Frozen(Version id, String content) {}

    record Weighed(PageUrl url, long weight) {}

    record Route(PageUrl url, boolean released) {}

    /** One statement, so that the channels and the releases are of one moment. */
    @Select("""
            <script>SELECT p.url, p.live, p.predeploy, p.gray, r.release_id, r.snapshot_id,
              (SELECT MIN(c.due_at) FROM campaign_pages cp JOIN campaigns c ON c.id = cp.campaign_id
               WHERE cp.page_id = p.id) AS changes_at
            FROM pages p LEFT JOIN release_pages r ON r.page_id = p.id AND r.release_id >= p.held_from
            WHERE p.id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>""")
    List<Holding> holdings(List<String> ids);

    @Select("""
            <script>SELECT id, content FROM snapshots
            WHERE id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>""")
    List<Frozen> snapshots(List<Version> ids);

    /** A page that was never published has no weight. */
    @Select("SELECT url, weight FROM pages WHERE id > #{after} AND weight > 0 ORDER BY id LIMIT #{limit}")
    List<Weighed> published(String after, int limit);

    @Select("SELECT url, (live IS NOT NULL) AS released FROM pages WHERE live IS NOT NULL OR predeploy IS NOT NULL")
    List<Route> routes();

    @Select("SELECT source AS `from`, target AS `to` FROM redirects")
    List<Redirect> redirects();

    @Select("SELECT name, url FROM sites WHERE url IS NOT NULL")
    List<SiteMap.Root> siteRoots();

    @Select("SELECT name FROM sites WHERE url IS NOT NULL AND name > #{after} ORDER BY name LIMIT #{limit}")
    List<String> siteNames(String after, int limit);

    @Select("""
            SELECT r.content FROM sites s JOIN site_revisions r ON r.name = s.name AND r.revision = s.revision
            WHERE s.name = #{name}""")
    @Nullable
    String site(String name);
}
