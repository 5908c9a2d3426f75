package dev.vitrine.backoffice;

import dev.vitrine.model.Json;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.HandlerMapping;

/**
 * The log of who changed what. A request that changes something and records nothing is recorded by its method and path,
 * so no change is missing from it.
 */
public final class Audit {
    /** One change. {@code via} is {@code console}, {@code token}, or {@code system} for a job */
    public record Entry(
            long id, Instant happenedAt, String actor, String via, String action, String target, String detail) {}

    private static final Logger log = LoggerFactory.getLogger(Audit.class);
    private static final String RECORDED = Audit.class.getName();
    private static final String SYSTEM = "system";

    private final AuditMapper mapper;
    private final Clock clock;

    Audit(AuditMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    /**
     * Records a change by the present caller. Inside a transaction, the entry commits with the change.
     *
     * @param action a noun and a verb, such as {@code page.release}
     */
    public void record(String action, Object target, String detail) {
        if (Caller.current() instanceof Caller caller) recordFor(caller, action, target, detail);
        else recordAs(SYSTEM, action, target, detail);
    }

    public void recordFor(Caller caller, String action, Object target, String detail) {
        add(caller.name(), caller.via().name().toLowerCase(Locale.ROOT), action, target, detail);
    }

    /** For code that is told whose change it makes, in a request or in a job. */
    public void recordBy(String actor, String action, Object target, String detail) {
        if (Caller.current() instanceof Caller caller && caller.name().equals(actor))
            recordFor(caller, action, target, detail);
        else recordAs(actor, action, target, detail);
    }

    /** For a job that does what someone ordered earlier. */
    public void recordAs(String actor, String action, Object target, String detail) {
        add(actor, SYSTEM, action, target, detail);
    }

    private void add(String actor, String via, String action, Object target, String detail) {
        mapper.add(new Entry(
                0,
                clock.instant(),
                cut(actor, 100),
                via,
                cut(action, 200),
                cut(target.toString(), 1000),
                cut(detail, 2000)));
        recordedElsewhere();
    }

    /** The present request needs no entry of its own, as when control has recorded it. */
    public void recordedElsewhere() {
        if (RequestContextHolder.getRequestAttributes() instanceof RequestAttributes request) {
            request.setAttribute(RECORDED, true, RequestAttributes.SCOPE_REQUEST);
        }
    }

    /** Newest first. {@code text} is looked for in the action and the target; empty filters match everything. */
    public List<Entry> find(String actor, String text, long before, int limit) {
        String escaped = text.toLowerCase(Locale.ROOT).replaceAll("[!%_]", "!$0");
        return mapper.find(actor, text.isEmpty() ? "" : "%" + escaped + "%", before, limit);
    }

    /** The change is made and answered by now, so if SQL is down the service's own log has to do. */
    void complete(HttpServletRequest request) {
        if (request.getAttribute(RECORDED) != null) return;
        String action =
                request.getMethod() + " " + request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
        var named = new ArrayList<String>();
        if (request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables) {
            variables.values().forEach(value -> named.add(value.toString()));
        }
        // Only what names a target: other fields of a form may be large, or secret.
        for (String parameter : List.of("url", "product", "id", "name", "path")) {
            if (request.getParameter(parameter) instanceof String value) named.add(value);
        }
        String target = String.join(" ", named);
        try {
            record(action, target, "");
        } catch (DataAccessException e) {
            log.warn(
                    "Not in the audit log, as SQL failed: {} {} by {}",
                    action,
                    Json.MAPPER.writeValueAsString(target),
                    request.getRemoteUser());
        }
    }

    private static String cut(String text, int length) {
        if (text.length() <= length) return text;
        return text.substring(0, length - (Character.isHighSurrogate(text.charAt(length - 2)) ? 2 : 1)) + "…";
    }
}
