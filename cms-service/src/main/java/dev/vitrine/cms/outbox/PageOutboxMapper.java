package dev.vitrine.cms.outbox;

import dev.vitrine.model.Key;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface PageOutboxMapper {
    record Row(long id, Key storeKey, long weight) {
        StaleKey stale() {
            return new StaleKey(storeKey, weight);
        }
    }

    @Insert("""
            INSERT INTO page_outbox (stage, store_key, weight)
            VALUES (#{stage}, #{key, javaType=dev.vitrine.model.Key}, #{weight})""")
    void add(Stage stage, Key key, long weight);

    @Select("SELECT id, store_key, weight FROM page_outbox WHERE stage = #{stage} ORDER BY id LIMIT #{limit}")
    List<Row> oldest(Stage stage, int limit);

    @Select("SELECT id FROM page_outbox LIMIT 1")
    @Nullable
    Long any();

    /** By id and not by range: ids are not given out in the order in which rows are committed. */
    @Delete("""
            <script>DELETE FROM page_outbox WHERE id IN
            <foreach collection="rows" item="row" open="(" separator="," close=")">#{row.id}</foreach></script>""")
    void remove(List<Row> rows);
}
