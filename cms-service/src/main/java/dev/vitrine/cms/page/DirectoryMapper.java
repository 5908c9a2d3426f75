package dev.vitrine.cms.page;

import java.util.Collection;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface DirectoryMapper {
    /** Only the index is read, and only a filter's tables are joined. */
    @Select("""
            <script>
            SELECT d.page_id FROM drafts d
            <if test="condition != null">JOIN pages p ON p.id = d.page_id</if>
            <where>
              <if test="condition != null">${condition}</if>
              <foreach collection="words" item="word"> AND d.words LIKE #{word} ESCAPE '!'</foreach>
              <if test="among != null">
                AND d.page_id IN (<foreach collection="among" item="id" separator=",">#{id}</foreach>)
              </if>
              <if test="templates != null">
                AND d.template IN (<foreach collection="templates" item="name" separator=",">#{name}</foreach>)
              </if>
            </where>
            ORDER BY d.saved_at DESC, d.page_id DESC LIMIT #{limit} OFFSET #{skip}
            </script>""")
    List<String> ids(
            List<String> words,
            @Nullable String condition,
            @Nullable Collection<String> among,
            @Nullable Collection<String> templates,
            int skip,
            int limit);

    @Select("<script>" + PageMapper.STATUS + "FROM pages p" + PageMapper.DETAILS + """
            WHERE p.id IN (<foreach collection="ids" item="id" separator=",">#{id}</foreach>)
            ORDER BY d.saved_at DESC, d.page_id DESC
            </script>""")
    List<PageStatus> statuses(List<String> ids);

    @Select("SELECT DISTINCT template FROM drafts ORDER BY template")
    List<String> templates();

    @Select("""
            <script>
            SELECT COUNT(*) FROM drafts
            WHERE template IN (<foreach collection="templates" item="name" separator=",">#{name}</foreach>)
            </script>""")
    int count(Collection<String> templates);
}
