package dev.vitrine.backoffice;

import dev.vitrine.model.page.Version;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReleaseMapper {
    @Select("""
            SELECT s.content FROM release_pages r JOIN snapshots s ON s.id = r.snapshot_id
            WHERE r.page_id = #{pageId} AND r.release_id = #{version}""")
    @Nullable
    String snapshot(String pageId, Version version);
}
