package dev.vitrine.cms.operations;

import static org.springframework.http.HttpMethod.DELETE;
import static org.springframework.http.HttpMethod.POST;
import static org.springframework.http.HttpMethod.PUT;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.rules.Switch;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.JsonNode;

/** Passes changes on to control, which checks the permission again and writes the audit log. */
@Controller
@RequestMapping("/console/operations")
class OperationsForms {
    private static final String NUMBER = "-?(0|[1-9][0-9]{0,14})(\\.[0-9]{1,15})?";

    private final Control control;
    private final Audit audit;
    private final Toasts toasts;
    private final Texts texts;

    OperationsForms(Control control, Audit audit, Toasts toasts, Texts texts) {
        this.control = control;
        this.audit = audit;
        this.toasts = toasts;
        this.texts = texts;
    }

    @PostMapping("/releases/rollback")
    @Needs(Permission.STEER)
    String rollBack(@RequestParam String id, @RequestParam String reason) {
        change("reason", POST, "/api/releases/{id}/rollback", body(reason), id);
        return back("releases");
    }

    @PostMapping("/pins")
    @Needs(Permission.STEER)
    String pin(@RequestParam String url, @RequestParam String version, @RequestParam String reason) {
        var order = body(reason);
        order.put("version", version.isBlank() ? "previous" : version.strip());
        change(version.isBlank() ? "url" : "version", PUT, "/api/pins?url={url}", order, page("url", url));
        return back("rules");
    }

    @PostMapping("/pins/remove")
    @Needs(Permission.STEER)
    String unpin(@RequestParam String url) {
        change("url", DELETE, "/api/pins?url={url}", null, url);
        return back("rules");
    }

    @PostMapping("/rollouts")
    @Needs(Permission.STEER)
    String share(
            @RequestParam String url,
            @RequestParam String percent,
            @RequestParam String hold,
            @RequestParam String reason,
            @RequestParam(defaultValue = "") String snapshot) {
        List<BigDecimal> shares = shares(percent);
        var order = body(reason);
        if (!snapshot.isEmpty()) order.put("snapshot", snapshot);
        if (shares.size() == 1) order.put("percent", shares.getFirst());
        else
            order.put(
                    "steps",
                    shares.stream()
                            .map(share -> Map.of("percent", share, "hold", hold))
                            .toList());
        change("percent", PUT, "/api/gray?url={url}", order, page("url", url));
        return back("rollouts");
    }

    @PostMapping("/rollouts/remove")
    @Needs(Permission.STEER)
    String stop(@RequestParam String url) {
        change("url", DELETE, "/api/gray?url={url}", null, url);
        return back("rollouts");
    }

    @PostMapping("/takedowns")
    @Needs(Permission.OPERATE)
    String takeDown(@RequestParam boolean product, @RequestParam String target, @RequestParam String reason) {
        change("target", PUT, takedowns(product), body(reason), product ? target : page("target", target));
        return back("rules");
    }

    @PostMapping("/takedowns/remove")
    @Needs(Permission.OPERATE)
    String lift(@RequestParam boolean product, @RequestParam String target) {
        change("target", DELETE, takedowns(product), null, target);
        return back("rules");
    }

    @PostMapping("/switches")
    @Needs(Permission.OPERATE)
    String set(
            @RequestParam String name,
            @RequestParam String value,
            @RequestParam String site,
            @RequestParam String expiresIn,
            @RequestParam String reason) {
        var order = body(reason);
        order.put("value", typed(value));
        if (!site.isBlank()) order.put("site", site.strip());
        if (!expiresIn.isEmpty()) order.put("expiresIn", expiresIn);
        var _ = at("name", () -> Switch.typeOf(name));
        change("value", PUT, "/api/switches/{name}", order, name);
        return back("switches");
    }

    @PostMapping("/switches/remove")
    @Needs(Permission.OPERATE)
    String reset(@RequestParam String name, @RequestParam String site) {
        change("name", DELETE, "/api/switches/{name}", site.isEmpty() ? null : Map.of("site", site), name);
        return back("switches");
    }

    private void change(String field, HttpMethod method, String path, @Nullable Object body, String variable) {
        JsonNode answer = at(field, () -> control.send(method, path, body, variable));
        audit.recordedElsewhere();
        toasts.show(
                "operations.applied",
                answer.path("message").asString(),
                answer.path("applied").asInt(),
                answer.path("nodes").asInt());
    }

    private List<BigDecimal> shares(String text) {
        List<String> parts = Arrays.asList(text.replace("%", "").strip().split("\\s+", -1));
        if (!parts.stream().allMatch(part -> part.matches(NUMBER)))
            throw texts.invalid("percent", "operations.share.invalid");
        return parts.stream().map(BigDecimal::new).toList();
    }

    /** A flag's text is a boolean or a number if it is written as one. */
    private static Object typed(String value) {
        if (value.equals("true") || value.equals("false")) return Boolean.parseBoolean(value);
        return value.matches(NUMBER) ? new BigDecimal(value) : value;
    }

    private static String page(String field, String url) {
        return at(field, () -> PageUrl.parse(url.strip())).toString();
    }

    /** Marks this field if the input is refused. */
    private static <T> T at(String field, Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            boolean input = refusal.status().is4xxClientError() && refusal.status() != HttpStatus.FORBIDDEN;
            throw input ? refusal.with("field", field) : refusal;
        }
    }

    private static Map<String, Object> body(String reason) {
        return new HashMap<>(reason.isBlank() ? Map.of() : Map.of("reason", reason.strip()));
    }

    private static String takedowns(boolean product) {
        return product ? "/api/takedowns?product={id}" : "/api/takedowns?url={url}";
    }

    private static String back(String tab) {
        return "redirect:/console/operations/" + tab;
    }
}
