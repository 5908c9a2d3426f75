package dev.vitrine.cms;

import dev.vitrine.model.Refusal;
import java.time.ZoneId;
import java.util.List;

/** Time zones as people name them. */
public final class Zones {
    public static final List<String> NAMES =
            ZoneId.getAvailableZoneIds().stream().sorted().toList();

    private Zones() {}

    /** A refusal names this field. */
    public static ZoneId parse(String name, String field) {
        if (NAMES.contains(name)) return ZoneId.of(name);
        throw Refusal.invalid(
                        "\"" + name + "\" is not a time zone's name, such as Europe/Berlin, Asia/Shanghai or UTC.")
                .with("field", field);
    }
}
