package dev.vitrine.cms.redirect;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Redirect;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface RedirectMapper {
    @Select("SELECT target FROM redirects WHERE id = #{id}")
    @Nullable
    PageUrl target(String id);

    @Select("SELECT COUNT(*) FROM redirects")
    long count();

    @Select("""
            SELECT source AS `from`, target AS `to`, made_by, made_at FROM redirects
            WHERE source > #{after} AND (LOCATE(#{text}, source) > 0 OR LOCATE(#{text}, target) > 0)
            ORDER BY source LIMIT #{limit}""")
    List<Redirects.Entry> list(String text, String after, int limit);

    @Insert("""
            INSERT INTO redirects (id, source, target_id, target, made_by, made_at)
            VALUES (#{id}, #{redirect.from}, #{targetId}, #{redirect.to}, #{by}, #{at})""")
    void add(String id, String targetId, Redirect redirect, String by, Instant at);

    @Delete("DELETE FROM redirects WHERE id = #{id}")
    int remove(String id);

    @Update("UPDATE redirects SET target_id = #{newId}, target = #{url} WHERE target_id = #{oldId}")
    void retarget(String oldId, String newId, PageUrl url);

    @Select("SELECT COUNT(*) FROM pages WHERE id = #{id}")
    int pages(String id);

    @Select("SELECT COUNT(*) FROM pages WHERE id = #{id} AND live IS NOT NULL")
    int livePages(String id);

    @Select("""
            SELECT COUNT(*) FROM campaign_pages p JOIN campaigns c ON c.id = p.campaign_id
            WHERE p.page_id = #{id} AND c.due_at IS NOT NULL""")
    int campaigns(String id);

    @Select("SELECT weight FROM pages WHERE id = #{id}")
    long weight(String id);

    @Update("UPDATE pages SET id = #{newId}, url = #{url}, shape = #{shape} WHERE id = #{oldId}")
    void movePage(String oldId, String newId, PageUrl url, @Nullable String shape);

    @Update("UPDATE ${table} SET page_id = #{newId} WHERE page_id = #{oldId}")
    void moveRows(String table, String oldId, String newId);
}
