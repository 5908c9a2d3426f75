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
            <script>INSERT INTO page_outbox (stage, store_key, weight) VALUES
            <foreach collection="keys" item="stale" separator=",">
            (#{stage}, #{stale.key, javaType=dev.vitrine.model.Key}, #{stale.weight})</foreach></script>""")
    void add(Stage stage, List<StaleKey> keys);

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
