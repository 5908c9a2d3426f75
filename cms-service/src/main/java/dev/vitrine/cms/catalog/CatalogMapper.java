package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface CatalogMapper {
    /** A row with no body is a tombstone. Bodies travel as UTF-8, which spares the driver escaping them as text. */
    @SuppressWarnings("ArrayRecordComponent")
    record Row(byte[] idBytes, byte @Nullable [] body) {
        @Nullable
        String json() {
            return body == null ? null : new String(body, UTF_8);
        }

        String id() {
            return new String(idBytes, UTF_8);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Words(byte[] idBytes, String words) {}

    static byte[] key(String text) {
        return text.getBytes(UTF_8);
    }

    @Select("""
            <script>
            SELECT id AS id_bytes, body FROM catalog_records
            WHERE kind = #{kind} AND id IN (<foreach collection="ids" item="id" separator=",">#{id}</foreach>)
            <if test="lock">FOR UPDATE</if>
            </script>""")
    List<Row> find(byte[] kind, List<byte[]> ids, boolean lock);

    /** Without {@code overwrite}, a row that exists fails the whole statement. */
    @Insert("""
            <script>
            INSERT INTO catalog_records (kind, id, body) VALUES
            <foreach collection="rows" item="row" separator=",">(#{kind}, #{row.idBytes}, #{row.body,jdbcType=VARBINARY})</foreach>
            <if test="overwrite">ON DUPLICATE KEY UPDATE body = VALUES(body)</if>
            </script>""")
    void write(byte[] kind, List<Row> rows, boolean overwrite);

    @Select("""
            SELECT id AS id_bytes, body FROM catalog_records
            WHERE kind = #{kind} AND id > #{after} AND body IS NOT NULL ORDER BY kind, id LIMIT #{limit}""")
    List<Row> page(byte[] kind, byte[] after, int limit);

    @Insert("""
            <script>
            INSERT INTO catalog_words (kind, id, words) VALUES
            <foreach collection="rows" item="row" separator=",">(#{kind}, #{row.idBytes}, #{row.words})</foreach>
            <if test="overwrite">ON DUPLICATE KEY UPDATE words = VALUES(words)</if>
            </script>""")
    void writeWords(byte[] kind, List<Words> rows, boolean overwrite);

    /** Scans the table: through the index, H2 would look up each row on its own. */
    @Select("""
            <script>
            SELECT id AS id_bytes, NULL AS body FROM catalog_words USE INDEX ()
            WHERE <foreach collection="patterns" item="pattern">words LIKE #{pattern} ESCAPE '!' AND </foreach>
            kind = #{kind} AND id > #{after} ORDER BY id LIMIT #{limit}
            </script>""")
    List<Row> search(byte[] kind, List<String> patterns, byte[] after, int limit);

    @Select("SELECT id AS id_bytes, body FROM catalog_records WHERE kind = #{kind} AND body LIKE #{pattern}")
    List<Row> containing(byte[] kind, String pattern);

    /** Tombstones too. */
    @Select("""
            SELECT id AS id_bytes, NULL AS body FROM catalog_records
            WHERE kind = #{kind} AND id > #{after} ORDER BY kind, id LIMIT #{limit}""")
    List<Row> ids(byte[] kind, byte[] after, int limit);
}
