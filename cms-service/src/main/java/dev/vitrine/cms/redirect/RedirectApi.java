package dev.vitrine.cms.redirect;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Listing;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Redirect;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Redirects")
class RedirectApi {
    record Target(PageUrl to) {
        Target {
            if (to == null) throw Refusal.invalid("The body needs \"to\", the new URL.");
        }
    }

    private final Redirects redirects;

    RedirectApi(Redirects redirects) {
        this.redirects = redirects;
    }

    @GetMapping("/api/redirects")
    @Operation(summary = "List the redirects, or those with `q` in either URL")
    Listing<Redirects.Entry> listRedirects(
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "") String after,
            @RequestParam @Nullable Integer limit) {
        return redirects.list(q, after, limit);
    }

    @Needs(Permission.RELEASE)
    @PutMapping("/api/redirects")
    @Operation(summary = "Redirect a URL or a pattern to the body's `to`")
    Redirects.Saved saveRedirect(@RequestParam String from, HttpServletRequest request, Principal caller)
            throws IOException {
        return redirects.save(new Redirect(PageUrl.parse(from), target(request)), caller.getName());
    }

    @Needs(Permission.RELEASE)
    @DeleteMapping("/api/redirects")
    @Operation(summary = "Delete a redirect")
    Map<String, Boolean> deleteRedirect(@RequestParam String from) {
        return Map.of("stored", redirects.delete(PageUrl.parse(from)));
    }

    @Needs(Permission.RELEASE)
    @PostMapping("/api/pages/move")
    @Operation(summary = "Move a page with its history to the body's `to`, and leave a redirect if it is live")
    Redirects.Saved move(@RequestParam String url, HttpServletRequest request, Principal caller) throws IOException {
        return redirects.move(PageUrl.parse(url), target(request), caller.getName());
    }

    private static PageUrl target(HttpServletRequest request) throws IOException {
        return Body.read(request, 16 << 10).json(Target.class).to();
    }
}
