package dev.vitrine.cms.publish;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** What control has set on pages. It is read from the shared tables, and so is known with control down. */
@Mapper
public interface RulesOnPages {
    /** Each of {@code pin}, {@code gray} and {@code takedown} that stands on the page. */
    @Select("SELECT LOWER(kind) FROM rules WHERE kind IN ('PIN', 'GRAY', 'TAKEDOWN') AND target_id = #{pageId}")
    List<String> on(String pageId);
}
