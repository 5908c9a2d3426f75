package dev.vitrine.control.fleet;

import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CopyMapper {
    @Insert("""
            INSERT INTO control_copies (address, seen_at) VALUES (#{address}, #{now})
            ON DUPLICATE KEY UPDATE seen_at = #{now}""")
    void beat(String address, Instant now);

    @Select("SELECT address FROM control_copies WHERE address <> #{own} AND seen_at > #{since}")
    List<String> others(String own, Instant since);

    @Delete("DELETE FROM control_copies WHERE address = #{own} OR seen_at < #{longAgo}")
    void remove(String own, Instant longAgo);
}
