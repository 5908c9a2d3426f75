package dev.vitrine.cms;

import dev.vitrine.model.Refusal;
import dev.vitrine.templating.TemplateLimits;
import jakarta.validation.constraints.Positive;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/** Past a limit the answer is a quick refusal that names it. Those on templates are {@link TemplateLimits}. */
@Validated
@ConfigurationProperties("vitrine.limits")
public record Limits(
        @DefaultValue("1MB") DataSize pageData,
        @DefaultValue("8MB") DataSize asset,
        @DefaultValue("100000") @Positive int pages) {
    /** The refusal of something larger than the limit of this name. */
    public static Refusal exceeded(String what, DataSize limit, String name) {
        return Refusal.tooLarge(
                "%s can be at most %d bytes long (vitrine.limits.%s).".formatted(what, limit.toBytes(), name));
    }
}
