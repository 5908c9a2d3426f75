package dev.vitrine.cms.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.console.Policy;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.publish.History;
import dev.vitrine.cms.publish.Trials;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.web.Addresses;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Shows a page as a campaign has frozen it, with today's products. */
@Controller
class CampaignPreview {
    private final Pages pages;
    private final History history;
    private final Templates templates;
    private final Trials trials;
    private final String shop;

    CampaignPreview(Pages pages, History history, Templates templates, Trials trials, Addresses addresses) {
        this.pages = pages;
        this.history = history;
        this.templates = templates;
        this.trials = trials;
        this.shop =
                addresses.shopUrl().getScheme() + "://" + addresses.shopUrl().getRawAuthority();
    }

    /** It is sandboxed and runs no script. Its styles and pictures come from the shop. */
    @GetMapping("/console/campaigns/{id}/preview")
    ResponseEntity<byte[]> preview(@PathVariable String id, @RequestParam String url) {
        PageUrl page = PageUrl.parse(url);
        Snapshot frozen = history.snapshot(pages.get(page), History.CAMPAIGN + id)
                .orElseThrow(() -> Refusal.notFound(page + " is not in the campaign " + id + "."));
        String html = trials.html(page, templates.thaw(frozen.template()), frozen.data());
        return ResponseEntity.ok()
                .header("Content-Type", "text/html; charset=utf-8")
                .header(
                        Policy.HEADER,
                        "sandbox; default-src 'none'; frame-ancestors 'self'; style-src 'unsafe-inline' " + shop
                                + "; font-src " + shop + "; img-src https: data: " + shop)
                .body(("<!doctype html><base href=\"" + shop + "/\">" + html).getBytes(UTF_8));
    }
}
