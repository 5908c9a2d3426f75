package dev.vitrine.control.explain;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Receipts;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ReceiptApi implements Receipts {
    private final Inquiry inquiry;

    ReceiptApi(Inquiry inquiry) {
        this.inquiry = inquiry;
    }

    @Override
    public Reach reach(String url, String field, @Nullable String version) {
        var change = new Publication(PageUrl.parse(url), field, version == null ? null : Version.parse(version));
        return change.reach(inquiry.ask(change.url(), null, change::isSettledBy, PATIENCE));
    }
}
