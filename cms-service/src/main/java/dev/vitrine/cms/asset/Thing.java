package dev.vitrine.cms.asset;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.cms.Body;
import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A picture or a product, as the editor's pickers show it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Thing(String id, String title, @Nullable String picture, String note) {
    private static final int MAX_IDS = 100;
    private static final int MAX_BYTES = 256 << 10;

    /** The ids that a request asks about, which its body lists. */
    public static List<String> idsIn(HttpServletRequest request) throws IOException {
        Supplier<Refusal> tooMany = () -> Refusal.tooLarge("Ask about at most " + MAX_IDS + " ids at once.");
        String[] ids = Body.read(request, MAX_BYTES, tooMany).json(String[].class);
        if (ids.length > MAX_IDS) throw tooMany.get();
        return Arrays.stream(ids).filter(Objects::nonNull).toList();
    }
}
