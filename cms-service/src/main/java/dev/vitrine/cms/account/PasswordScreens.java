package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.Tokens;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.Principal;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A person's own password: changing it, and getting a new one with an administrator's token. */
@Controller
@RequestMapping("/console")
class PasswordScreens {
    private final Accounts accounts;
    private final Sessions sessions;
    private final Tokens tokens;
    private final Throttle throttle;
    private final Texts texts;
    private final Toasts toasts;

    PasswordScreens(
            Accounts accounts, Sessions sessions, Tokens tokens, Throttle throttle, Texts texts, Toasts toasts) {
        this.accounts = accounts;
        this.sessions = sessions;
        this.tokens = tokens;
        this.throttle = throttle;
        this.texts = texts;
        this.toasts = toasts;
    }

    @GetMapping("/profile")
    String profile(Principal caller, Model model) {
        model.addAttribute("account", accounts.get(caller.getName()));
        return "account/profile";
    }

    @PostMapping("/profile")
    @Needs(Permission.VIEW)
    String change(
            @RequestParam String current,
            @RequestParam String password,
            @RequestParam String repeated,
            Principal caller,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (!password.equals(repeated)) throw texts.invalid("repeated", "profile.repeated.differs");
        Account account = accounts.verify(caller.getName(), current, request.getRemoteAddr())
                .orElseThrow(() -> texts.invalid("current", "profile.current.wrong"));
        accounts.changePassword(account.name(), password);
        sessions.start(account, request, response);
        toasts.show("profile.changed");
        return "redirect:/console/profile";
    }

    @GetMapping("/recover")
    @Needs(Permission.NONE)
    String recovery() {
        return "account/recover";
    }

    @PostMapping("/recover")
    @Needs(Permission.NONE)
    String recover(@RequestParam String name, @RequestParam String token, HttpServletRequest request, Model model) {
        throttle.attempt(Tokens.ADMINISTRATOR, request.getRemoteAddr());
        if (!(tokens.caller(token.strip()) instanceof Caller holder) || !holder.may(Permission.ADMINISTER)) {
            throw texts.invalid("token", "recover.token.wrong");
        }
        throttle.succeeded(Tokens.ADMINISTRATOR, request.getRemoteAddr());
        SecurityContextHolder.setContext(new SecurityContextImpl(holder.authentication()));
        Accounts.Password password = accounts.resetPassword(name);
        accounts.change(name, null, false);
        String view = AccountScreens.shownOnce(password, model);
        model.addAttribute("back", "/console/sign-in");
        return view;
    }
}
