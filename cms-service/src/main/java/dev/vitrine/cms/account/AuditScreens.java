package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;

/** Reads the audit log, for the console and for the API. */
@Controller
@Needs(Permission.ADMINISTER)
@Tag(name = "Accounts")
class AuditScreens {
    private static final int ROWS = 50;

    private final Audit audit;

    AuditScreens(Audit audit) {
        this.audit = audit;
    }

    @Bean
    static MenuEntry auditEntry() {
        return new MenuEntry(Section.AUDIT, Permission.ADMINISTER);
    }

    @GetMapping("/api/audit")
    @ResponseBody
    @Operation(
            summary = "List every change, newest first",
            description = "`q` is looked for in the action and the target.")
    Listing<Audit.Entry> entries(
            @RequestParam(defaultValue = "") String actor,
            @RequestParam(defaultValue = "") String q,
            @RequestParam @Nullable Long after,
            @RequestParam @Nullable Integer limit) {
        long before = after == null ? Long.MAX_VALUE : after;
        return Listing.of(
                limit,
                count -> audit.find(Names.normalise(actor), q.strip(), before, count),
                entry -> String.valueOf(entry.id()));
    }

    @GetMapping("/console/audit")
    String screen(
            @RequestParam(defaultValue = "") String actor,
            @RequestParam(defaultValue = "") String q,
            @RequestParam @Nullable Long after,
            Model model) {
        model.addAttribute("entries", entries(actor, q, after, ROWS))
                .addAttribute("actor", actor)
                .addAttribute("q", q)
                .addAttribute("later", after != null);
        return "account/audit";
    }
}
