package dev.vitrine.system;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.vitrine.cli.Api;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountsConsoleTest {
    @Test
    void anAdministratorAddsAPersonByKeyboardAndLosesNoTypingWhenTheSignInEnds() {
        try (var admin = Operator.as("administrator")) {
            Page page = admin.page;
            page.navigate("/console/accounts");
            admin.button("Add person").press("Enter");
            page.keyboard().type("night shift");
            page.keyboard().press("Tab");
            page.keyboard().press("Space");
            admin.expect(422);
            page.keyboard().press("Enter");
            var name = page.locator("#addition [name=name]");
            assertThat(name).hasAttribute("aria-invalid", "true");
            assertThat(name).isFocused();
            name.fill("night-shift");

            page.context().clearCookies();
            admin.expect(401);
            name.press("Enter");
            admin.signIn();

            assertThat(page.locator("#addition")).containsText("The password of night-shift");
            admin.link("Done").click();
            assertThat(page.locator("tr:has-text('night-shift')")).containsText("Editor");

            page.getByLabel("Edit night-shift").click();
            page.locator("#dialogs [value=sre]").check();
            page.context().clearCookies();
            admin.button("Save").click();
            admin.signIn();
            assertThat(page.locator(".toast")).containsText("night-shift is saved");
            assertThat(page.locator("tr:has-text('night-shift')")).containsText("SRE");

            admin.link("API tokens").click();
            admin.button("Add token").click();
            page.keyboard().type("nightly");
            page.locator("[value=publisher]").check();
            admin.button("Create").click();
            admin.link("Done").click();
            page.locator("[name=name][value=nightly]").click();
            admin.button("Confirm").click();
            assertThat(page.locator(".toast")).containsText("nightly is revoked");

            admin.button("简体中文").click();
            admin.link("审计日志").click();
            assertThat(page.locator("tr:has-text('token.revoke')").first()).containsText(admin.name);
        }
    }

    @ParameterizedTest
    @CsvSource({"editor, false, false", "template-author, false, false", "publisher, true, false", "sre, true, true"})
    void aRoleIsOfferedAndAllowedOnlyItsOwn(String role, boolean pins, boolean takesDown) {
        try (var person = Operator.as(role)) {
            person.expect(403);
            person.page.navigate("/console/accounts");
            assertThat(person.page.locator("h1")).hasText("Your role does not allow this");
            assertThat(person.link("Accounts")).hasCount(0);

            person.page.navigate("/console/operations/rules");
            assertThat(person.button("Pin a page")).hasCount(pins ? 1 : 0);
            assertThat(person.button("Take down")).hasCount(takesDown ? 1 : 0);
        }
    }

    @Test
    void aTemplatesScriptCannotActAsTheOperatorWhoLooksAtIt() {
        String console = Jar.demo().env("VITRINE_CMS_URL");
        try (var admin = Operator.as("administrator");
                Api cms = Jar.cms(Jar.demo())) {
            admin.expect(403);
            admin.page.navigate(Jar.demo().env("VITRINE_SHOP_URL") + "/");

            // The shop is on the console's host, so the browser would send it the console's cookie.
            Object cookies = admin.page.evaluate("""
                    console => fetch(console + '/console/accounts', {method: 'POST', mode: 'no-cors', credentials: 'include',
                      body: new URLSearchParams({name: 'from-the-shop', roles: 'administrator'})}).then(() => document.cookie, () => document.cookie)""", console);

            Assertions.assertThat(String.valueOf(cookies)).doesNotContain("session");
            Assertions.assertThat(cms.get("/api/accounts").toString())
                    .contains(admin.name)
                    .doesNotContain("from-the-shop");
        }
    }
}
