package dev.vitrine.cms.editor;

import dev.vitrine.model.page.Version;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface VersionMapper {
    /** What a change put on one of a page's channels, whether or not it is still there. */
    @Select("""
            SELECT s.content FROM page_events e JOIN snapshots s ON s.id = e.snapshot_id
            WHERE e.page_id = #{pageId} AND e.version = #{version}""")
    @Nullable
    String snapshot(String pageId, Version version);
}
