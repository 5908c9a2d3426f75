package dev.vitrine.render.gzip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.catalog.Plans;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GzipJoinerTest {
    private static final GzipJoiner JOINER = new GzipJoiner();

    @Property(seed = "1", tries = 150)
    void anyMixOfConstantAndDynamicRunsIsOneValidStream(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        var source = new StringBuilder();
        Map<String, Object> data = new HashMap<>(Map.of("rows", List.of(1, 2, 3)));
        for (int run = random.nextInt(7); run > 0; run--) {
            data.put("v" + run, text(random));
            String part = text(random) + "<b th:text='${v" + run + "}'></b>";
            source.append(random.nextInt(4) == 0 ? "<p th:each='row : ${rows}'>" + part + "</p>" : part);
        }
        Plan plan = Plans.compile(
                new FrozenTemplate("t", Map.of("t", source + text(random)), Map.of()),
                new TemplateLimits(8 << 20, 64, 32 << 20, 10_000_000));
        var page = new Output();
        plan.render(Scope.of(data), page);

        byte[] gzip =
                JOINER.join(page, plan.longConstants().stream().map(Piece::new).toList());

        try (var in = new GZIPInputStream(new ByteArrayInputStream(gzip))) {
            assertThat(Arrays.mismatch(in.readAllBytes(), Arrays.copyOf(page.array(), page.length())))
                    .isEqualTo(-1);
        }
    }

    /** Lengths around each threshold, from text that repeats to text that cannot be compressed. */
    private static String text(Random random) {
        int[] lengths = {0, 1, 3, 40, 511, 512, 1023, 1024, 2048, 5000, 33_000, 70_000};
        int length = lengths[random.nextInt(lengths.length)];
        int alphabet = new int[] {1, 2, 26, 20_000}[random.nextInt(4)];
        var text = new StringBuilder();
        while (text.length() < length) {
            if (text.length() > 8 && random.nextInt(8) == 0) {
                int from = random.nextInt(text.length());
                text.append(text, from, Math.min(text.length(), from + random.nextInt(400)));
            }
            text.append((char) ((alphabet > 26 ? 0x4e00 : 'a') + random.nextInt(alphabet)));
        }
        return text.substring(0, length);
    }
}
