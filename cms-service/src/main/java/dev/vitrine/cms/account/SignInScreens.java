package dev.vitrine.cms.account;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.Requests;
import dev.vitrine.cms.console.Shell;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;

@Controller
@RequestMapping("/console")
@Needs(Permission.NONE)
class SignInScreens {
    /** The name is null if nobody is signed in. */
    record State(@Nullable String name, String csrf) {}

    private static final Pattern IN_THE_CONSOLE = Pattern.compile("/console/[!-~]*");

    private final Accounts accounts;
    private final Sessions sessions;
    private final Audit audit;
    private final Shell shell;
    private final Texts texts;

    SignInScreens(Accounts accounts, Sessions sessions, Audit audit, Shell shell, Texts texts) {
        this.accounts = accounts;
        this.sessions = sessions;
        this.audit = audit;
        this.shell = shell;
        this.texts = texts;
    }

    static String destination(String next) {
        return IN_THE_CONSOLE.matcher(next).matches() ? next : "/console";
    }

    @GetMapping("/sign-in")
    String form(@RequestParam(defaultValue = "") String next, Model model) {
        if (Caller.current() != null) return "redirect:" + destination(next);
        model.addAttribute("next", destination(next));
        return "account/sign-in";
    }

    @PostMapping("/sign-in")
    String signIn(
            @RequestParam String name,
            @RequestParam String password,
            @RequestParam(defaultValue = "") String next,
            HttpServletRequest request,
            HttpServletResponse response) {
        // Anyone can get the CSRF token of no session. Only the console's own script can send it as a header.
        if (!Requests.isScripted(request)) throw new Refusal(HttpStatus.FORBIDDEN, texts.get("shell.needs-script"));
        Account account = accounts.verify(name, password, request.getRemoteAddr())
                .orElseThrow(() -> texts.invalid("password", "sign-in.wrong"));
        sessions.start(account, request, response);
        audit.recordFor(account.caller(), "account.sign-in", account.name(), request.getRemoteAddr());
        return "redirect:" + destination(next);
    }

    @PostMapping("/sign-out")
    String signOut(HttpServletRequest request, HttpServletResponse response) {
        sessions.end(request, response);
        return "redirect:/console/sign-in";
    }

    /** Lets an open screen carry on after its sign-in has ended or changed. */
    @GetMapping("/session")
    @ResponseBody
    State state() {
        return new State(Caller.current() instanceof Caller caller ? caller.name() : null, shell.csrf());
    }
}
