package dev.vitrine.control.webhook;

import dev.vitrine.control.rules.Action;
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
interface WebhookMapper {
    /** Everything up to {@code revision} of the rules and {@code version} of the pages has been dealt with. */
    record Cursor(
            long revision,
            long version,
            Instant busyUntil,
            int failures,
            @Nullable String lastError) {}

    record PageChange(
            String pageId,
            PageUrl url,
            Version version,
            String channel,
            @Nullable Version snapshotId,
            String madeBy,
            Instant madeAt,
            @Nullable String note) {}

    record RuleChange(
            long revision,
            String targetId,
            Action action,
            String content,
            String madeBy,
            Instant madeAt,
            @Nullable String reason) {}

    /** A new receiver starts from the present. */
    @Insert("""
            INSERT INTO webhooks (name, revision, version) VALUES (#{name},
              (SELECT reading FROM counters WHERE counters.name = 'rules'),
              (SELECT reading FROM counters WHERE counters.name = 'version'))
            ON DUPLICATE KEY UPDATE busy_until = busy_until""")
    void register(String name);

    @Select("SELECT revision, version, busy_until, failures, last_error FROM webhooks WHERE name = #{name}")
    @Nullable
    Cursor cursor(String name);

    /** Succeeds for one copy of control, and only if the cursor is still as it was read. */
    @Update("""
            UPDATE webhooks SET revision = #{next.revision}, version = #{next.version}, busy_until = #{next.busyUntil},
                                failures = #{next.failures}, last_error = #{next.lastError}
            WHERE name = #{name} AND revision = #{read.revision} AND version = #{read.version}
              AND busy_until = #{read.busyUntil}""")
    boolean move(String name, Cursor read, Cursor next);

    /** All the pages of the next version. */
    @Select("""
            SELECT e.*, p.url FROM page_events e JOIN pages p ON p.id = e.page_id
            WHERE e.version = (SELECT MIN(version) FROM page_events WHERE version > #{after}) ORDER BY p.url""")
    List<PageChange> nextPageChanges(long after);

    /** Those of the next revision that has any. */
    @Select("""
            SELECT * FROM rule_changes WHERE (action = 'ABORTED' OR kind = 'TAKEDOWN') AND revision = (
              SELECT revision FROM rule_changes WHERE revision > #{after} AND (action = 'ABORTED' OR kind = 'TAKEDOWN')
              ORDER BY revision LIMIT 1)""")
    List<RuleChange> nextRuleChanges(long after);
}
