package dev.vitrine.cms.redirect;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Redirect;
import java.security.Principal;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/sites/redirects")
class RedirectScreens {
    private static final int PAGE_SIZE = 50;

    private final Redirects redirects;
    private final Toasts toasts;

    RedirectScreens(Redirects redirects, Toasts toasts) {
        this.redirects = redirects;
        this.toasts = toasts;
    }

    @GetMapping
    String list(@RequestParam(defaultValue = "") String q, @RequestParam(defaultValue = "") String after, Model model) {
        model.addAllAttributes(
                Map.of("q", q, "after", after, "redirects", redirects.list(q.strip(), after, PAGE_SIZE)));
        return "site/redirects";
    }

    @PostMapping
    @Needs(Permission.RELEASE)
    String add(@RequestParam String from, @RequestParam String to, Principal caller) {
        PageUrl source = at("from", () -> PageUrl.parse(from.strip()));
        Redirect wanted = at("to", () -> new Redirect(source, PageUrl.parse(to.strip())));
        Redirects.Saved saved = at("from", () -> redirects.save(wanted, caller.getName()));
        toasts.show("redirects.saved", saved.from(), saved.to());
        return "redirect:/console/sites/redirects";
    }

    @PostMapping("/delete")
    @Needs(Permission.RELEASE)
    String delete(@RequestParam String from) {
        redirects.delete(PageUrl.parse(from));
        toasts.show("redirects.deleted", from);
        return "redirect:/console/sites/redirects";
    }

    private static <T> T at(String field, Supplier<T> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            throw refusal.with("field", field);
        }
    }
}
