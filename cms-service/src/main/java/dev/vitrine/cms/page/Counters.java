package dev.vitrine.cms.page;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** Numbers that all copies of the CMS share. A counter's row is also a lock, held until the commit. */
@Mapper
public interface Counters {
    /** The last version that was given out. Its lock puts all changes to channels in one order; take it after a page's. */
    String VERSION = "version";

    /** The version at which the set of URLs last changed. */
    String ROUTES = "routes";

    /** How many pages exist. Take its lock before a page's. */
    String PAGES = "pages";

    @Select("SELECT reading FROM counters WHERE name = #{name}")
    long read(String name);

    @Select("SELECT reading FROM counters WHERE name = #{name} FOR UPDATE")
    long lock(String name);

    @Update("UPDATE counters SET reading = #{reading} WHERE name = #{name}")
    void set(String name, long reading);
}
