package dev.vitrine.backoffice;

import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AuditMapper {
    @Insert("""
            INSERT INTO audit_log (happened_at, actor, via, action, target, detail)
            VALUES (#{happenedAt}, #{actor}, #{via}, #{action}, #{target}, #{detail})""")
    void add(Audit.Entry entry);

    @Select("""
            <script>
            SELECT id, happened_at, actor, via, action, target, detail FROM audit_log WHERE id &lt; #{before}
            <if test="!actor.isEmpty()">AND actor = #{actor}</if>
            <if test="!pattern.isEmpty()">
              AND (LOWER(action) LIKE #{pattern} ESCAPE '!' OR LOWER(target) LIKE #{pattern} ESCAPE '!')
            </if>
            ORDER BY id DESC LIMIT #{limit}
            </script>""")
    List<Audit.Entry> find(String actor, String pattern, long before, int limit);
}
