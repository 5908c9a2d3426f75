package dev.vitrine.cms.files;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Saved mappings. The one saved last for a set of columns reads every file that has just those. */
@Component
final class Mappings {
    /** Stands in place of a name, for the mapping that the file's header suggests. */
    static final String SUGGESTED = "suggested";

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N} ._-]{0,78}[\\p{L}\\p{N}])?");

    private final MappingMapper mapper;
    private final Clock clock;

    Mappings(MappingMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    static void checkName(String name) {
        if (!NAME.matcher(name).matches() || name.equals(SUGGESTED)) {
            throw Refusal.invalid(
                            "A mapping's name is up to 80 letters, digits, spaces, dots and dashes, and is not \"suggested\".")
                    .with("field", "saveAs");
        }
    }

    void save(String name, Mapping mapping) {
        checkName(name);
        mapper.save(
                name,
                Mapping.fingerprint(mapping.columns().keySet()),
                Json.MAPPER.writeValueAsString(mapping),
                clock.millis());
    }

    List<String> names() {
        return mapper.names();
    }

    Mapping get(String name) {
        if (mapper.named(name) instanceof MappingMapper.Row row) return read(row);
        throw Refusal.notFound("There is no mapping " + Problem.quote(name) + ".");
    }

    Optional<Mapping> forHeader(List<String> header) {
        return Optional.ofNullable(mapper.latestFor(Mapping.fingerprint(header)))
                .map(Mappings::read);
    }

    void delete(String name) {
        mapper.delete(name);
    }

    private static Mapping read(MappingMapper.Row row) {
        return Json.MAPPER.readValue(row.mapping(), Mapping.class);
    }
}
