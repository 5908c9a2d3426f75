package dev.vitrine.cms.asset;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface AssetMapper {
    String ENTRIES = "SELECT a.path, a.hash, f.media_type, f.size, a.saved_by, a.saved_at"
            + " FROM assets a JOIN asset_files f ON f.hash = a.hash";

    record File(String hash, int size) {}

    record Variant(int width, String variant) {}

    @Select("<script>" + ENTRIES + """
            <where>
              <if test="pictures">f.media_type LIKE 'image/%'</if>
              <foreach collection="words" item="word"> AND a.words LIKE #{word} ESCAPE '!'</foreach>
            </where>
            ORDER BY a.saved_at DESC, a.path LIMIT #{limit} OFFSET #{skip}
            </script>""")
    List<AssetEntry> search(List<String> words, boolean pictures, int skip, int limit);

    @Select("""
            SELECT path FROM assets WHERE hash = #{hash}
            UNION SELECT a.path FROM asset_variants v JOIN assets a ON a.hash = v.hash WHERE v.variant = #{hash}""")
    List<String> paths(String hash);

    @Select("SELECT width, variant FROM asset_variants WHERE hash = #{hash} ORDER BY width")
    List<Variant> variants(String hash);

    @Insert("INSERT IGNORE INTO asset_variants (hash, width, variant) VALUES (#{hash}, #{width}, #{variant})")
    void addVariant(String hash, int width, String variant);

    @Select(ENTRIES + " WHERE a.path = #{path}")
    @Nullable
    AssetEntry entry(String path);

    @Select(ENTRIES + " WHERE a.path > #{after} ORDER BY a.path LIMIT #{limit}")
    List<AssetEntry> entries(String after, int limit);

    @Insert("""
            INSERT INTO assets (path, words, hash, saved_by, saved_at) VALUES (#{path}, #{words}, #{hash}, #{by}, #{at})
            ON DUPLICATE KEY UPDATE hash = #{hash}, saved_by = #{by}, saved_at = #{at}""")
    void put(String path, String words, String hash, String by, Instant at);

    @Select("SELECT media_type FROM asset_files WHERE hash = #{hash}")
    @Nullable
    String mediaType(String hash);

    @Select("SELECT hash, size FROM asset_files WHERE hash > #{after} ORDER BY hash LIMIT #{limit}")
    List<File> files(String after, int limit);

    /** False if it is there already. */
    @Insert("INSERT IGNORE INTO asset_files (hash, media_type, size) VALUES (#{hash}, #{mediaType}, #{size})")
    boolean addFile(String hash, String mediaType, int size);

    @Insert("INSERT INTO asset_pieces (hash, piece, bytes) VALUES (#{hash}, #{piece}, #{bytes})")
    void addPiece(String hash, int piece, byte[] bytes);

    @Select("SELECT bytes FROM asset_pieces WHERE hash = #{hash} ORDER BY piece")
    List<byte[]> pieces(String hash);
}
