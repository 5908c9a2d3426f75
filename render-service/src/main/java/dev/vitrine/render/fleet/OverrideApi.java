package dev.vitrine.render.fleet;

import dev.vitrine.model.Digests;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.rules.Expiry;
import dev.vitrine.model.rules.Switch;
import dev.vitrine.model.rules.SwitchValue;
import dev.vitrine.render.rules.NodeRules;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Sets a switch on this node alone, for when control or its database is down. An override always expires. */
@RestController
@RequestMapping("/api/switches")
class OverrideApi {
    private static final Logger log = LoggerFactory.getLogger(OverrideApi.class);
    private static final String BEARER = "Bearer ";

    record Setting(@Nullable Object value, @Nullable String expiresIn) {}

    private final NodeRules rules;
    private final Clock clock;

    OverrideApi(NodeRules rules, Clock clock) {
        this.rules = rules;
        this.clock = clock;
    }

    /** Runs before every handler here, and before any body is read. */
    @ModelAttribute("caller")
    String caller(@RequestHeader(value = HttpHeaders.AUTHORIZATION, defaultValue = "") String authorization) {
        String token = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? authorization.substring(BEARER.length())
                : "";
        if (rules.now().rules().tokens().get(Digests.ofToken(token)) instanceof String name) return name;
        throw new Refusal(HttpStatus.UNAUTHORIZED, "This needs an API token that control has told this node of.");
    }

    @GetMapping
    List<SwitchValue> list() {
        return rules.overrides();
    }

    @PutMapping("/{name}")
    SwitchValue set(
            @PathVariable String name,
            @RequestBody Setting setting,
            @ModelAttribute(name = "caller", binding = false) String caller) {
        Object value = Switch.check(name, setting.value());
        if (setting.expiresIn() == null)
            throw Refusal.invalid("An override needs an expiresIn, such as \"10m\", so that it is not forgotten.");
        var override = new SwitchValue(name, value, null, Expiry.after(clock.instant(), setting.expiresIn()));
        rules.override(name, override);
        log.warn("{} overrides {} on this node until {}.", caller, name, override.expiresAt());
        return override;
    }

    @DeleteMapping("/{name}")
    List<SwitchValue> remove(@PathVariable String name) {
        var _ = Switch.typeOf(name);
        rules.override(name, null);
        return rules.overrides();
    }
}
