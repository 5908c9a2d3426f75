package dev.vitrine.control.pages;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

/** Reads the CMS's tables, and never writes them. */
@Mapper
public interface PageMapper {
    /** {@code live} is a release's version, and {@code gray} a snapshot's id. */
    record Page(
            String id,
            PageUrl url,
            @Nullable Version live,
            @Nullable Version gray) {}

    record Release(
            Version id,
            String publishedBy,
            Instant publishedAt,
            @Nullable String note) {}

    /** One page of a release. {@code replaced} is null if it was new or offline; {@code live} is its release now. */
    record Released(
            Version releaseId,
            PageUrl url,
            @Nullable Version replaced,
            @Nullable Version live) {}

    /** {@code released} is the snapshot of the live release. */
    record GrayPage(
            PageUrl url, @Nullable Version gray, @Nullable Version released) {}

    /** It rises with every change to any page's channels. */
    @Select("SELECT reading FROM counters WHERE name = 'version'")
    long lastVersion();

    @Select("SELECT id, url, live, gray FROM pages WHERE id = #{id}")
    @Nullable
    Page page(String id);

    @Select("SELECT url FROM pages WHERE shape IS NOT NULL AND live IS NOT NULL")
    List<PageUrl> patterns();

    @Select("""
            SELECT release_id FROM release_pages WHERE page_id = #{pageId} AND release_id <= #{upTo}
            ORDER BY release_id DESC LIMIT #{limit}""")
    List<Version> versions(String pageId, long upTo, int limit);

    @Select(
            "SELECT id, published_by, published_at, note FROM releases WHERE id < #{below} ORDER BY id DESC LIMIT #{limit}")
    List<Release> releases(long below, int limit);

    @Select("""
            SELECT r.release_id, p.url, r.replaced, p.live FROM release_pages r JOIN pages p ON p.id = r.page_id
            WHERE r.release_id BETWEEN #{first} AND #{last} ORDER BY p.url""")
    List<Released> released(Version first, Version last);

    @Select("""
            SELECT p.url, p.gray, r.snapshot_id AS released FROM rules g JOIN pages p ON p.id = g.target_id
            LEFT JOIN release_pages r ON r.page_id = p.id AND r.release_id = p.live WHERE g.kind = 'GRAY'""")
    List<GrayPage> withGrayRules();
}
