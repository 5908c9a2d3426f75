package dev.vitrine.cms.console;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;

@Controller
class ShellScreens {
    private final Shell shell;
    private final Languages languages;

    ShellScreens(Shell shell, Languages languages) {
        this.shell = shell;
        this.languages = languages;
    }

    @GetMapping({"/", "/console/"})
    @Needs(Permission.NONE)
    String entrance() {
        return "redirect:/console";
    }

    /** Someone who only operates starts where they work. */
    @GetMapping("/console")
    String home() {
        List<Section> menu = shell.menu();
        if (!shell.may(Permission.EDIT) && menu.contains(Section.OPERATIONS))
            return "redirect:" + Section.OPERATIONS.path();
        return "redirect:"
                + (menu.isEmpty() ? "/console/profile" : menu.getFirst().path());
    }

    @PostMapping("/console/language")
    @Needs(Permission.NONE)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void language(@RequestParam String language, HttpServletResponse response) {
        languages.choose(response, language);
    }
}
