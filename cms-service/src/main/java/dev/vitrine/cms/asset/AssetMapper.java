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

    @Select(ENTRIES + " WHERE a.path = #{path}")
    @Nullable
    AssetEntry entry(String path);

    @Select(ENTRIES + " WHERE a.path > #{after} ORDER BY a.path LIMIT #{limit}")
    List<AssetEntry> entries(String after, int limit);

    @Insert("""
            INSERT INTO assets (path, hash, saved_by, saved_at) VALUES (#{path}, #{hash}, #{by}, #{at})
            ON DUPLICATE KEY UPDATE hash = #{hash}, saved_by = #{by}, saved_at = #{at}""")
    void put(String path, String hash, String by, Instant at);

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
