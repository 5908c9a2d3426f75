package dev.vitrine.cms.catalog;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CatalogOutboxMapper {
    record Pending(long id, String changes) {}

    @Insert("INSERT INTO catalog_outbox (lane, changes) VALUES (#{lane}, #{changes})")
    void add(String lane, String changes);

    /** The oldest rows that no other copy of the CMS is sending. */
    @Select(
            "SELECT id, changes FROM catalog_outbox WHERE lane = #{lane} ORDER BY lane, id LIMIT #{limit} FOR UPDATE SKIP LOCKED")
    List<Pending> claim(String lane, int limit);

    /** One at a time: for a list of ids MySQL may scan the small table, and wait for the rows of an open import. */
    @Delete("DELETE FROM catalog_outbox WHERE id = #{id}")
    void remove(long id);
}
