package dev.vitrine.control.rules;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface RuleMapper {
    @Select("SELECT reading FROM counters WHERE name = 'rules'")
    long revision();

    @Select("SELECT reading FROM counters WHERE name = 'rules' FOR UPDATE")
    long lock();

    @Update("UPDATE counters SET reading = #{revision} WHERE name = 'rules'")
    void setRevision(long revision);

    @Select("SELECT revision, kind, target_id, 'SET' AS action, content, made_by, made_at, reason FROM rules")
    List<Row> rules();

    @Select("SELECT EXISTS (SELECT 1 FROM rule_changes WHERE revision = #{revision})")
    boolean knows(long revision);

    @Select("SELECT * FROM rule_changes WHERE revision > #{revision} ORDER BY revision")
    List<Row> changesAfter(long revision);

    /** Whole revisions, the newest first. */
    @Select("""
            <script>SELECT c.* FROM rule_changes c JOIN (
              SELECT DISTINCT revision FROM rule_changes WHERE revision &lt; #{below}
              <if test="targetId != null">AND target_id = #{targetId}</if>
              ORDER BY revision DESC LIMIT #{limit}) wanted ON wanted.revision = c.revision
            <if test="targetId != null">WHERE c.target_id = #{targetId}</if>
            ORDER BY c.revision DESC, c.kind, c.target_id</script>""")
    List<Row> history(@Nullable String targetId, long below, int limit);

    @Insert("""
            <script>INSERT INTO rule_changes (revision, kind, target_id, action, content, made_by, made_at, reason) VALUES
            <foreach collection="rows" item="r" separator=",">
              (#{r.revision}, #{r.kind}, #{r.targetId}, #{r.action}, #{r.content}, #{r.madeBy}, #{r.madeAt}, #{r.reason})
            </foreach></script>""")
    void addChanges(List<Row> rows);

    @Delete("""
            <script>DELETE FROM rules WHERE kind = #{kind} AND target_id IN
            <foreach collection="rows" item="r" open="(" separator="," close=")">#{r.targetId}</foreach></script>""")
    void removeRules(Kind kind, List<Row> rows);

    @Insert("""
            <script>INSERT INTO rules (kind, target_id, content, revision, made_by, made_at, reason)
            SELECT kind, target_id, content, revision, made_by, made_at, reason FROM rule_changes
            WHERE revision = #{revision} AND action IN
            <foreach collection="standing" item="action" open="(" separator="," close=")">#{action}</foreach></script>""")
    void addRules(long revision, List<Action> standing);
}
