package dev.vitrine.cms.campaign;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Which pages a campaign is about to change. */
@Mapper
public interface Schedule {
    /** {@code at} is the campaign's start, or its end if it is {@code running}. */
    record Due(PageUrl url, Version campaign, String name, boolean running, Instant at) {}

    String DUE = """
            SELECT p.url, c.id AS campaign, c.name, (c.state = 'RUNNING') AS running, c.due_at AS `at`
            FROM campaigns c JOIN campaign_pages cp ON cp.campaign_id = c.id JOIN pages p ON p.id = cp.page_id
            WHERE c.due_at IS NOT NULL
            """;

    /** Soonest first. */
    @Select(DUE + "ORDER BY c.due_at")
    List<Due> all();

    /** The next change of each page that has one. */
    default Map<PageUrl, Due> byPage() {
        return all().stream().collect(Collectors.toMap(Due::url, due -> due, (sooner, _) -> sooner));
    }
}
