package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.Role;
import dev.vitrine.backoffice.Roles;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Toasts;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/accounts")
@Needs(Permission.ADMINISTER)
class AccountScreens {
    private final Accounts accounts;
    private final ApiTokens tokens;
    private final Toasts toasts;

    AccountScreens(Accounts accounts, ApiTokens tokens, Toasts toasts) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.toasts = toasts;
    }

    @Bean
    static MenuEntry accountsEntry() {
        return new MenuEntry(Section.ACCOUNTS, Permission.ADMINISTER);
    }

    @GetMapping
    String people(Model model) {
        model.addAttribute("accounts", accounts.all()).addAttribute("allRoles", Role.values());
        return "account/people";
    }

    @PostMapping
    String add(@RequestParam String name, @RequestParam(defaultValue = "") List<String> roles, Model model) {
        return shownOnce(accounts.create(name, Roles.of(roles)), model);
    }

    @GetMapping("/edit")
    String edit(@RequestParam String name, Model model) {
        model.addAttribute("account", accounts.get(name)).addAttribute("allRoles", Role.values());
        return "account/dialogs :: edit";
    }

    @PostMapping("/edit")
    String change(
            @RequestParam String name,
            @RequestParam(defaultValue = "") List<String> roles,
            @RequestParam(defaultValue = "false") boolean disabled) {
        toasts.show(
                "accounts.saved",
                accounts.change(name, Roles.of(roles), disabled).name());
        return "redirect:/console/accounts";
    }

    @PostMapping("/password")
    String resetPassword(@RequestParam String name, Model model) {
        return shownOnce(accounts.resetPassword(name), model);
    }

    @GetMapping("/tokens")
    String tokens(Model model) {
        model.addAttribute("tokens", tokens.all()).addAttribute("allRoles", Role.values());
        return "account/tokens";
    }

    @PostMapping("/tokens")
    String issue(
            @RequestParam String name,
            @RequestParam(defaultValue = "") List<String> roles,
            Principal caller,
            Model model) {
        var issued = tokens.issue(name, Roles.of(roles), caller.getName());
        model.addAllAttributes(Map.of(
                "kind", "tokens", "name", issued.name(), "secret", issued.token(), "back", "/console/accounts/tokens"));
        return "account/dialogs :: shown-once";
    }

    @PostMapping("/tokens/revoke")
    String revoke(@RequestParam String name) {
        tokens.revoke(name);
        toasts.show("tokens.revoked", name);
        return "redirect:/console/accounts/tokens";
    }

    static String shownOnce(Accounts.Password password, Model model) {
        model.addAllAttributes(Map.of(
                "kind",
                "accounts",
                "name",
                password.name(),
                "secret",
                password.password(),
                "back",
                "/console/accounts"));
        return "account/dialogs :: shown-once";
    }
}
