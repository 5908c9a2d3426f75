package dev.vitrine.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.vitrine.cli.Api;
import dev.vitrine.testkit.Standalone;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/**
 * A person at the console in Chromium, with an account and cookies of their own. Closing fails the test if the browser
 * logged an error, met a failed answer that was not expected, or asked a host other than the console and the shop.
 */
final class Operator implements AutoCloseable {
    private static Chromium chromium;

    final Page page;
    final String name;
    final String password;
    private final Chromium.Tab tab;
    private final List<Pattern> expected = new ArrayList<>();

    private Operator(Standalone vitrine, String... roles) {
        try (Api cms = Jar.cms(vitrine)) {
            String wanted = roles[0] + "-" + UUID.randomUUID().toString().substring(0, 4);
            JsonNode account = cms.sendJson("POST", "/api/accounts", Map.of("name", wanted, "roles", roles));
            name = account.get("name").asString();
            password = account.get("password").asString();
        }
        tab = browser().open(vitrine.env("VITRINE_CMS_URL"), Chromium.Screen.DESKTOP, vitrine.env("VITRINE_SHOP_URL"));
        page = tab.page();
        page.navigate("/console/sign-in");
        signIn();
        page.locator(".menu").waitFor();
    }

    /** Signed in to the shared demo shop, with roles such as {@code editor} and {@code template-author}. */
    static Operator as(String... roles) {
        return at(Jar.demo(), roles);
    }

    static Operator at(Standalone vitrine, String... roles) {
        return new Operator(vitrine, roles);
    }

    private static synchronized Chromium browser() {
        if (chromium == null) {
            chromium = new Chromium();
            Runtime.getRuntime().addShutdownHook(new Thread(chromium::close));
        }
        return chromium;
    }

    /** Fills in the sign-in form that is showing. */
    void signIn() {
        page.locator("[autocomplete=username]:visible").fill(name);
        Locator field = page.locator("form[action='/console/sign-in'] [name=password]");
        field.fill(password);
        field.press("Enter");
    }

    /** Answers with this status are part of the test. */
    void expect(int status) {
        expected.add(Pattern.compile("^" + status + " for |(status of|Status Error Code) " + status));
    }

    Locator button(String label) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(label).setExact(true));
    }

    Locator link(String label) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(label).setExact(true));
    }

    @Override
    public void close() {
        tab.close();
        assertThat(tab.faults().stream()
                        .filter(fault -> expected.stream()
                                .noneMatch(allowed -> allowed.matcher(fault).find())))
                .as("faults in the browser")
                .isEmpty();
    }
}
